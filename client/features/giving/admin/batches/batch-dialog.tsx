import type { ReactNode } from 'react';
import {
  useGiftBatchCreateMutation,
  useGiftBatchDeleteMutation,
  useGiftBatchUpdateMutation,
  type BatchDetailsFragment,
} from '#generated/gift-batches.ts';
import { Editor, FieldRow } from '#shared/admin/editor.tsx';
import { useToday } from '#shared/admin/use-today.ts';
import { TextField } from '#shared/forms/fields.tsx';
import { MoneyField } from '#shared/forms/money-field.tsx';
import { useGivingTexts } from '../texts.ts';

export const BATCHES_PATH = '/admin/giving/batches';

export function BatchDialog({ batch, onClose }: { batch?: BatchDetailsFragment; onClose: () => void }): ReactNode {
  const t = useGivingTexts();
  const today = useToday();
  return (
    <Editor
      isNarrow
      {...{ item: batch, onClose }}
      title={t(batch ? 'batches.edit' : 'batches.add')}
      listPath={BATCHES_PATH}
      create={useGiftBatchCreateMutation()}
      update={useGiftBatchUpdateMutation()}
      deletion={{
        remove: useGiftBatchDeleteMutation(),
        title: t('batches.delete'),
        consequence: t('batches.deleteHint', { count: batch?.entries.length ?? 0 }),
      }}
      initial={{
        name: batch?.name ?? t('batches.usualName'),
        receivedOn: batch?.receivedOn ?? today,
        depositedOn: batch?.depositedOn ?? today,
        countedCents: batch?.countedCents ?? null,
      }}
      submitLabel={batch ? undefined : t('batches.start')}
    >
      {({ field }) => (
        <>
          <TextField {...field('name')} label={t('funds.name')} autoComplete="off" />
          <FieldRow>
            <TextField {...field('receivedOn')} type="date" label={t('field.date')} hint={t('batches.receivedHint')} />
            <TextField {...field('depositedOn')} type="date" label={t('field.depositDate')} />
          </FieldRow>
          <MoneyField
            {...field('countedCents')}
            label={t('batch.countedTotal')}
            hint={t('batch.countedHint')}
            isOptional
            data-first-focus
          />
        </>
      )}
    </Editor>
  );
}
