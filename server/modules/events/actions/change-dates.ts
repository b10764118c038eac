import { Any, MoreThan, MoreThanOrEqual } from 'typeorm';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { line, readChanges, readFields } from '#platform/input.ts';
import { BLANK, optionalTranslation, type GivenTranslation, type Translation } from '#platform/text/translation.ts';
import { addDays } from '#platform/time/days.ts';
import { EventDate } from '../entities/event-date.ts';
import { EventSchedule } from '../entities/event-schedule.ts';
import { ChurchEvent } from '../entities/event.ts';
import { eventErrors } from '../errors.ts';
import type { DateChangeInput } from '../graphql/event-inputs.ts';
import { hooksOf, type DatesChange } from '../kinds.ts';
import { datesOfEvent, lockDate } from '../queries/dates.ts';
import { lockEvent } from '../queries/events.ts';
import { daysOfRule, predecessors } from '../recurrence.ts';
import { churchClock, hasEnded, isSameTiming, spokenDay, timingOn } from '../timing.ts';
import { auditName } from './events.ts';
import { addDates, horizon, markChanged } from './plan-dates.ts';
import { readSchedule, type Schedule } from './read-schedule.ts';

/** `all` is every date still to come: what has already happened stays as it was. */
export const REACHES = ['one', 'following', 'all'] as const;
export type Reach = (typeof REACHES)[number];

const readNote = optionalTranslation(line(300));

const isSameText = (first: Translation, second: Translation): boolean =>
  first.en === second.en && first.es === second.es;

async function inRuleOrder(tx: Context, eventId: string): Promise<EventDate[]> {
  return (await datesOfEvent(tx, eventId)).sort((a, b) => a.ruleDay.localeCompare(b.ruleDay));
}

async function firstToCome(tx: Context, dates: EventDate[]): Promise<EventDate> {
  const clock = await churchClock(tx);
  return found(dates.find((date) => !hasEnded(date, clock)) ?? dates.at(-1));
}

/** Ends the event's rules on the given day. */
async function endRules({ db }: Context, eventId: string, lastDay: string): Promise<void> {
  await db.delete(EventSchedule, { eventId, day: MoreThan(lastDay) });
  await db.query(`UPDATE event_schedule SET until = least(until, $2) WHERE event_id = $1`, [eventId, lastDay]);
}

/** Returns those that were not cancelled already. */
async function callOff(tx: Context, dates: EventDate[], note: Translation): Promise<EventDate[]> {
  const standing = dates.filter(({ cancelledAt }) => !cancelledAt);
  const changes = { cancelledAt: tx.now, note };
  await tx.db.update(EventDate, { id: Any(standing.map(({ id }) => id)) }, changes);
  return standing.map((date) => ({ ...date, ...changes }));
}

async function announce(tx: Context, change: DatesChange, details: { day: string; reach: Reach }): Promise<void> {
  const { event } = change;
  const moved = change.moved.filter(
    ({ before, after }) =>
      !after.cancelledAt && !(isSameTiming(before, after) && isSameText(before.place, after.place)),
  );
  await markChanged(tx, event.id);
  if (moved.length + change.cancelled.length > 0) await hooksOf(event).datesChanged?.(tx, { ...change, moved });
  await audit(tx, auditName(event), details);
}

async function replaceRule(
  tx: Context,
  dates: EventDate[],
  rule: Schedule & { place: Translation },
  note: Translation,
): Promise<Omit<DatesChange, 'event'>> {
  const anchor = found(dates[0]);
  const { eventId } = anchor;
  const old = await tx.db.findOneByOrFail(EventSchedule, { id: found(anchor.scheduleId) });
  const plannedThrough = horizon((await churchClock(tx)).today, rule.day);
  await tx.db.update(EventDate, { eventId, ruleDay: MoreThanOrEqual(anchor.ruleDay) }, { scheduleId: null });
  await endRules(tx, eventId, addDays(anchor.ruleDay, -1));
  // A run that is replaced from its start keeps its id, which calendars know it by.
  const identity = old.day === anchor.ruleDay ? { id: old.id } : {};
  const { identifiers } = await tx.db.insert(EventSchedule, { ...rule, ...identity, eventId, plannedThrough });
  const schedule = await tx.db.findOneByOrFail(EventSchedule, identifiers[0] as { id: string });

  const days = daysOfRule(rule, plannedThrough);
  const leftOver = new Map(dates.map((date) => [date.ruleDay, date]));
  const takesOverFrom = predecessors([...leftOver.keys()], days, old.repeat === rule.repeat);
  const moved = days.flatMap((day, index) => {
    const before = leftOver.get(takesOverFrom[index] ?? '');
    if (!before) return [];
    leftOver.delete(before.ruleDay);
    const staysApart = before.isException && before !== anchor && before.ruleDay === day;
    const byRule = staysApart ? {} : { ...timingOn(day, rule), place: rule.place, isException: false };
    return [{ before, after: { ...before, ...byRule, ruleDay: day, scheduleId: schedule.id } }];
  });
  await tx.db.upsert(
    EventDate,
    moved.map(({ after }) => after),
    ['id'],
  );
  await addDates(
    tx,
    schedule,
    days.filter((_, index) => !takesOverFrom[index]),
  );
  return { moved, cancelled: await callOff(tx, [...leftOver.values()], note) };
}

/** A rule given from the series' own beginning takes effect after the dates that are kept. */
async function startingAfter(
  tx: Context,
  rule: Schedule,
  kept: EventDate | undefined,
  reach: Reach,
): Promise<Schedule> {
  if (!kept || rule.day > kept.ruleDay) return rule;
  const { today } = await churchClock(tx);
  const next = daysOfRule(rule, horizon(today, today)).find((day) => day > kept.ruleDay && day >= today);
  if (reach === 'all' && next) return { ...rule, ...timingOn(next, rule) };
  throw eventErrors.OVERLAPS_EARLIER_DATES('schedule.day', { day: spokenDay(kept.ruleDay, tx.language) });
}

/** Moves one date, or gives it and those that follow a new rule. Every date that has a successor keeps its id. */
export function changeDates(ctx: Context, dateId: string, reach: Reach, input: DateChangeInput): Promise<ChurchEvent> {
  const given = reach === 'one' ? { ...input.schedule, repeat: null, until: null } : input.schedule;
  const { schedule } = readFields({ schedule: given }, { schedule: readSchedule });
  const words = readChanges(input, { place: optionalTranslation(line(200)), note: readNote });
  return inTransaction(ctx, async (tx) => {
    const { event, date } = await lockDate(tx, dateId);
    if (!date.scheduleId) throw eventErrors.DATE_IS_CANCELLED();
    if (event.cancelledAt) throw eventErrors.EVENT_IS_CANCELLED();
    const details = { day: date.day, reach };
    const dates = await inRuleOrder(tx, event.id);
    if (reach === 'one' && dates.length > 1) {
      const after = { ...date, ...timingOn(schedule.day, schedule), ...words };
      after.isException ||= !isSameTiming(date, after) || !isSameText(date.place, after.place);
      await tx.db.save(EventDate, after);
      await announce(tx, { event, moved: [{ before: date, after }], cancelled: [] }, details);
      return event;
    }
    const anchor = reach === 'all' ? await firstToCome(tx, dates) : date;
    const position = dates.findIndex(({ id }) => id === anchor.id);
    const rule = await startingAfter(tx, schedule, dates[position - 1], reach);
    const { place = anchor.place, note } = words;
    const reached = dates.slice(position).map((each) => (note && each.id === anchor.id ? { ...each, note } : each));
    await announce(tx, { event, ...(await replaceRule(tx, reached, { ...rule, place }, note ?? BLANK)) }, details);
    return event;
  });
}

/** The first date reached stays on the calendar, marked as cancelled. Those after it leave the calendar. */
export function cancelDates(
  ctx: Context,
  dateId: string,
  reach: Reach,
  reason?: GivenTranslation,
): Promise<ChurchEvent> {
  const { note } = readFields({ note: reason }, { note: readNote });
  return inTransaction(ctx, async (tx) => {
    const { event, date } = await lockDate(tx, dateId);
    if (!date.scheduleId) throw eventErrors.DATE_IS_CANCELLED();
    const dates = await inRuleOrder(tx, event.id);
    const anchor = reach === 'all' ? await firstToCome(tx, dates) : date;
    const reached = reach === 'one' ? [date] : dates.filter(({ ruleDay }) => ruleDay >= anchor.ruleDay);
    if (reach !== 'one') {
      await tx.db.update(EventDate, { eventId: event.id, ruleDay: MoreThan(anchor.ruleDay) }, { scheduleId: null });
      await endRules(tx, event.id, anchor.ruleDay);
    }
    if (reach === 'all' || reached.length === dates.length) {
      event.cancelledAt ??= tx.now;
      await tx.db.update(ChurchEvent, { id: event.id }, { cancelledAt: event.cancelledAt });
    }
    await announce(tx, { event, moved: [], cancelled: await callOff(tx, reached, note) }, { day: anchor.day, reach });
    return event;
  });
}

export function cancelEvent(ctx: Context, id: string, reason?: GivenTranslation): Promise<ChurchEvent> {
  return inTransaction(ctx, async (tx) => {
    await lockEvent(tx, id);
    return cancelDates(tx, found((await datesOfEvent(tx, id))[0]).id, 'all', reason);
  });
}

/** Puts a cancelled date back. Those who had signed up were told that it was off, so they sign up afresh. */
export function restoreDate(ctx: Context, dateId: string): Promise<ChurchEvent> {
  return inTransaction(ctx, async (tx) => {
    const { event, date } = await lockDate(tx, dateId);
    if (!date.scheduleId) throw eventErrors.DATE_IS_CANCELLED();
    if (date.cancelledAt) await tx.db.update(EventDate, { id: dateId }, { cancelledAt: null, note: BLANK });
    await tx.db.update(ChurchEvent, { id: event.id }, { cancelledAt: null });
    await announce(tx, { event, moved: [], cancelled: [] }, { day: date.day, reach: 'one' });
    return { ...event, cancelledAt: null };
  });
}
