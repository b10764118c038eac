import { checkoutUrl, createPayment, paymentErrors, refreshPayment } from '#modules/payments';
import { spokenStart } from '#modules/scheduling';
import { inTransaction, type Context } from '#platform/context.ts';
import { found, UserError } from '#platform/errors.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { Registration } from '../entities/registration.ts';
import { balanceOf, isUnfinished, paymentsOf } from '../queries/balance.ts';
import { lockRegistration, registrationWithToken, rsvpPath } from '../queries/registrations.ts';
import { rsvpErrors } from '../rsvp-errors.ts';
import { takesOnlinePayment, type Occasion } from '../rsvp-terms.ts';
import { CHECKOUT_MINUTES, seatPayments } from './seating.ts';

/** Someone who starts to pay at the end of their hold still has time to type a card. */
const LEAST_MINUTES = 10;

/** The id of a payment for what is due: the one that is open already, or a new one. */
export async function openPayment(tx: Context, { event, date }: Occasion, registration: Registration): Promise<string> {
  const { id, email, language, seatCents, heldUntil } = registration;
  const payments = await paymentsOf(tx, registration);
  const { dueCents } = balanceOf(registration, payments);
  const open = payments.find(
    ({ status, cents, closesAt }) => status === 'open' && cents === dueCents && closesAt && closesAt > tx.now,
  );
  if (open) return open.id;
  const minutesLeft = heldUntil ? (heldUntil.getTime() - tx.now.getTime()) / 60_000 : CHECKOUT_MINUTES;
  if (dueCents === 0 || minutesLeft <= 0) throw rsvpErrors.RSVP_NOTHING_TO_PAY();
  const name = `${inLanguage(event.title, language)} · ${spokenStart(date, language)}`;
  const line = dueCents % seatCents === 0 ? { cents: seatCents, quantity: dueCents / seatCents } : { cents: dueCents };
  const path = rsvpPath(tx, registration);
  const payment = await createPayment(tx, {
    purpose: seatPayments,
    referenceId: id,
    lines: [{ name, ...line }],
    email,
    language,
    returnPath: path,
    cancelPath: path,
    holdMinutes: Math.max(LEAST_MINUTES, Math.min(minutesLeft, CHECKOUT_MINUTES)),
  });
  return payment.id;
}

/** For a new RSVP. If Stripe is down the seats stay held, and the RSVP's own page offers to try again. */
export async function firstCheckoutUrl(ctx: Context, registration: Registration): Promise<string | null> {
  const payment = registration.status === 'held' ? (await paymentsOf(ctx, registration)).findLast(isUnfinished) : null;
  if (!payment) return null;
  return checkoutUrl(ctx, payment.id).catch((error: unknown) => {
    if (error instanceof UserError) return null;
    throw error;
  });
}

export async function payOnline(ctx: Context, token: string): Promise<string | null> {
  const { id } = found(await registrationWithToken(ctx, token));
  const paymentId = await inTransaction(ctx, async (tx) => {
    const { registration, ...occasion } = await lockRegistration(tx, id);
    if (!takesOnlinePayment(tx, occasion.event)) throw paymentErrors.PAYMENTS_OFF();
    return openPayment(tx, occasion, registration);
  });
  return checkoutUrl(ctx, paymentId);
}

/** Someone back from Stripe sees the result at once, even if its webhook is late. */
export async function freshRegistration(ctx: Context, token: string): Promise<Registration | null> {
  const registration = await registrationWithToken(ctx, token);
  if (!registration) return null;
  const payments = await paymentsOf(ctx, registration);
  const unsettled = payments.filter(
    (each) => isUnfinished(each) || (registration.status === 'held' && each.status === 'paid'),
  );
  for (const { id } of unsettled) await refreshPayment(ctx, id);
  return unsettled.length > 0 ? ctx.db.findOneBy(Registration, { id: registration.id }) : registration;
}
