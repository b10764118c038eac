import { useState, type ReactNode } from 'react';
import { useFishFryOrderPlaceMutation, type OfferFragment } from '#generated/fish-fry.ts';
import { useForPersonId } from '#shared/acting/acting.tsx';
import { newRequestKey } from '#shared/api/request-key.ts';
import { BLANK_CONTACT, ContactFields } from '#shared/contact/contact-fields.tsx';
import { useFormat } from '#shared/format.ts';
import { TextAreaField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { useOrderForm } from '#shared/checkout/use-order-form.ts';
import { SecureNote } from '#shared/checkout/secure-note.tsx';
import { basketOf, type Quantities } from '../basket.ts';
import { useFishFryTexts } from '../texts.ts';
import { ItemPicker, Total } from './item-picker.tsx';

const NOTHING: Quantities = {};
const FEW_PLATES = 10;

export default function OrderForm({ offer }: { offer: OfferFragment }): ReactNode {
  const t = useFishFryTexts();
  const format = useFormat();
  const [, place] = useFishFryOrderPlaceMutation();
  const [requestKey] = useState(newRequestKey);
  const forPersonId = useForPersonId();
  const { id: dateId, items, pickups, takesOnline, takesCash } = offer;
  const isOnline = (way: string): boolean => takesOnline && (way === 'online' || !takesCash);
  const form = useOrderForm({
    name: dateId,
    initial: { ...BLANK_CONTACT, lines: NOTHING, pickupTime: '', paysOnline: 'online' },
    send: ({ lines, paysOnline, ...rest }) =>
      place({
        dateId,
        input: { ...rest, ...basketOf(items, lines).order, paysOnline: isOnline(paysOnline), requestKey, forPersonId },
      }),
    onOrdered: ({ checkoutUrl, ticket }) => ({ checkoutUrl, path: ticket?.path ?? '' }),
  });
  const { expectedCents } = basketOf(items, form.values.lines).order;
  const paysOnline = isOnline(form.values.paysOnline);
  const times = pickups
    .filter(({ isPast }) => !isPast)
    .map(({ time, platesLeft }) => ({
      value: time,
      label: format.clockTime(time),
      hint:
        platesLeft !== null && platesLeft <= FEW_PLATES
          ? platesLeft
            ? t('platesLeft', { count: platesLeft })
            : t('pickupFull')
          : undefined,
    }));
  return (
    <Form form={form}>
      <ItemPicker items={items} {...form.field('lines')} />
      <Total cents={expectedCents} />
      {times.length > 0 && (
        <RadioCards isCompact label={t('pickupTime')} choices={times} {...form.field('pickupTime')} />
      )}
      <hr className="border-line" />
      {!forPersonId && <ContactFields field={form.field} hint={t('contactHint')} />}
      <TextAreaField isOptional rows={2} label={t('note')} {...form.field('message')} />
      {takesOnline && takesCash && (
        <RadioCards
          label={t('howToPay')}
          {...form.field('paysOnline')}
          choices={[
            { value: 'online', label: t('payOnline') },
            { value: 'cash', label: t('payCash') },
          ]}
        />
      )}
      <SubmitButton form={form}>{t(paysOnline ? 'continueToPay' : 'placeOrder')}</SubmitButton>
      {paysOnline ? <SecureNote /> : <p className="text-soft text-center text-base">{t('cashNote')}</p>}
    </Form>
  );
}
