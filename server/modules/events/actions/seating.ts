import { cancelPayment, canPayOnline, definePurpose, refundPayment } from '#modules/payments';
import { inTransaction, type Context } from '#platform/context.ts';
import { invalidatePublicCache } from '#platform/http/public-cache.ts';
import { defineJob } from '#platform/jobs/jobs.ts';
import { Registration, type Ending } from '../entities/registration.ts';
import { balanceOf, isUnfinished, paymentsOf, PURPOSE } from '../queries/balance.ts';
import { lockRegistration } from '../queries/registrations.ts';
import { freeSeats } from '../queries/seats.ts';
import { rsvpErrors } from '../rsvp-errors.ts';
import { doorsCloseAt, partiesThatFit, takesOnlinePayment, type Occasion } from '../rsvp-terms.ts';
import { notifyAttendee } from './notify-attendees.ts';

// Everything here runs under the event's lock, which is what keeps a date within its capacity.

export const CHECKOUT_MINUTES = 30;
const OFFER_MINUTES = 24 * 60;

export async function save(tx: Context, registration: Registration, changes: Partial<Registration>): Promise<void> {
  await tx.db.update(Registration, { id: registration.id }, changes);
  Object.assign(registration, changes);
}

export function tooFewSeats(left: number): Error {
  return left === 0 ? rsvpErrors.RSVP_FULL() : rsvpErrors.RSVP_TOO_FEW_SEATS(undefined, { left });
}

export async function closeCheckouts(tx: Context, registration: Registration): Promise<void> {
  for (const { id } of (await paymentsOf(tx, registration)).filter(isUnfinished)) await cancelPayment(tx, id);
}

/** Sends back what was paid online beyond the price, newest payment first. Returns whether there was any. */
export async function refundExcess(tx: Context, registration: Registration, { retries = true } = {}): Promise<boolean> {
  const payments = await paymentsOf(tx, registration);
  const excess = balanceOf(registration, payments).overpaidCents - registration.keptCents;
  if (!canPayOnline(tx) || (!retries && payments.some(({ hasRefundFailed }) => hasRefundFailed))) return false;
  let left = excess;
  for (const { id, refundableCents } of payments.reverse()) {
    const cents = Math.min(left, refundableCents);
    if (cents <= 0) continue;
    await refundPayment(tx, id, cents);
    left -= cents;
  }
  return left < excess;
}

export async function hold(tx: Context, registration: Registration, heldUntil: Date): Promise<void> {
  await save(tx, registration, { status: 'held', heldUntil });
  await checkHold.enqueue(tx, { id: registration.id }, { runAt: heldUntil });
}

async function promote(tx: Context, occasion: Occasion, registration: Registration, closesAt: Date): Promise<void> {
  if (!registration.paysOnline || !takesOnlinePayment(tx, occasion.event)) {
    await save(tx, registration, { status: 'confirmed' });
    return notifyAttendee(tx, occasion, registration, 'promoted');
  }
  await hold(tx, registration, new Date(Math.min(tx.now.getTime() + OFFER_MINUTES * 60_000, closesAt.getTime())));
  await notifyAttendee(tx, occasion, registration, 'offered');
}

/** Call it after anything that changes the seats taken: it fills them from the waitlist, and refreshes the count shown. */
export async function reseat(tx: Context, occasion: Occasion): Promise<void> {
  const { event, date } = occasion;
  if (event.capacity !== null) await invalidatePublicCache(tx);
  const closesAt = await doorsCloseAt(tx, date);
  if (date.cancelledAt || closesAt <= tx.now) return;
  const waiting = await tx.db.find(Registration, {
    where: { dateId: date.id, status: 'waitlisted' },
    order: { turn: 'ASC' },
  });
  if (waiting.length === 0) return;
  for (const next of partiesThatFit(waiting, await freeSeats(tx, occasion)))
    await promote(tx, occasion, next, closesAt);
}

const ENDING_NEWS = {
  byHolder: 'cancelled',
  byOffice: 'cancelled',
  dateCancelled: 'calledOff',
  unpaid: 'lapsed',
} as const;

export async function end(tx: Context, occasion: Occasion, registration: Registration, ending: Ending): Promise<void> {
  await save(tx, registration, { status: 'cancelled', ending, heldUntil: null, checkedInAt: null });
  await closeCheckouts(tx, registration);
  await refundExcess(tx, registration);
  await notifyAttendee(tx, occasion, registration, ENDING_NEWS[ending]);
  await reseat(tx, occasion);
}

/** Seats are released only once Stripe has closed the checkout, so a payment at the last second still has them. */
export async function settleHold(tx: Context, occasion: Occasion, registration: Registration): Promise<void> {
  if (registration.status !== 'held') return;
  const payments = await paymentsOf(tx, registration);
  if (balanceOf(registration, payments).dueCents === 0) {
    await save(tx, registration, { status: 'confirmed', heldUntil: null });
    return notifyAttendee(tx, occasion, registration, 'confirmed');
  }
  const hasRunOut = (registration.heldUntil ?? tx.now) <= tx.now;
  if (hasRunOut && !payments.some(isUnfinished)) await end(tx, occasion, registration, 'unpaid');
}

export const checkHold = defineJob('event-check-hold', (ctx, { id }: { id: string }) =>
  inTransaction(ctx, async (tx) => {
    const { registration, ...occasion } = await lockRegistration(tx, id);
    await settleHold(tx, occasion, registration);
  }),
);

export const seatPayments = definePurpose(PURPOSE, {
  staffPage: () => Promise.resolve({ scope: 'admin:events', path: '/admin/event-registrations' }),
  onChange: async (tx, { referenceId }) => {
    const { registration, ...occasion } = await lockRegistration(tx, referenceId);
    await settleHold(tx, occasion, registration);
    // A refused refund comes back here, and asking again at once would never end.
    if (await refundExcess(tx, registration, { retries: false }))
      await notifyAttendee(tx, occasion, registration, 'refunded');
  },
});
