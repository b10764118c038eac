import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useOrderPlaceMutation, usePricedCartQuery, type PricedCartQuery } from '#generated/store-checkout.ts';
import { ActingFor, useForPersonId } from '#shared/acting/acting.tsx';
import { ContactLinks } from '#shared/church/contact.tsx';
import { BLANK_CONTACT, ContactFields, FIELD_PAIR } from '#shared/contact/contact-fields.tsx';
import { formatDollars } from '#shared/format.ts';
import { TextAreaField, TextField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { partOf, type Bound, type FormState } from '#shared/forms/use-form.ts';
import { SecureNote } from '#shared/checkout/secure-note.tsx';
import { useOrderForm } from '#shared/checkout/use-order-form.ts';
import { useSession } from '#shared/session/session.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { orderPath, type Cart } from '../cart.ts';
import { useStoreTexts } from '../texts.ts';
import { CartLines } from './cart-lines.tsx';
import { OrderTotals } from './order-parts.tsx';

const BLANK_ADDRESS = { street: '', city: '', region: 'CA', postalCode: '' };

const BLANK_ORDER = {
  ...BLANK_CONTACT,
  address: BLANK_ADDRESS,
  delivery: 'pickup' as 'pickup' | 'shipping',
  way: 'online' as 'online' | 'pickup',
};
type Values = typeof BLANK_ORDER;

function waysToPay(
  { cart, store }: PricedCartQuery,
  { delivery, way }: Values,
): Record<'hasChoice' | 'paysOnline', boolean> {
  const canPayLater = store.allowsPayingAtPickup && delivery === 'pickup';
  const isFree = cart.totalCents === 0;
  return {
    hasChoice: canPayLater && !isFree,
    paysOnline: store.canPayOnline && !isFree && (way === 'online' || !canPayLater),
  };
}

function AddressFields(address: Bound<typeof BLANK_ADDRESS>): ReactNode {
  const t = useStoreTexts();
  return (
    <>
      <TextField label={t('address.street')} autoComplete="shipping street-address" {...partOf(address, 'street')} />
      <div className={FIELD_PAIR}>
        <TextField label={t('address.city')} autoComplete="shipping address-level2" {...partOf(address, 'city')} />
        <div className="grid grid-cols-[2fr_3fr] items-start gap-3">
          <TextField
            label={t('address.region')}
            autoComplete="shipping address-level1"
            {...partOf(address, 'region')}
          />
          <TextField
            label={t('address.zip')}
            inputMode="numeric"
            autoComplete="shipping postal-code"
            {...partOf(address, 'postalCode')}
          />
        </div>
      </div>
    </>
  );
}

interface FormProps {
  form: FormState<Values>;
  priced: PricedCartQuery;
  isPricing: boolean;
}

function OrderForm({ form, priced, isPricing }: FormProps): ReactNode {
  const t = useStoreTexts();
  const common = useCommonTexts();
  const { status } = useSession();
  const forPersonId = useForPersonId();
  const { store, cart } = priced;
  const { delivery } = form.values;
  const { hasChoice, paysOnline } = waysToPay(priced, form.values);
  if (!store.canPayOnline && !store.allowsPayingAtPickup)
    return (
      <div className="grid gap-4">
        <Notice>{t('terms.pay.closed')}</Notice>
        <ContactLinks />
      </div>
    );
  const ships = store.canPayOnline && store.shippingCents !== null;
  const deliveries = [
    { value: 'pickup' as const, label: t('checkout.pickup'), hint: store.howToPickUp },
    {
      value: 'shipping' as const,
      label: t('checkout.shipping', { price: formatDollars(store.shippingCents ?? 0, 'short') }),
      hint: t('checkout.shippingHint'),
    },
  ];
  const ways = [
    { value: 'online' as const, label: t('checkout.online'), hint: t('checkout.onlineHint') },
    {
      value: 'pickup' as const,
      label: t('checkout.atPickup'),
      hint: t('checkout.atPickupHint', { count: store.pickupDays }),
    },
  ];
  return (
    <Form form={form}>
      {status !== 'member' && status !== 'loading' && (
        <p className="text-soft text-base">
          {t('checkout.signInHint')}{' '}
          <Link to="/auth?next=/store/cart" className="link">
            {common('signIn')}
          </Link>
        </p>
      )}
      <ActingFor isChoice />
      <RadioCards
        {...form.field('delivery')}
        label={t('checkout.delivery')}
        choices={deliveries.slice(0, ships ? 2 : 1)}
      />
      {delivery === 'shipping' && <AddressFields {...form.field('address')} />}
      {!forPersonId && <ContactFields field={form.field} hint={t('checkout.contactHint')} />}
      <TextAreaField isOptional rows={2} label={t('checkout.note')} {...form.field('message')} />
      {hasChoice && (
        <RadioCards
          {...form.field('way')}
          label={t('checkout.payment')}
          choices={ways.slice(store.canPayOnline ? 0 : 1)}
          value={paysOnline ? 'online' : 'pickup'}
        />
      )}
      <SubmitButton form={form} isBusy={form.isSubmitting || isPricing}>
        {t(paysOnline ? 'checkout.pay' : 'checkout.place', { total: formatDollars(cart.totalCents) })}
      </SubmitButton>
      {paysOnline && <SecureNote />}
    </Form>
  );
}

export default function Checkout({ cart, onOrdered }: { cart: Cart; onOrdered: (token: string) => void }): ReactNode {
  const t = useStoreTexts();
  const [, placeOrder] = useOrderPlaceMutation();
  const forPersonId = useForPersonId();
  const items = cart.items.map(({ variantId, quantity }) => ({ variantId, quantity }));
  const form: FormState<Values> = useOrderForm({
    name: 'store',
    initial: BLANK_ORDER,
    send({ way, ...values }) {
      const priced = query[0].data;
      const paysOnline = Boolean(priced && waysToPay(priced, { way, ...values }).paysOnline);
      const totalCents = priced?.cart.totalCents;
      return placeOrder({
        input: { ...values, items, paysOnline, totalCents, requestKey: cart.requestKey, forPersonId },
      });
    },
    onOrdered({ order, checkoutUrl }) {
      const token = order?.token ?? '';
      onOrdered(token);
      return { path: orderPath(token), checkoutUrl };
    },
  });
  const { delivery } = form.values;
  const query = usePricedCartQuery({ variables: { items, delivery }, requestPolicy: 'network-only' });
  return (
    <Loaded query={query}>
      {(priced) => (
        <div className="grid grid-cols-1 items-start gap-x-14 gap-y-10 lg:grid-cols-[1fr_1.2fr]">
          <section aria-label={t('cart.title')} className="lg:sticky lg:top-28">
            <CartLines items={cart.items} priced={priced.cart} />
            <OrderTotals totals={{ ...priced.cart, taxPercent: priced.store.taxPercent, delivery }} />
            <p className="text-soft mt-3 text-base">{t('notAGift')}</p>
            <Link to="/store" className="link tap">
              {t('keepLooking')}
            </Link>
          </section>
          <section className="card relative rounded-3xl max-sm:-mx-2">
            <h2 className="mb-4 text-2xl">{t('checkout.title')}</h2>
            <OrderForm form={form} priced={priced} isPricing={query[0].fetching} />
          </section>
        </div>
      )}
    </Loaded>
  );
}
