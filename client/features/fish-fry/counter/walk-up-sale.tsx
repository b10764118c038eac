import { useState, type ReactNode } from 'react';
import { useFishFryWalkUpSellMutation, type CounterFragment } from '#generated/fish-fry-counter.ts';
import { newRequestKey } from '#shared/api/request-key.ts';
import { formatDollars } from '#shared/format.ts';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { HeldSale } from '#shared/checkout/counter/held-sale.tsx';
import { CashReceivedField, ChangeToGive } from '#shared/checkout/counter/tender-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { basketOf, type Quantities } from '../basket.ts';
import { ItemPicker } from '../components/item-picker.tsx';
import { useCounterTexts } from './texts.ts';

const NOTHING: { lines: Quantities; received: number | null } = { lines: {}, received: null };

export function WalkUpSale({
  counter: { items, cashCents },
  token,
}: {
  counter: CounterFragment;
  token: string;
}): ReactNode {
  const t = useCounterTexts();
  const [, sell] = useFishFryWalkUpSellMutation();
  const [requestKey, setRequestKey] = useState(newRequestKey);
  const [last, setLast] = useState<{ number: number; totalCents: number; changeCents: number } | null>(null);
  const form = useForm({
    initial: NOTHING,
    send: ({ lines }) => sell({ token, input: { ...basketOf(items, lines).order, requestKey } }),
    onSuccess({ order }, { received }): void {
      setLast(order && { ...order, changeCents: (received ?? 0) - order.totalCents });
      setRequestKey(newRequestKey());
      form.reset(NOTHING);
    },
  });
  const { lines, expectedCents } = basketOf(items, form.values.lines).order;
  return (
    <div className="max-w-xl">
      <Form form={form}>
        <HeldSale form={form}>
          <ItemPicker isBrief items={items} {...form.field('lines')} />
          {lines.length > 0 && <CashReceivedField totalCents={expectedCents} {...form.field('received')} />}
        </HeldSale>
        <SubmitButton form={form} disabled={lines.length === 0}>
          {t('sell', { amount: formatDollars(expectedCents) })}
        </SubmitButton>
        <div role="status">
          {last && form.problems.length === 0 && (
            <Notice tone="success">
              <p>{t('soldAs', { number: last.number, amount: formatDollars(last.totalCents) })}</p>
              <ChangeToGive cents={last.changeCents} />
            </Notice>
          )}
          <p className="text-soft mt-2 text-base">{t('cashSoFar', { amount: formatDollars(cashCents) })}</p>
        </div>
      </Form>
    </div>
  );
}
