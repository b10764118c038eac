import { cancelPayment, canPayOnline, definePurpose, refundPayment } from '#modules/payments';
import { churchClock, hasEnded } from '#modules/scheduling';
import {
  cancelSignup,
  confirmSignup,
  fillPlaces,
  saveSignup as save,
  type Ending,
  type Roster,
  type SignupKind,
} from '#modules/signups';
import { inTransaction, type Context } from '#platform/context.ts';
import { defineJob } from '#platform/jobs/jobs.ts';
import { keyedQueue, type KeyedQueue } from '#platform/keyed-queue.ts';
import { Registration } from '../entities/registration.ts';
import { exportRsvps, rsvpTimeline } from '../history.ts';
import { balanceOf, isUnfinished, paymentsOf, PURPOSE } from '../queries/balance.ts';
import { lockDate } from '../queries/dates.ts';
import { lockRegistration, rosterPath } from '../queries/registrations.ts';
import { rsvpErrors } from '../rsvp-errors.ts';
import { doorsCloseAt, takesOnlinePayment, type Occasion } from '../rsvp-terms.ts';
import { notifyAttendee } from './notify-attendees.ts';

// Everything here runs under the event's lock, which is what keeps a date within its capacity.

export const CHECKOUT_MINUTES = 30;
const OFFER_MINUTES = 24 * 60;

/**
 * Runs work with the same key one at a time in this process. The database's lock is what keeps the count right; this
 * only stops a crowd that waits for it from holding every connection, and so the rest of the site.
 */
export const inTurn: KeyedQueue = keyedQueue();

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

const ENDING_NEWS = {
  byHolder: 'cancelled',
  byOffice: 'cancelled',
  dateCancelled: 'calledOff',
  unpaid: 'lapsed',
} as const;

export async function rsvpRoster(tx: Context, occasion: Occasion): Promise<Roster<Registration>> {
  const { event, date } = occasion;
  const closesAt = await doorsCloseAt(tx, date);
  const roster: Roster<Registration> = {
    kind: rsvps,
    id: date.id,
    title: event.title,
    adminPath: rosterPath(date.id),
    capacity: event.capacity,
    date: hasEnded(date, await churchClock(tx)) ? null : date,
    isFilling: !date.cancelledAt && tx.now < closesAt,
    tooFewPlaces: tooFewSeats,
    notify: (rsvp, news) => notifyAttendee(tx, occasion, rsvp, rsvp.ending ? ENDING_NEWS[rsvp.ending] : news),
    async offer(rsvp) {
      if (!rsvp.paysOnline || !takesOnlinePayment(tx, event)) return confirmSignup(tx, roster, rsvp);
      await hold(tx, rsvp, new Date(Math.min(tx.now.getTime() + OFFER_MINUTES * 60_000, closesAt.getTime())));
      await notifyAttendee(tx, occasion, rsvp, 'offered');
    },
    async release(rsvp) {
      await closeCheckouts(tx, rsvp);
      await refundExcess(tx, rsvp);
    },
  };
  return roster;
}

export const rsvps: SignupKind<Registration> = {
  entity: Registration,
  rosterKey: 'dateId',
  inboxKind: 'event',
  lock: async (tx, dateId) => rsvpRoster(tx, await lockDate(tx, dateId)),
  erased: { fingerprint: null, answers: [] },
  export: (ctx, personId) => exportRsvps(ctx, { personId }),
  timeline: rsvpTimeline,
};

export async function reseat(tx: Context, occasion: Occasion): Promise<void> {
  await fillPlaces(tx, await rsvpRoster(tx, occasion));
}

export async function end(tx: Context, occasion: Occasion, registration: Registration, ending: Ending): Promise<void> {
  await cancelSignup(tx, await rsvpRoster(tx, occasion), registration, ending);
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
