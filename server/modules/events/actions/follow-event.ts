import { churchClock, hasEnded, notOver } from '#modules/scheduling';
import { activeSignups, Attendance, participantsOf, saveSignup as save, signupsOf } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { EventDate } from '../entities/event-date.ts';
import type { ChurchEvent } from '../entities/event.ts';
import { Registration } from '../entities/registration.ts';
import type { DatesChange, KindHooks } from '../kinds.ts';
import { isAnotherPlace } from '../new-place.ts';
import { calendarDates } from '../queries/dates.ts';
import type { Occasion } from '../rsvp-terms.ts';
import { notifyAttendee } from './notify-attendees.ts';
import { refundInFull } from './pay.ts';
import { end, reseat } from './seating.ts';

async function idsOfDatesWithRsvps({ db }: Context, eventId: string): Promise<Set<string>> {
  const rows = await db.query<{ id: string }[]>(
    'SELECT DISTINCT date.id FROM occurrence date JOIN signup ON date_id = date.id WHERE event_id = $1',
    [eventId],
  );
  return new Set(rows.map(({ id }) => id));
}

async function notifyOfMove(tx: Context, occasion: Occasion): Promise<void> {
  for (const registration of await activeSignups<Registration>(tx, occasion.date.id)) {
    await notifyAttendee(tx, occasion, registration, 'moved');
  }
}

/** When the church calls it off, even those who had cancelled too late get their money back. */
async function callOff(tx: Context, occasion: Occasion, isOver: boolean): Promise<void> {
  for (const registration of await signupsOf<Registration>(tx, occasion.date.id)) {
    const isRefunded = await refundInFull(tx, registration);
    if (registration.status === 'cancelled') {
      if (isRefunded) await notifyAttendee(tx, occasion, registration, 'calledOff');
    } else if (isOver && registration.seatCents === 0) {
      await save(tx, registration, { status: 'cancelled', ending: 'dateCancelled' });
    } else await end(tx, occasion, registration, 'dateCancelled');
  }
}

/** The event was read before its `sequence` was raised, and a calendar file must carry the new one. */
const asChanged = ({ now }: Context, event: ChurchEvent): ChurchEvent => ({
  ...event,
  sequence: event.sequence + 1,
  changedAt: now,
});

async function datesChanged(tx: Context, change: DatesChange): Promise<void> {
  const event = asChanged(tx, change.event);
  const [clock, booked] = [await churchClock(tx), await idsOfDatesWithRsvps(tx, event.id)];
  for (const { before, after: date } of change.moved) {
    if (!booked.has(date.id) || hasEnded(date, clock)) continue;
    if (before.day !== date.day) await tx.db.delete(Attendance, { dateId: date.id });
    await notifyOfMove(tx, { event, date });
    await reseat(tx, { event, date });
  }
  for (const date of change.cancelled) {
    if (booked.has(date.id)) await callOff(tx, { event, date }, hasEnded(date, clock));
  }
  for (const date of change.restored.filter((each) => !hasEnded(each, clock))) {
    for (const registration of await tx.db.findBy(Registration, { dateId: date.id, ending: 'dateCancelled' })) {
      await notifyAttendee(tx, { event, date }, registration, 'restored');
    }
  }
}

async function audience(ctx: Context, _: ChurchEvent, dateIds: string[]): Promise<string[]> {
  return (await participantsOf(ctx, dateIds)).map(({ name }) => name);
}

async function comingDatesWithRsvps(tx: Context, eventId: string): Promise<EventDate[]> {
  const booked = await idsOfDatesWithRsvps(tx, eventId);
  const dates = await notOver(calendarDates(tx).andWhere({ eventId }), await churchClock(tx)).getMany();
  return dates.filter(({ id }) => booked.has(id));
}

async function updated(tx: Context, before: ChurchEvent, after: ChurchEvent): Promise<void> {
  const event = asChanged(tx, after);
  const hasMoved = isAnotherPlace(before.place, event.place);
  for (const date of await comingDatesWithRsvps(tx, event.id)) {
    if (hasMoved && !inLanguage(date.place, 'en')) await notifyOfMove(tx, { event, date });
    if (before.capacity !== event.capacity) await reseat(tx, { event, date });
  }
}

export const rsvpHooks: KindHooks = { datesChanged, audience, updated };
