import { useState, type ReactNode } from 'react';
import { usePricedCartQuery } from '#generated/store-checkout.ts';
import { useCounterSaleRecordMutation } from '#generated/admin-orders.ts';
import { newRequestKey } from '#shared/api/request-key.ts';
import { formatDollars } from '#shared/format.ts';
import { CheckboxField, EmailField, PhoneField, SelectField, TextField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { HeldSale, isUnanswered } from '#shared/checkout/counter/held-sale.tsx';
import { CashReceivedField, TenderField, USUAL_TENDER } from '#shared/checkout/counter/tender-field.tsx';
import { Stepper } from '#shared/forms/stepper.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Loaded } from '#shared/ui/states.tsx';
import { MOST_OF_ONE } from '../cart.ts';
import { OrderTotals } from '../components/order-parts.tsx';
import { useStoreAdminTexts } from './texts.ts';

export interface Sale {
  id: string;
  number: number;
  totalCents: number;
  changeCents: number;
}

interface Props {
  counts: Record<string, number>;
  onCount: (variantId: string, quantity: number) => void;
  onSold: (sale: Sale) => void;
  /** Nothing may be added from when the sale is sent until its outcome is known. */
  onHold: (isHeld: boolean) => void;
}

/** Rendered afresh for each sale. */
export function CounterTicket({ counts, onCount, onSold, onHold }: Props): ReactNode {
  const t = useStoreAdminTexts();
  const common = useCommonTexts();
  const { language } = useLanguage();
  const [requestKey] = useState(newRequestKey);
  const [received, setReceived] = useState<number | null>(null);
  const [, sell] = useCounterSaleRecordMutation();
  const wanted = Object.entries(counts).map(([variantId, quantity]) => ({ variantId, quantity }));
  const query = usePricedCartQuery({ variables: { items: wanted, delivery: 'pickup' }, requestPolicy: 'network-only' });
  const { totalCents = 0, lines = [] } = query[0].data?.cart ?? {};
  const items = lines.map(({ variantId, quantity }) => ({ variantId, quantity }));
  const form = useForm({
    initial: { isHandedOver: true, isPaid: true, tender: USUAL_TENDER, name: '', email: '', phone: '', language },
    send({ isPaid, tender, ...values }) {
      onHold(true);
      return sell({
        input: { ...values, requestKey, items, totalCents, tender: isPaid || values.isHandedOver ? tender : null },
      });
    },
    onFailure: (problems) => onHold(isUnanswered(problems)),
    onSuccess: ({ order }, { tender }) =>
      order && onSold({ ...order, changeCents: tender === 'cash' ? (received ?? 0) - order.totalCents : 0 }),
  });
  const { isHandedOver, tender, email, phone } = form.values;
  const isPaid = isHandedOver || form.values.isPaid;
  return (
    <Form form={form}>
      <HeldSale form={form}>
        <Loaded query={query}>
          {({ cart, store }) => (
            <>
              <ul className="grid gap-2">
                {cart.lines.map(({ variantId, name, stock }) => (
                  <li key={variantId} className="flex flex-wrap items-center justify-between gap-2">
                    <span className="min-w-0 flex-[1_1_8rem] leading-snug font-semibold">{name}</span>
                    <Stepper
                      name={name}
                      value={counts[variantId] ?? 0}
                      min={0}
                      max={Math.min(stock ?? MOST_OF_ONE, MOST_OF_ONE)}
                      onChange={(value) => onCount(variantId, value)}
                    />
                  </li>
                ))}
              </ul>
              <OrderTotals totals={{ ...cart, taxPercent: store.taxPercent, delivery: 'pickup' }} />
            </>
          )}
        </Loaded>
        <div>
          <CheckboxField label={t('handedOver')} hint={t('counter.handedOverHint')} {...form.field('isHandedOver')} />
          {!isHandedOver && <CheckboxField label={t('counter.isPaid')} {...form.field('isPaid')} />}
        </div>
        {isPaid && <TenderField {...form.field('tender')} />}
        {isPaid && tender === 'cash' && (
          <CashReceivedField totalCents={totalCents} value={received} onChange={setReceived} />
        )}
        <TextField isOptional={isHandedOver} label={t('counter.name')} autoComplete="off" {...form.field('name')} />
        <EmailField isOptional autoComplete="off" hint={t('counter.emailHint')} {...form.field('email')} />
        {(!isHandedOver || phone) && <PhoneField isOptional autoComplete="off" {...form.field('phone')} />}
        {(email || phone) && (
          <SelectField
            label={common('language')}
            choices={[
              { value: 'en', label: 'English' },
              { value: 'es', label: 'Español' },
            ]}
            {...form.field('language')}
          />
        )}
      </HeldSale>
      <SubmitButton form={form} isBusy={form.isSubmitting || query[0].fetching}>
        {t(isHandedOver ? 'counter.sell' : 'counter.setAside', { total: formatDollars(totalCents) })}
      </SubmitButton>
    </Form>
  );
}
