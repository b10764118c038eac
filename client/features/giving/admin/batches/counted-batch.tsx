import { CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useGiftBatchConfirmMutation,
  useGiftBatchUpdateMutation,
  type BatchDetailsFragment,
} from '#generated/gift-batches.ts';
import { useAction } from '#shared/api/use-action.ts';
import { formatDollars } from '#shared/format.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { useGivingTexts } from '../texts.ts';
import { BatchTotals } from './batch-totals.tsx';
import { EntryTable } from './entry-table.tsx';

/** A batch that one person has counted, waiting for a second to confirm it. */
export function CountedBatch({ batch }: { batch: BatchDetailsFragment }): ReactNode {
  const t = useGivingTexts();
  const act = useAction();
  const [{ fetching }, confirm] = useGiftBatchConfirmMutation();
  const [, update] = useGiftBatchUpdateMutation();
  const { id, version, canConfirm } = batch;
  const facts = { name: batch.counterName ?? '', amount: formatDollars(batch.cents) };
  return (
    <>
      <Card
        title={t(canConfirm ? 'batch.confirmTitle' : 'batches.status.counted')}
        description={t(canConfirm ? 'batch.confirmHint' : 'batch.waitingHint', facts)}
      >
        <div className="grid grid-cols-1 gap-x-12 gap-y-6 md:grid-cols-2">
          <BatchTotals batch={batch} by="method" />
          <BatchTotals batch={batch} by="fund" />
        </div>
        <div className="mt-6 flex flex-wrap gap-3">
          {canConfirm && (
            <Button
              variant="primary"
              isBusy={fetching}
              onClick={() => void act(confirm({ id, version }), t('batch.closedToast'))}
            >
              <CheckCheck className="size-5" /> {t('batch.confirm', facts)}
            </Button>
          )}
          <Button onClick={() => void act(update({ id, input: {} }))}>{t('batch.reopen')}</Button>
        </div>
      </Card>
      <EntryTable entries={batch.entries} receivedOn={batch.receivedOn} />
    </>
  );
}
