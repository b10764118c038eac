import { useState, type ReactNode } from 'react';
import type { ModeratedPostFragment } from '#generated/discussion-moderation.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { useModerationTexts } from './texts.ts';

type Answer = Promise<MutationAnswer<MutationData>>;

/** A post or a chat message, as moderators see it. */
export type Moderated = Omit<ModeratedPostFragment, 'id' | 'isOpening' | 'topic' | 'authorMute'> & {
  authorMute: unknown;
};

/** What a forum decides for itself. */
export interface Policy {
  decide: (isRemoved: boolean, reportIds: string[]) => Answer;
  /** Without it, removing asks no question. */
  removeConsequence?: string;
  /** In days, where null lasts until it is lifted. */
  muteLengths: (number | null)[];
  muteHint: string;
  mute: (days: number | null) => Answer;
}

interface Props {
  item: Pick<Moderated, 'state' | 'authorMute' | 'reports'> & { author: { name: string } };
  policy: Policy;
  onDone?: () => void;
}

function MuteDialog({ item, policy, onDone, onClose }: Props & { onClose: () => void }): ReactNode {
  const t = useModerationTexts();
  const act = useAction();
  async function mute(days: number | null): Promise<void> {
    if (!(await act(policy.mute(days), t('mute.done')))) return;
    onClose();
    onDone?.();
  }
  return (
    <Dialog title={t('mute.title', { name: item.author.name })} onClose={onClose}>
      <p>{policy.muteHint}</p>
      <fieldset className="mt-4 grid min-w-0 grid-cols-1 gap-2">
        <legend className="mb-2 font-semibold">{t('mute.length')}</legend>
        {policy.muteLengths.map((days) => (
          <Button key={days} onClick={() => void mute(days)}>
            {days ? t('mute.days', { count: days }) : t('mute.untilLifted')}
          </Button>
        ))}
      </fieldset>
    </Dialog>
  );
}

export function Decisions(props: Props): ReactNode {
  const {
    item: { state, author, authorMute, reports },
    policy,
    onDone,
  } = props;
  const t = useModerationTexts();
  const common = useCommonTexts();
  const act = useAction();
  const [isMuting, setMuting] = useState(false);
  const isWaiting = reports.some(({ settledAt }) => !settledAt);
  const removal = { isSmall: true, className: 'text-danger', children: t('remove') };
  async function decide(isRemoved: boolean): Promise<void> {
    const reportIds = reports.map(({ id }) => id);
    if (await act(policy.decide(isRemoved, reportIds), common('saved'))) onDone?.();
  }
  return (
    <div className="mt-4 flex flex-wrap gap-2">
      {(isWaiting || state === 'removed') && (
        <Button isSmall onClick={() => void decide(false)}>
          {t(state === 'removed' ? 'restore' : state === 'shown' ? 'keep' : 'dismiss')}
        </Button>
      )}
      {state === 'shown' &&
        (policy.removeConsequence ? (
          <ConfirmButton
            {...removal}
            title={t('removeTitle', { name: author.name })}
            consequence={policy.removeConsequence}
            confirmLabel={t('remove')}
            onConfirm={() => decide(true)}
          />
        ) : (
          <Button {...removal} onClick={() => void decide(true)} />
        ))}
      <Button isSmall variant="quiet" aria-haspopup="dialog" onClick={() => setMuting(true)}>
        {t(authorMute ? 'mute.change' : 'mute.open')}
      </Button>
      {isMuting && <MuteDialog {...props} onClose={() => setMuting(false)} />}
    </div>
  );
}
