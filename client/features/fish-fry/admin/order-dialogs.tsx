import { useState, type ReactNode } from 'react';
import {
  useFishFryOrderAddMutation,
  useFishFryOrderCancelMutation,
  useFishFryOrderMarkMutation,
  useFishFryOrderRefundMutation,
  type OfficeOrderFragment,
  type WholeFishFryFragment,
} from '#generated/admin-fish-fry.ts';
import { useAction } from '#shared/api/use-action.ts';
import { RefundDialog } from '#shared/checkout/counter/refund-dialog.tsx';
import { BLANK_CALLER, PhonedInFields } from '#shared/contact/phoned-in-fields.tsx';
import { formatDollars, formatPhone, useFormat } from '#shared/format.ts';
import { CheckboxField, SelectField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { SavingTick } from '#shared/forms/saving-tick.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { basketOf, type Quantities as Chosen } from '../basket.ts';
import { ItemPicker, Total } from '../components/item-picker.tsx';
import { MoneyBadge, Quantities } from '../placed/order-parts.tsx';
import { usePlacedTexts } from '../placed/texts.ts';
import { useFishFryTexts } from '../texts.ts';
import { useFishFryAdminTexts } from './texts.ts';

const NOTHING: Chosen = {};

export function NewOrderDialog({ fry, onClose }: { fry: WholeFishFryFragment; onClose: () => void }): ReactNode {
  const t = useFishFryAdminTexts();
  const site = useFishFryTexts();
  const placed = usePlacedTexts();
  const format = useFormat();
  const { language } = useLanguage();
  const [, add] = useFishFryOrderAddMutation();
  const { items, pickups } = fry.offer;
  const form = useForm({
    initial: { ...BLANK_CALLER, language, lines: NOTHING, pickupTime: '', message: '', isCashPaid: false },
    send: ({ lines, ...rest }) => add({ dateId: fry.id, input: { ...rest, ...basketOf(items, lines).order } }),
    onSuccess({ order }) {
      showToast({ title: t('orders.added', { number: order?.number ?? '' }) });
      onClose();
    },
  });
  const times = pickups.map(({ time, platesLeft }) => ({
    value: time,
    label: format.clockTime(time) + (platesLeft === null ? '' : ` · ${site('platesLeft', { count: platesLeft })}`),
  }));
  return (
    <FormDialog title={t('orders.add')} form={form} onClose={onClose}>
      <ItemPicker isBrief items={items} {...form.field('lines')} />
      <Total cents={basketOf(items, form.values.lines).order.expectedCents} />
      {times.length > 0 && (
        <SelectField
          {...form.field('pickupTime')}
          label={t('orders.pickup')}
          choices={[{ value: '', label: t('orders.chooseTime') }, ...times]}
        />
      )}
      <PhonedInFields field={form.field} />
      <p className="text-soft -mt-3 text-sm">{t('orders.nameIsEnough')}</p>
      <TextField {...form.field('message')} isOptional label={site('note')} />
      <CheckboxField {...form.field('isCashPaid')} label={placed('money.paidCash')} />
    </FormDialog>
  );
}

export function OrderDialog({ row, onClose }: { row: OfficeOrderFragment; onClose: () => void }): ReactNode {
  const t = useFishFryAdminTexts();
  const placed = usePlacedTexts();
  const act = useAction();
  const [, mark] = useFishFryOrderMarkMutation();
  const [, cancel] = useFishFryOrderCancelMutation();
  const [, refund] = useFishFryOrderRefundMutation();
  const [isRefunding, setRefunding] = useState(false);
  const { id, email, phone, order, refundableCents } = row;
  const { number, money, status } = order;
  if (isRefunding)
    return (
      <RefundDialog
        paysOnline
        title={t('orders.refundTitle', { number })}
        refundableCents={refundableCents}
        send={(cents) => refund({ id, cents: cents ?? 0 })}
        onClose={() => setRefunding(false)}
      >
        {() => <p>{t('orders.refundHint')}</p>}
      </RefundDialog>
    );
  return (
    <Dialog title={`#${number} ${order.name}`} onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        <p className="flex flex-wrap gap-x-5 empty:hidden">
          {phone && (
            <a href={`tel:${phone}`} className="link tap">
              {formatPhone(phone)}
            </a>
          )}
          {email && (
            <a href={`mailto:${email}`} className="link tap">
              {email}
            </a>
          )}
        </p>
        <Quantities lines={order.lines} />
        {order.message && <p className="whitespace-pre-line italic">{order.message}</p>}
        <div>
          <Total cents={order.totalCents} />
          <MoneyBadge order={order} />
          {order.refundedCents > 0 && (
            <p className="text-soft mt-1">{t('orders.refunded', { amount: formatDollars(order.refundedCents) })}</p>
          )}
        </div>
        {status === 'confirmed' && (
          <div>
            {(money === 'cashDue' || money === 'paidCash') && (
              <SavingTick
                label={placed('money.paidCash')}
                isOn={money === 'paidCash'}
                save={(isCashPaid) => mark({ id, input: { isCashPaid } })}
              />
            )}
            <SavingTick
              label={t('status.pickedUp')}
              isOn={order.pickedUpAt !== null}
              save={(isPickedUp) => mark({ id, input: { isPickedUp } })}
            />
          </div>
        )}
        {money === 'cashToReturn' && (
          <Button variant="primary" onClick={() => void act(mark({ id, input: { isCashPaid: false } }))}>
            {t('orders.cashReturned')}
          </Button>
        )}
        {refundableCents > 0 && (
          <Button isSmall className="justify-self-start" onClick={() => setRefunding(true)}>
            {t('orders.refund')}
          </Button>
        )}
        {(status === 'confirmed' || status === 'held') && (
          <ConfirmButton
            isSmall
            variant="quiet"
            className="text-danger justify-self-end"
            title={placed('cancel.title', { number })}
            consequence={`${placed(money === 'paidOnline' ? 'cancel.refund' : 'cancel.plain')} ${t('orders.buyerIsTold')}`}
            confirmLabel={placed('cancel.confirm')}
            isCancellation
            onConfirm={() => act(cancel({ id }))}
          >
            {placed('cancel.action')}
          </ConfirmButton>
        )}
      </div>
    </Dialog>
  );
}
