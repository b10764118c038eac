import { useState, type ReactNode } from 'react';
import {
  useRecordChangeConfirmMutation,
  useRecordChangeRefuseMutation,
  type WaitingChangeFragment,
} from '#generated/record-changes.ts';
import { useAction } from '#shared/api/use-action.ts';
import { formatPhone, useFormat } from '#shared/format.ts';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmDialog } from '#shared/ui/confirm.tsx';
import { useConfirmationTexts } from './texts.ts';

const HISTORIES = ['giving', 'pastoral', 'store', 'inbox', 'messages', 'events', 'groups'] as const;

const withReadablePhones = (text: string): string =>
  text.replace(/ \((\+\d{8,})\)/g, ', $1').replace(/\+\d{8,}(?=[ ;]|$)/g, formatPhone);

function Detail({ kind, previous, value }: WaitingChangeFragment['details'][number]): ReactNode {
  const t = useConfirmationTexts();
  return (
    <div>
      <dt className="text-soft text-sm">{t(`detail.${kind}`)}</dt>
      <dd className="font-semibold">{withReadablePhones(value)}</dd>
      {previous && <dd className="text-soft text-base">{t('before', { address: withReadablePhones(previous) })}</dd>}
    </div>
  );
}

function Change({
  change,
  Heading,
  isRefused,
}: {
  change: WaitingChangeFragment;
  Heading: 'h2' | 'h3';
  isRefused?: boolean;
}): ReactNode {
  const t = useConfirmationTexts();
  const format = useFormat();
  const act = useAction();
  const [{ fetching }, confirm] = useRecordChangeConfirmMutation();
  const [, refuse] = useRecordChangeRefuseMutation();
  const [isRefusing, setRefusing] = useState(false);
  const { id, personName: name, cause, changedBy, mergedNames, createdAt, details, scopes } = change;
  const opened = HISTORIES.filter((history) => scopes.includes(`admin:${history}`));
  return (
    <li className="card grid grid-cols-1 gap-4">
      <div>
        <Heading className={Heading === 'h2' ? 'text-2xl' : 'text-lg'}>{name}</Heading>
        <p className="text-soft text-base">
          {t(`cause.${cause}`, { author: withReadablePhones(changedBy) || t('aMember') })} · {format.instant(createdAt)}
        </p>
      </div>
      {mergedNames && (
        <div>
          <p className="text-accent font-semibold">{t('merged')}</p>
          <p className="text-base">{withReadablePhones(mergedNames)}</p>
        </div>
      )}
      <dl className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,16rem),1fr))] gap-4">
        {details.map((detail) => (
          <Detail key={`${detail.kind} ${detail.value}`} {...detail} />
        ))}
      </dl>
      <div className="border-line flex flex-wrap items-center justify-between gap-3 border-t pt-4">
        <p className="min-w-0 flex-[1_1_14rem] text-base">
          {t('opens', { histories: opened.map((history) => t(`history.${history}`)).join(', ') })}
        </p>
        <div className="flex flex-wrap gap-3">
          {!isRefused && (
            <Button onClick={() => setRefusing(true)}>
              {t('refuse')} <span className="sr-only">{name}</span>
            </Button>
          )}
          <Button
            variant="primary"
            isBusy={fetching}
            onClick={() => void act(confirm({ id }), t('confirmed', { name }))}
          >
            {t('confirm')} <span className="sr-only">{name}</span>
          </Button>
        </div>
      </div>
      {isRefusing && (
        <ConfirmDialog
          title={t('refuseTitle', { name })}
          consequence={t(cause === 'merge' ? 'refuseMerge' : 'refuseConsequence')}
          confirmLabel={t('refuse')}
          onConfirm={async () => (await act(refuse({ id }), t('refused', { name }))) && setRefusing(false)}
          onClose={() => setRefusing(false)}
        />
      )}
    </li>
  );
}

/** For after an import, or a first Sunday's batch. It covers only those on the screen. */
function ConfirmAll({ changes }: { changes: WaitingChangeFragment[] }): ReactNode {
  const t = useConfirmationTexts();
  const act = useAction();
  const [, confirm] = useRecordChangeConfirmMutation();
  const [isBusy, setBusy] = useState(false);
  async function confirmAll(): Promise<void> {
    setBusy(true);
    for (const [index, { id }] of changes.entries()) {
      const isLast = index === changes.length - 1;
      if (!(await act(confirm({ id }, { refetch: isLast }), isLast ? t('allConfirmed') : undefined))) break;
    }
    setBusy(false);
  }
  return (
    <Button className="mt-4" isBusy={isBusy} onClick={() => void confirmAll()}>
      {t('confirmAll', { number: changes.length })}
    </Button>
  );
}

interface Props {
  changes: WaitingChangeFragment[];
  heading: 'h2' | 'h3';
  areRefused?: boolean;
}

export function ChangeList({ changes, heading, areRefused }: Props): ReactNode {
  return (
    <>
      <ul className="grid grid-cols-1 gap-4">
        {changes.map((change) => (
          <Change key={change.id} change={change} Heading={heading} isRefused={areRefused} />
        ))}
      </ul>
      {changes.length > 1 && !areRefused && <ConfirmAll changes={changes} />}
    </>
  );
}
