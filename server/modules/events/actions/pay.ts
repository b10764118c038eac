import {
  insertOrder,
  openCheckoutUrl,
  payOnline,
  place,
  refreshOrder,
  refundExcess,
  reprice,
  saveOrder,
} from '#modules/orders';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { Registration } from '../entities/registration.ts';
import { TicketLine, TicketOrder } from '../entities/ticket-order.ts';
import { orderOf } from '../queries/balance.ts';
import { registrationWithToken } from '../queries/registrations.ts';
import { rsvpErrors } from '../rsvp-errors.ts';
import type { Occasion } from '../rsvp-terms.ts';

// What takes `tx` runs under the event's lock, which also guards the orders of its RSVPs.

export function insertTicketOrder(
  tx: Context,
  { event }: Occasion,
  rsvp: Registration,
  paysOnline: boolean,
): Promise<TicketOrder> {
  const { id, accountId, personId, name, email, phone, language, seatCents, partySize } = rsvp;
  const details = {
    ...{ id, signupId: id, accountId, personId, firstName: name, email, phone, language, paysOnline },
    totalCents: seatCents * partySize,
    scarceItems: event.capacity === null ? 0 : partySize,
  };
  return insertOrder(tx, TicketOrder, details, [{ name: event.title, unitCents: seatCents, quantity: partySize }]);
}

/** For a party that is given its seats before it has paid. */
export async function billSeats(tx: Context, occasion: Occasion, rsvp: Registration): Promise<void> {
  if (rsvp.seatCents === 0) return;
  const order = (await orderOf(tx, rsvp)) ?? (await insertTicketOrder(tx, occasion, rsvp, false));
  if (order.status === 'checkout') await place(tx, order);
}

export async function rebill(tx: Context, order: TicketOrder, { seatCents, partySize }: Registration): Promise<void> {
  await tx.db.update(TicketLine, { orderId: order.id }, { quantity: partySize });
  await reprice(tx, order, seatCents * partySize);
}

/** Refunds what was overpaid online, even what a late cancellation had left with the church. Returns whether any was. */
export async function refundInFull(tx: Context, rsvp: Registration): Promise<boolean> {
  const order = await orderOf(tx, rsvp);
  if (!order) return false;
  await saveOrder(tx, order, { keptCents: 0 });
  return (await refundExcess(tx, order)) > 0;
}

export async function firstCheckoutUrl(ctx: Context, rsvp: Registration): Promise<string | null> {
  const order = await orderOf(ctx, rsvp);
  return order && openCheckoutUrl(ctx, order);
}

export async function payForRsvp(ctx: Context, token: string): Promise<string> {
  const order = await orderOf(ctx, found(await freshRegistration(ctx, token)));
  const url = order && (await payOnline(ctx, order));
  if (!url) throw rsvpErrors.RSVP_NOTHING_TO_PAY();
  return url;
}

/** Someone back from Stripe sees the result at once, even if its webhook is late. */
export async function freshRegistration(ctx: Context, token: string): Promise<Registration | null> {
  const rsvp = await registrationWithToken(ctx, token);
  const order = rsvp && (await refreshOrder(ctx, await orderOf(ctx, rsvp)));
  return order ? ctx.db.findOneBy(Registration, { id: order.id }) : rsvp;
}
