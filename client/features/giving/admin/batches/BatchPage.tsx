import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useGiftBatchQuery, type BatchDetailsFragment } from '#generated/gift-batches.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useAskAgain } from '#shared/api/use-ask-again.ts';
import { useFormat } from '#shared/format.ts';
import { WaitingRecords } from '#shared/record-changes/waiting-records.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { PrintButton } from '../figures.tsx';
import { Gone } from '../gone.tsx';
import { useGivingTexts } from '../texts.ts';
import { BatchDialog } from './batch-dialog.tsx';
import { CountedBatch } from './counted-batch.tsx';
import { ClosedBatch } from './deposit-sheet.tsx';
import { OpenBatch } from './open-batch.tsx';

/** Two people share a batch, each on a device of their own. */
const POLL_MS = 4000;

const STAGES = { open: OpenBatch, counted: CountedBatch, closed: ClosedBatch };

function Batch({ answer }: { answer: BatchDetailsFragment }): ReactNode {
  const t = useGivingTexts();
  const format = useFormat();
  const [isEditing, setEditing] = useState(false);
  // Quick typing leaves several answers on their way, and an older one may arrive last.
  const [batch, keep] = useState(answer);
  if (answer !== batch && answer.version >= batch.version) keep(answer);
  const Stage = STAGES[batch.status];
  const actions =
    batch.status === 'closed' ? (
      <PrintButton variant="primary" label={t('deposit.print')} />
    ) : (
      <Button onClick={() => setEditing(true)}>
        <Pencil className="size-5" /> {t('batches.edit')}
      </Button>
    );
  const description = t('batch.days', {
    received: format.day(batch.receivedOn),
    deposited: format.day(batch.depositedOn),
  });
  return (
    <AdminPage title={batch.name} description={description} actions={actions}>
      <Stage batch={batch} />
      <WaitingRecords personIds={batch.entries.flatMap(({ donor }) => donor?.id ?? [])} />
      {isEditing && <BatchDialog batch={batch} onClose={() => setEditing(false)} />}
    </AdminPage>
  );
}

export default function BatchPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useGiftBatchQuery({ variables: { id }, requestPolicy: 'cache-and-network' });
  const status = query[0].data?.giftBatch?.status;
  useAskAgain(query, status === 'open' || status === 'counted', POLL_MS);
  return (
    <Loaded query={query}>
      {({ giftBatch }) => (giftBatch ? <Batch key={giftBatch.id} answer={giftBatch} /> : <Gone list="batches" />)}
    </Loaded>
  );
}
