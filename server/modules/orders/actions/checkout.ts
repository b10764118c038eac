import { actingOn } from '#modules/family';
import { Account } from '#modules/identity';
import { checkoutUrl, createPayment, paymentErrors, refreshPayment } from '#modules/payments';
import { inTransaction, type Context } from '#platform/context.ts';
import { found, UserError } from '#platform/errors.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { Order } from '../entities/order.ts';
import { orderErrors } from '../errors.ts';
import { kindOf } from '../kinds.ts';
import { readBalance } from '../queries/balance.ts';
import { anyOrderByToken, callerPath, linesOf } from '../queries/orders.ts';
import { closeCheckouts } from './cancel.ts';
import { orderPayments } from './follow-payment.ts';
import { refuseHoarding } from './hoarding.ts';
import { notifyOfChange, buyerOf, lockKind, lockOrder, place, saveOrder, step } from './steps.ts';

const CHECKOUT_MINUTES = 30;

/** Someone who starts to pay at the end of their hold still has time to type a card. */
const LEAST_MINUTES = 10;

/** A checkout leads back to the link of whoever opened it, so the buyer and a relative never share one. */
const isCallersCheckout = (ctx: Context, order: Order): boolean =>
  order.payingRelativeId === (actingOn(ctx, order)?.id ?? null);

/** Whose receipt it is, and in which language. It closes a checkout that somebody else opened. */
async function takeOverPaying(tx: Context, order: Order): Promise<Pick<Order, 'email' | 'language'>> {
  const relative = actingOn(tx, order);
  if (!isCallersCheckout(tx, order)) {
    await closeCheckouts(tx, order);
    await saveOrder(tx, order, { payingRelativeId: relative?.id ?? null });
  }
  return relative?.accountId ? tx.db.findOneByOrFail(Account, { id: relative.accountId }) : order;
}

/** The id of a payment for what is due: the one that is open already, or a new one. Null when nothing can be paid. */
async function openPayment(tx: Context, order: Order): Promise<string | null> {
  const { id, heldUntil } = order;
  const { email, language } = await takeOverPaying(tx, order);
  const { payments, dueCents, processingCents } = await readBalance(tx, order);
  const open = payments.find(
    (each) => each.status === 'open' && each.cents === dueCents && Number(each.closesAt) > +tx.now,
  );
  if (open) return open.id;
  const minutesLeft = heldUntil ? (+heldUntil - +tx.now) / 60_000 : CHECKOUT_MINUTES;
  if (dueCents <= processingCents || minutesLeft <= 0) return null;
  const [kind, path] = [kindOf(tx, order), callerPath(tx, order)];
  const lines = (await linesOf(tx, kind.lineEntity, [id])).map(({ name, unitCents, quantity }) => ({
    name: inLanguage(name, language),
    cents: unitCents,
    quantity,
  }));
  const payment = await createPayment(tx, {
    ...{ purpose: orderPayments, referenceId: id, lines, email, language, returnPath: path, cancelPath: path },
    holdMinutes: Math.max(LEAST_MINUTES, Math.min(minutesLeft, CHECKOUT_MINUTES)),
    ...(await kind.checkout?.(tx, Object.assign(new Order(), order, { language }), lines, dueCents)),
  });
  return payment.id;
}

/** For an order that a buyer has just made on the site: it waits for its online payment, or is placed at once. */
export async function submitOrder(tx: Context, order: Order): Promise<void> {
  if (order.paysOnline && order.totalCents === 0) await saveOrder(tx, order, { paysOnline: false });
  await refuseHoarding(tx, order);
  if (order.paysOnline) {
    // The payment is confirmed by a job, which no longer knows who was signed in.
    const personId = order.accountId ? await buyerOf(tx, order) : order.personId;
    await saveOrder(tx, order, { personId, heldUntil: new Date(+tx.now + CHECKOUT_MINUTES * 60_000) });
    await openPayment(tx, order);
    return;
  }
  await place(tx, order);
  if (order.totalCents === 0) await step(tx, order, { kind: 'paid', cents: 0 }, { paidAt: tx.now, heldUntil: null });
  await notifyOfChange(tx, order, 'placed');
}

/** Stripe's page for a checkout, after the commit. With Stripe out of reach it is null, and the hold stands. */
export async function openCheckoutUrl(ctx: Context, order: Order): Promise<string | null> {
  const isOpen = order.status === 'checkout' && isCallersCheckout(ctx, order);
  const payments = isOpen ? (await readBalance(ctx, order)).payments : [];
  const open = payments.findLast(({ status }) => status === 'open');
  if (!open) return null;
  return checkoutUrl(ctx, open.id).catch((error: unknown) => {
    if (error instanceof UserError) return null;
    throw error;
  });
}

/** Asks Stripe about an unfinished payment, since a buyer may be back before the webhook comes. */
export async function refreshOrder<Row extends Order>(ctx: Context, order: Row | null): Promise<Row | null> {
  if (!order) return null;
  const unsettled = (await readBalance(ctx, order)).payments.filter(
    ({ status }) => status === 'open' || status === 'processing' || (status === 'paid' && !order.paidAt),
  );
  for (const { id } of unsettled) await refreshPayment(ctx, id);
  return unsettled.length > 0 ? ((await ctx.db.findOneBy(Order, { id: order.id })) as Row | null) : order;
}

/** Stripe's page for what is due, or null when nothing is. */
export async function payOnline(ctx: Context, { id }: Order): Promise<string | null> {
  const paymentId = await inTransaction(ctx, async (tx) => {
    const order = await lockOrder(tx, Order, id);
    if (!(await kindOf(tx, order).waysToPay(tx, order)).online) throw paymentErrors.PAYMENTS_OFF();
    return openPayment(tx, order);
  });
  return paymentId && checkoutUrl(ctx, paymentId);
}

/** Places a locked checkout to be paid in person instead. It never lets go of its items. */
export async function payInPerson(tx: Context, order: Order): Promise<void> {
  if (!(await kindOf(tx, order).waysToPay(tx, order)).inPerson) throw orderErrors.ORDER_NEEDS_PREPAYMENT();
  await closeCheckouts(tx, order);
  await lockKind(tx, order.type);
  await saveOrder(tx, order, { paysOnline: false });
  await submitOrder(tx, order);
}

export async function checkoutByToken(ctx: Context, token: string): Promise<Order | null> {
  const order = await refreshOrder(ctx, await anyOrderByToken(ctx, token));
  return order?.status === 'checkout' ? order : null;
}

/** Returns Stripe's page, if the buyer should go there. An order that was placed meanwhile is left as it is. */
export async function continueCheckout(ctx: Context, token: string, paysOnline: boolean): Promise<string | null> {
  const { id } = found(await refreshOrder(ctx, await anyOrderByToken(ctx, token)));
  const waiting = await inTransaction(ctx, async (tx) => {
    const order = await lockOrder(tx, Order, id);
    if (order.status === 'abandoned' || order.status === 'cancelled') throw orderErrors.ORDER_MOVED_ON();
    if (order.status === 'checkout' && !paysOnline) await payInPerson(tx, order);
    return order.status === 'checkout' ? order : null;
  });
  const url = waiting && (await payOnline(ctx, waiting));
  if (waiting && !url) throw orderErrors.ORDER_MOVED_ON();
  return url;
}
