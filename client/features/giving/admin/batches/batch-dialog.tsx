import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  useGiftBatchCreateMutation,
  useGiftBatchDeleteMutation,
  useGiftBatchUpdateMutation,
  type BatchDetailsFragment,
} from '#generated/gift-batches.ts';
import { DeleteButton } from '#shared/admin/delete-button.tsx';
import { useToday } from '#shared/admin/use-today.ts';
import type { MutationData } from '#shared/api/outcome.ts';
import { TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { MoneyField } from '#shared/forms/money-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useGivingTexts } from '../texts.ts';

export const BATCHES_PATH = '/admin/giving/batches';

export function BatchDialog({ batch, onClose }: { batch?: BatchDetailsFragment; onClose: () => void }): ReactNode {
  const t = useGivingTexts();
  const navigate = useNavigate();
  const today = useToday();
  const [, create] = useGiftBatchCreateMutation();
  const [, update] = useGiftBatchUpdateMutation();
  const [, remove] = useGiftBatchDeleteMutation();
  const initial = {
    name: batch?.name ?? t('batches.usualName'),
    receivedOn: batch?.receivedOn ?? today,
    depositedOn: batch?.depositedOn ?? today,
    countedCents: batch?.countedCents ?? null,
  };
  const form = useForm<typeof initial, Record<string, MutationData[string] & { batch: { id: string } | null }>>({
    initial,
    version: batch?.version,
    send: (input, version) => (batch ? update({ id: batch.id, input, version }) : create({ input })),
    onSuccess: (payload) => (batch ? onClose() : navigate(`${BATCHES_PATH}/${payload.batch?.id}`, { replace: true })),
  });
  const deletion = batch && (
    <DeleteButton
      title={t('batches.delete')}
      consequence={t('batches.deleteHint', { count: batch.entries.length })}
      remove={() => remove({ id: batch.id })}
      onDeleted={() => void navigate(BATCHES_PATH)}
    />
  );
  return (
    <FormDialog
      title={t(batch ? 'batches.edit' : 'batches.add')}
      submitLabel={batch ? undefined : t('batches.start')}
      extraAction={deletion}
      {...{ form, onClose }}
    >
      <TextField {...form.field('name')} label={t('funds.name')} autoComplete="off" />
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField {...form.field('receivedOn')} type="date" label={t('field.date')} hint={t('batches.receivedHint')} />
        <TextField {...form.field('depositedOn')} type="date" label={t('field.depositDate')} />
      </div>
      <MoneyField
        {...form.field('countedCents')}
        label={t('batch.countedTotal')}
        hint={t('batch.countedHint')}
        isOptional
        data-first-focus
      />
    </FormDialog>
  );
}
