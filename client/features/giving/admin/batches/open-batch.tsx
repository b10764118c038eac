import { Pencil, Trash2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import {
  useGiftBatchEntryRemoveMutation,
  useGiftBatchFinishCountMutation,
  type BatchDetailsFragment,
  type CountedEntryFragment,
} from '#generated/gift-batches.ts';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { formatDollars } from '#shared/format.ts';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { MoneyField } from '#shared/forms/money-field.tsx';
import { UnsavedWarning } from '#shared/forms/unsaved-warning.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmDialog } from '#shared/ui/confirm.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Skeleton } from '#shared/ui/states.tsx';
import { Figures, type Figure } from '../figures.tsx';
import { useFunds } from '../funds/use-funds.ts';
import { totalOf } from '../gifts/gift-words.ts';
import { useGivingTexts } from '../texts.ts';
import { BatchTotals } from './batch-totals.tsx';
import { draftOf, type CheckedDraft } from './draft.ts';
import { EntryForm, type EntryFormHandle } from './entry-form.tsx';
import { EntryTable } from './entry-table.tsx';
import { useEntryQueue, type EntryQueue } from './use-entry-queue.ts';

interface Props {
  batch: BatchDetailsFragment;
}

function FinishDialog({ batch, onClose }: Props & { onClose: () => void }): ReactNode {
  const t = useGivingTexts();
  const [, finish] = useGiftBatchFinishCountMutation();
  const form = useForm({
    initial: { countedCents: batch.countedCents },
    send: ({ countedCents }) => finish({ id: batch.id, countedCents: countedCents ?? -1 }),
    onSuccess: onClose,
  });
  return (
    <FormDialog title={t('batch.finish')} submitLabel={t('batch.finishButton')} form={form} onClose={onClose}>
      <BatchTotals batch={batch} by="method" />
      <MoneyField
        {...form.field('countedCents')}
        label={t('batch.countedTotal')}
        hint={t('batch.countedHint')}
        data-first-focus
      />
    </FormDialog>
  );
}

function Refusals({ queue, onCorrect }: { queue: EntryQueue; onCorrect: (entry: CheckedDraft) => void }): ReactNode {
  const t = useGivingTexts();
  return queue.refused.map((entry) => {
    const { key, personId, lines, description } = entry.draft;
    const what = description || formatDollars(totalOf(lines.map(({ cents }) => ({ cents: cents ?? 0 }))));
    return (
      <Notice key={key} tone="error">
        <p>
          <strong>{t('entry.notSaved', { name: personId.typed || t('donor.nobody'), what })}</strong>{' '}
          {entry.problems.map(({ message }) => message).join(' ')}
        </p>
        <div className="mt-2 flex flex-wrap gap-2">
          <Button isSmall onClick={() => onCorrect(entry)}>
            {t('entry.correct')}
          </Button>
          <Button isSmall variant="quiet" onClick={() => queue.forget(key)}>
            {t('entry.drop')}
          </Button>
        </div>
      </Notice>
    );
  });
}

function Balance({ batch: { cents, countedCents, entries } }: Props): ReactNode {
  const t = useGivingTexts();
  const left = (countedCents ?? 0) - cents;
  const againstCount: Figure[] = [
    [t('batch.counted'), formatDollars(countedCents ?? 0)],
    left === 0
      ? [t('batch.difference'), t('batch.matches')]
      : [t(left > 0 ? 'batch.left' : 'batch.over'), formatDollars(Math.abs(left)), left < 0],
  ];
  return (
    <div role="status">
      <Figures
        figures={[
          [t('batch.entered', { count: entries.length }), formatDollars(cents)],
          ...(countedCents === null ? [] : againstCount),
        ]}
      />
    </div>
  );
}

export function OpenBatch({ batch }: Props): ReactNode {
  const t = useGivingTexts();
  const act = useAction();
  const { defaultId } = useFunds();
  const queue = useEntryQueue(batch.id);
  const form = useRef<EntryFormHandle>(null);
  const [, remove] = useGiftBatchEntryRemoveMutation();
  const [isFinishing, setFinishing] = useState(false);
  const [removing, setRemoving] = useState<{ key: string; name: string }>();
  const hasUnsaved = queue.waiting > 0 || queue.refused.length > 0;
  const actions = (entry: CountedEntryFragment, name: string): ReactNode => (
    <ForChanges>
      <div className="-my-2 flex @2xl:justify-end">
        <button
          type="button"
          className="icon-button"
          aria-label={t('entry.edit', { name })}
          onClick={() => form.current?.open({ draft: draftOf(entry), problems: [] })}
        >
          <Pencil className="size-5" />
        </button>
        <button
          type="button"
          className="icon-button"
          aria-label={t('entry.remove', { name })}
          onClick={() => setRemoving({ key: entry.key, name })}
        >
          <Trash2 className="size-5" />
        </button>
      </div>
    </ForChanges>
  );
  return (
    <>
      <Balance batch={batch} />
      {defaultId ? (
        <ForChanges>
          <EntryForm ref={form} defaultFundId={defaultId} onEnter={queue.send} />
        </ForChanges>
      ) : (
        <Skeleton count={1} shape="h-56" />
      )}
      <Refusals queue={queue} onCorrect={(entry) => form.current?.open(entry)} />
      {batch.entries.length > 0 && (
        <>
          <div className="flex flex-wrap items-center justify-between gap-3">
            <h2 className="text-xl">{t('batch.entries')}</h2>
            <Button
              variant={batch.countedCents === batch.cents ? 'primary' : 'outline'}
              isBusy={queue.waiting > 0}
              disabled={hasUnsaved}
              onClick={() => setFinishing(true)}
            >
              {t('batch.finish')}
            </Button>
          </div>
          <EntryTable entries={batch.entries} receivedOn={batch.receivedOn} actions={actions} isNewestFirst />
        </>
      )}
      {hasUnsaved && <UnsavedWarning />}
      {isFinishing && <FinishDialog batch={batch} onClose={() => setFinishing(false)} />}
      {removing && (
        <ConfirmDialog
          title={t('entry.remove', removing)}
          consequence={t('entry.removeHint')}
          confirmLabel={t('entry.removeButton')}
          onConfirm={() => act(remove({ batchId: batch.id, key: removing.key })).then(() => setRemoving(undefined))}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </>
  );
}
