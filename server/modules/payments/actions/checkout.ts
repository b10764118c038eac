import type Stripe from 'stripe';
import { IsNull } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { amount, sum } from '#platform/money/cents.ts';
import { linkTo, type Language } from '#platform/text/locale.ts';
import { payerOf, refuseCardTesting } from '../card-testing.ts';
import { Payment, type CheckoutRequest, type PaymentLine, type PaymentMethod } from '../entities/payment.ts';
import { Subscription, type Interval } from '../entities/subscription.ts';
import { paymentErrors } from '../errors.ts';
import type { Purpose } from '../purposes.ts';
import { paymentState, type PaymentState } from '../queries/payments.ts';
import { canPayOnline, STRIPE_LOCALES, TAGS, toUnix, whileWaiting } from '../stripe/client.ts';
import { paymentSync, queuePaymentSync } from './queue.ts';

/** The least that Stripe charges. */
export const LEAST_CENTS = 50;

/** Stripe keeps a checkout open for 30 minutes at least. A shorter hold is ended by us. */
const STRIPE_LEAST_MINUTES = 32;
const MOST_HOLD_MINUTES = 23 * 60;

export interface NewPayment {
  purpose: Purpose;
  /** The id of the caller's own row. */
  referenceId: string;
  lines: PaymentLine[];
  /** Fills in Stripe's page, which otherwise asks for one. */
  email: string | null;
  language: Language;
  /** Where Stripe sends the payer afterwards. Arriving there proves nothing: call `refreshPayment`. */
  returnPath: string;
  /** Where Stripe's back link leads. The checkout stays open. */
  cancelPath: string;
  /** How long the payer has, after which the payment ends as `expired`. 30 unless given. */
  holdMinutes?: number;
  /** Cards alone unless given. A bank payment stays `processing` for days, and may then fail. */
  methods?: PaymentMethod[];
  isDonation?: boolean;
  /** Makes it the first payment of a subscription, which takes a single line. */
  repeats?: Interval;
}

/** Calls no vendor, so it commits with the caller's rows. Refuses card testing, and totals that Stripe would. */
export async function createPayment(tx: Context, given: NewPayment): Promise<PaymentState> {
  if (!canPayOnline(tx)) throw paymentErrors.PAYMENTS_OFF();
  const { purpose, referenceId, holdMinutes = 30, repeats, methods = ['card'], isDonation = false, ...rest } = given;
  const total = sum(given.lines.map(({ cents, quantity = 1 }) => cents * quantity));
  const cents = amount(LEAST_CENTS)(total);
  const payer = payerOf(tx, given.email);
  await refuseCardTesting(tx, payer);
  const subscription = repeats && (await tx.db.save(Subscription, { interval: repeats, cents, createdAt: tx.now }));
  const closesAt = new Date(tx.now.getTime() + Math.min(holdMinutes, MOST_HOLD_MINUTES) * 60_000);
  const { id } = await tx.db.save(Payment, {
    ...payer,
    purpose: purpose.purpose,
    referenceId,
    cents,
    closesAt,
    createdAt: tx.now,
    request: { ...rest, methods, isDonation },
    subscriptionId: subscription?.id ?? null,
  });
  await paymentSync.publish(tx, { id }, { runAt: closesAt });
  return paymentState(tx, id);
}

async function sessionFor(
  ctx: Context,
  payment: Payment,
  request: CheckoutRequest,
): Promise<Stripe.Checkout.SessionCreateParams> {
  const { id, subscriptionId, closesAt } = payment;
  const { lines, email, language, methods } = request;
  const subscription = subscriptionId ? await ctx.db.findOneByOrFail(Subscription, { id: subscriptionId }) : null;
  const metadata = { [TAGS.payment]: id };
  const soonest = (Math.floor(toUnix(ctx.now) / 60) + STRIPE_LEAST_MINUTES) * 60;
  return {
    metadata,
    client_reference_id: id,
    customer_email: email ?? undefined,
    locale: STRIPE_LOCALES[language],
    submit_type: request.isDonation ? 'donate' : undefined,
    allowed_payment_method_types: methods.map((method) => (method === 'bank' ? 'us_bank_account' : 'card')),
    adaptive_pricing: { enabled: false },
    success_url: linkTo(ctx.config.publicUrl, request.returnPath, language),
    cancel_url: linkTo(ctx.config.publicUrl, request.cancelPath, language),
    expires_at: Math.max(soonest, toUnix(closesAt ?? ctx.now)),
    line_items: lines.map(({ name, cents, quantity = 1 }) => ({
      quantity,
      price_data: {
        currency: 'usd',
        unit_amount: cents,
        product_data: { name },
        recurring: subscription ? { interval: subscription.interval } : undefined,
      },
    })),
    ...(subscription
      ? { mode: 'subscription', subscription_data: { metadata: { [TAGS.subscription]: subscription.id } } }
      : { mode: 'payment', payment_intent_data: { metadata } }),
  };
}

/**
 * Stripe's page for the payment, the same one each time, or null once there is nothing left to pay.
 * Call it after the commit. If Stripe is down it throws a UserError, and can be tried again until the hold ends.
 */
export async function checkoutUrl(ctx: Context, id: string): Promise<string | null> {
  const payment = await ctx.db.findOneByOrFail(Payment, { id });
  if (payment.status !== 'open' || !payment.closesAt || payment.closesAt <= ctx.now) return null;
  if (!payment.request) return payment.checkoutUrl;
  const wanted = await sessionFor(ctx, payment, payment.request);
  const session = await whileWaiting(ctx, (stripe) =>
    stripe.v1.checkout.sessions.create(wanted, { idempotencyKey: `checkout-${id}-${wanted.expires_at}` }),
  );
  // Only a session that is saved here is ever shown, so a second one made in a race cannot be paid.
  await ctx.db.update(
    Payment,
    { id, sessionId: IsNull(), status: 'open' },
    { sessionId: session.id, checkoutUrl: session.url, request: null, revision: () => 'revision + 1' },
  );
  return checkoutUrl(ctx, id);
}

/** Closes the checkout, after which the payment ends as `expired`: or as `paid`, if the payer was quicker. */
export async function cancelPayment(tx: Context, id: string): Promise<void> {
  const { affected } = await tx.db.update(Payment, { id, status: 'open', isRenewal: false }, { closesAt: tx.now });
  if (affected) await queuePaymentSync(tx, id);
}
