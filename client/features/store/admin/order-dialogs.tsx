import { useState, type ReactNode } from 'react';
import {
  useOrderCompleteMutation,
  useOrderPaymentRecordMutation,
  useOrderRefundMutation,
  type StaffOrderFragment,
} from '#generated/admin-orders.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { RefundDialog } from '#shared/checkout/counter/refund-dialog.tsx';
import { TenderField, USUAL_TENDER } from '#shared/checkout/counter/tender-field.tsx';
import { formatDollars } from '#shared/format.ts';
import { CheckboxField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { Stepper } from '#shared/forms/stepper.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useStoreAdminTexts } from './texts.ts';

interface Props {
  order: StaffOrderFragment;
  onClose: () => void;
}

export function PaymentDialog({ order: { id, totalCents }, onClose }: Props): ReactNode {
  const t = useStoreAdminTexts();
  const [, complete] = useOrderCompleteMutation();
  const [, record] = useOrderPaymentRecordMutation();
  const form = useForm({
    initial: { tender: USUAL_TENDER, isHandedOver: true },
    send: ({ tender, isHandedOver }): Promise<MutationAnswer<MutationData>> =>
      (isHandedOver ? complete : record)({ id, tender }),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t('order.collect', { total: formatDollars(totalCents) })}
      submitLabel={t('order.recordPayment')}
      form={form}
      onClose={onClose}
    >
      <TenderField {...form.field('tender')} />
      <CheckboxField label={t('handedOver')} {...form.field('isHandedOver')} />
    </FormDialog>
  );
}

export function ShippingDialog({ order: { id }, onClose }: Props): ReactNode {
  const t = useStoreAdminTexts();
  const [, complete] = useOrderCompleteMutation();
  const form = useForm({
    initial: { tracking: '' },
    send: ({ tracking }) => complete({ id, tracking }),
    onSuccess: onClose,
  });
  return (
    <FormDialog title={t('order.ship')} submitLabel={t('order.ship')} form={form} onClose={onClose}>
      <TextField
        isOptional
        data-first-focus
        label={t('order.tracking')}
        hint={t('order.trackingHint')}
        autoComplete="off"
        {...form.field('tracking')}
      />
    </FormDialog>
  );
}

/** Shares the line's tax by running total, so that returning its items one at a time adds up to all of it. */
function worth(
  { unitCents, taxCents, quantity, restocked }: StaffOrderFragment['lines'][number],
  count: number,
): number {
  const taxOn = (items: number): number => Math.round((taxCents * items) / quantity);
  return unitCents * count + taxOn(restocked + count) - taxOn(restocked);
}

export function ReturnDialog({ order, onClose }: Props): ReactNode {
  const t = useStoreAdminTexts();
  const [, refund] = useOrderRefundMutation();
  // As it was when this opened: a retry is then the same request, and someone else's refund meanwhile is a conflict.
  const [{ version, status, lines: ordered }] = useState(order);
  const [counts, setCounts] = useState<Record<string, number>>({});
  const lines = status === 'cancelled' ? [] : ordered.filter(({ quantity, restocked }) => restocked < quantity);
  const restock = lines.map(({ id }) => ({ lineId: id, quantity: counts[id] ?? 0 }));
  /** Returns what all that is counted is worth. */
  function count(id: string, quantity: number): number {
    const all = { ...counts, [id]: quantity };
    setCounts(all);
    return lines.reduce((total, line) => total + worth(line, all[line.id] ?? 0), 0);
  }
  return (
    <RefundDialog
      title={t('refund.title')}
      refundableCents={order.refundableCents}
      paysOnline={order.paysOnline}
      emptyLabel={restock.some(({ quantity }) => quantity > 0) ? t('refund.restock') : undefined}
      send={(cents) => refund({ id: order.id, version, input: { cents, restock } })}
      onClose={onClose}
    >
      {(suggest) =>
        lines.length > 0 && (
          <fieldset className="grid min-w-0 gap-2">
            <legend className="font-semibold">{t('refund.restock')}</legend>
            <p className="text-soft text-sm">{t('refund.restockHint')}</p>
            {lines.map(({ id, name, quantity, restocked }) => (
              <div key={id} className="flex flex-wrap items-center justify-between gap-2">
                <span className="min-w-0 flex-[1_1_8rem]">{name}</span>
                <Stepper
                  name={name}
                  value={counts[id] ?? 0}
                  min={0}
                  max={quantity - restocked}
                  onChange={(value) => suggest(count(id, value))}
                />
              </div>
            ))}
          </fieldset>
        )
      }
    </RefundDialog>
  );
}
