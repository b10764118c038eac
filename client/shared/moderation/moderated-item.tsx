import { useState, type ReactNode } from 'react';
import type { ModeratedPostFragment } from '#generated/discussion-moderation.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useFormat } from '#shared/format.ts';
import { MemberName } from '#shared/session/member-name.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Badge } from '#shared/ui/notice.tsx';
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

export function ModeratedItem({
  item,
  policy,
  place,
}: {
  item: Moderated;
  policy: Policy;
  place?: ReactNode;
}): ReactNode {
  const t = useModerationTexts();
  const format = useFormat();
  const { state, words, author, authorMute, reports, createdAt } = item;
  const earlierWords = [...new Set(reports.map(({ quote }) => quote))].filter((quote) => quote && quote !== words);
  return (
    <li className="card sm:p-5">
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <strong className="font-semibold">
          <MemberName {...author} />
        </strong>
        {Boolean(authorMute) && <Badge>{t('isMuted')}</Badge>}
        {state !== 'shown' && <Badge tone="error">{t(`state.${state}`)}</Badge>}
      </p>
      <p className="text-soft text-sm">
        {format.instant(createdAt)} {place && <>· {place}</>}
      </p>
      <p className="mt-3 max-w-[70ch] whitespace-pre-line empty:hidden">{words}</p>
      {earlierWords.map((quote) => (
        <p key={quote} className="border-line mt-3 max-w-[70ch] border-l-2 pl-3 whitespace-pre-line">
          <span className="text-soft block text-sm">{t('asReported')}</span>
          {quote}
        </p>
      ))}
      {reports.length > 0 && (
        <ul className="bg-sand mt-4 grid gap-2 rounded-xl p-3 text-base">
          {reports.map(({ id, reason, note, reporter, settledAt }) => (
            <li key={id} className="leading-snug">
              <strong className="font-semibold">{t(`reason.${reason}`)}</strong>
              {reporter && ` · ${t('reportedBy', { name: reporter.name })}`}{' '}
              {settledAt && <Badge>{t('decided')}</Badge>}
              <span className="block whitespace-pre-line">{note}</span>
            </li>
          ))}
        </ul>
      )}
      {item.isOwn ? <p className="text-soft mt-3 text-sm">{t('ownPost')}</p> : <Decisions {...{ item, policy }} />}
    </li>
  );
}
