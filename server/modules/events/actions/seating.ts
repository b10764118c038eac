import { cancelOrder, isStanding, saveOrder } from '#modules/orders';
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
import type { Context } from '#platform/context.ts';
import { keyedQueue, type KeyedQueue } from '#platform/keyed-queue.ts';
import { Registration } from '../entities/registration.ts';
import { exportRsvps, rsvpTimeline } from '../history.ts';
import { orderOf } from '../queries/balance.ts';
import { lockDate } from '../queries/dates.ts';
import { rosterPath } from '../queries/registrations.ts';
import { rsvpErrors } from '../rsvp-errors.ts';
import { doorsCloseAt, takesOnlinePayment, type Occasion } from '../rsvp-terms.ts';
import { notifyAttendee } from './notify-attendees.ts';
import { billSeats, insertTicketOrder } from './pay.ts';

// Everything here runs under the event's lock, which is what keeps a date within its capacity.

const OFFER_MINUTES = 24 * 60;

/**
 * Runs work with the same key one at a time in this process. The database's lock is what keeps the count right; this
 * only stops a crowd that waits for it from holding every connection, and so the rest of the site.
 */
export const inTurn: KeyedQueue = keyedQueue();

export function tooFewSeats(left: number): Error {
  return left === 0 ? rsvpErrors.RSVP_FULL() : rsvpErrors.RSVP_TOO_FEW_SEATS(undefined, { left });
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
      const heldUntil = new Date(Math.min(tx.now.getTime() + OFFER_MINUTES * 60_000, closesAt.getTime()));
      await save(tx, rsvp, { status: 'held', heldUntil });
      await saveOrder(tx, await insertTicketOrder(tx, occasion, rsvp, true), { heldUntil });
      await notifyAttendee(tx, occasion, rsvp, 'offered');
    },
    seated: (rsvp) => billSeats(tx, occasion, rsvp),
    async release(rsvp) {
      const order = await orderOf(tx, rsvp);
      if (order && isStanding(order)) await cancelOrder(tx, order, rsvp.ending === 'byHolder' ? 'buyer' : 'staff');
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
