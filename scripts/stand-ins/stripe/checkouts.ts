import { z } from 'zod';
import { bill, followIntent, intentOfInvoice, latestInvoice, subscribe } from './billing.ts';
import { charge, conclude, newIntent } from './charging.ts';
import {
  added,
  byId,
  emit,
  fresh,
  Refusal,
  unixNow,
  type Checkout,
  type Intent,
  type Method,
  type Records,
  type Session,
} from './records.ts';

export const metadata = z.record(z.string(), z.string()).default({});
export const whole = z.coerce.number().int().nonnegative();
export const recurring = z.strictObject({ interval: z.enum(['week', 'month']) });

/** Strict, as Stripe is: a parameter that it does not know is refused. */
const sessionParams = z.strictObject({
  mode: z.enum(['payment', 'subscription']),
  metadata,
  client_reference_id: z.string().optional(),
  customer_email: z.string().optional(),
  locale: z.enum(['en', 'es', 'es-419']),
  submit_type: z.literal('donate').optional(),
  allowed_payment_method_types: z.array(z.enum(['card', 'us_bank_account'])),
  adaptive_pricing: z.strictObject({ enabled: z.stringbool() }).optional(),
  success_url: z.url(),
  cancel_url: z.url(),
  expires_at: whole,
  line_items: z
    .array(
      z.strictObject({
        quantity: whole.min(1),
        price_data: z.strictObject({
          currency: z.literal('usd'),
          unit_amount: whole,
          product_data: z.strictObject({ name: z.string().min(1) }),
          recurring: recurring.optional(),
        }),
      }),
    )
    .max(100),
  payment_intent_data: z.strictObject({ metadata }).optional(),
  subscription_data: z.strictObject({ metadata }).optional(),
});

export function createCheckout(records: Records, body: unknown, origin: string): Session {
  const { line_items: items, payment_intent_data, subscription_data, ...given } = sessionParams.parse(body);
  const lines = items.map(({ quantity, price_data: price }) => ({
    name: price.product_data.name,
    cents: price.unit_amount,
    quantity,
  }));
  const total = lines.reduce((cents, line) => cents + line.cents * line.quantity, 0);
  const interval = items[0]?.price_data.recurring?.interval;
  const minutes = (given.expires_at - unixNow()) / 60;
  if (total < 50 || total > 99_999_999) throw new Refusal('The total must be from $0.50 to $999,999.99.');
  if (minutes < 30 || minutes > 24 * 60) throw new Refusal('expires_at must be 30 minutes to 24 hours from now.');
  if ((given.mode === 'subscription') !== Boolean(interval)) throw new Refusal('The mode does not fit the prices.');
  const identity = fresh('checkout.session', 'cs_test');
  const url = `${origin}/pay/${identity.id}`;
  const session: Session = {
    ...given,
    ...identity,
    url,
    amount_total: total,
    status: 'open',
    payment_status: 'unpaid',
  };
  const passedMetadata = (payment_intent_data ?? subscription_data)?.metadata ?? {};
  return added(records.checkouts, { session, lines, interval, passedMetadata }).session;
}

export function expire(records: Records, { session }: Checkout): Session {
  if (session.status !== 'open') throw new Refusal('Only an open session can be expired.');
  session.status = 'expired';
  emit(records, 'checkout.session.expired', session);
  return session;
}

/** By its page's address, its id, or the site's id of the payment. */
export function findCheckout(records: Records, key: string): Checkout {
  const checkout = records.checkouts.find(({ session }) =>
    [session.url, session.id, session.client_reference_id].includes(key),
  );
  if (!checkout) throw new Refusal(`No such checkout session: ${key}`, 404);
  if (checkout.session.status === 'open' && checkout.session.expires_at <= unixNow()) expire(records, checkout);
  return checkout;
}

/** For a subscription, the intent of its latest invoice. */
export function intentOf(records: Records, { session }: Checkout): Intent {
  if (session.subscription) return intentOfInvoice(records, latestInvoice(records, session.subscription).id);
  return byId(records.intents, session.payment_intent);
}

export function attempt(records: Records, checkout: Checkout, by: Method | 'declined card'): void {
  const { session, passedMetadata } = checkout;
  if (session.status !== 'open') throw new Refusal(`The checkout is ${session.status}`);
  if (!session.allowed_payment_method_types?.includes(by === 'bank' ? 'us_bank_account' : 'card'))
    throw new Refusal(`The checkout does not take a ${by}`);
  if (session.mode === 'payment') {
    session.payment_intent ??= newIntent(records, session.amount_total, passedMetadata).id;
    charge(records, intentOf(records, checkout), by, session.customer_email);
  } else if (by === 'declined card')
    charge(records, newIntent(records, session.amount_total), by, session.customer_email);
  if (by === 'declined card') return;
  if (session.mode === 'subscription') {
    const subscription = subscribe(records, checkout);
    session.subscription = subscription.id;
    session.invoice = bill(records, subscription, by).id;
  }
  session.status = 'complete';
  session.payment_status = by === 'card' ? 'paid' : 'unpaid';
  emit(records, 'checkout.session.completed', session);
}

export function answerFromBank(records: Records, checkout: Checkout, succeeds: boolean): void {
  const { session } = checkout;
  const intent = intentOf(records, checkout);
  if (intent.status !== 'processing') throw new Refusal('No bank payment is under way');
  conclude(records, intent, succeeds);
  if (session.subscription) followIntent(records, latestInvoice(records, session.subscription));
  if (session.payment_status === 'paid') return;
  if (succeeds) session.payment_status = 'paid';
  emit(records, `checkout.session.async_payment_${succeeds ? 'succeeded' : 'failed'}`, session);
}
