import { JsonContains } from 'typeorm';
import {
  cancelled,
  checkCoinciding,
  churchClock,
  endSeries,
  hasEnded,
  isMoved,
  NO_CHANGE,
  planChangeNow,
  previewOf,
  readScheduleChange,
  restored,
  saveDates,
  savePlan,
  timetableOf,
  type GivenSchedule,
  type Plan,
  type Preview,
  type Reach,
} from '#modules/scheduling';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { checkVersion, saveEdit } from '#platform/database/editing.ts';
import { commonErrors, found } from '#platform/errors.ts';
import { isId, line, readChanges, readFields } from '#platform/input.ts';
import { BLANK, optionalTranslation, type GivenTranslation, type Translation } from '#platform/text/translation.ts';
import { EVENT_CALENDAR, EventDate, EventSeries } from '../entities/event-date.ts';
import { ChurchEvent } from '../entities/event.ts';
import { eventErrors } from '../errors.ts';
import { hooksOf, type DatesChange } from '../kinds.ts';
import { datesOfEvent, loadDate, lockDate } from '../queries/dates.ts';
import { eventOf, lockEvent } from '../queries/events.ts';
import type { Occasion } from '../rsvp-terms.ts';
import { markChanged } from './plan-dates.ts';

interface GivenChange {
  schedule: GivenSchedule;
  place?: GivenTranslation;
  note?: GivenTranslation;
}

const readNote = optionalTranslation(line(300));
const WORDING = { place: optionalTranslation(line(200)), note: readNote };

/** Returns those that were not cancelled already. */
async function callOff(tx: Context, dates: EventDate[], reason: Translation): Promise<EventDate[]> {
  const off = dates.filter(({ cancelledAt }) => !cancelledAt).map((date) => cancelled(date, reason, tx.now));
  await saveDates(tx, EVENT_CALENDAR, off);
  return off;
}

async function recordChange(
  tx: Context,
  { event, date }: Occasion,
  reach: Reach,
  change: Partial<DatesChange>,
): Promise<void> {
  await markChanged(tx, event.id);
  await hooksOf(tx, event).datesChanged?.(tx, { event, moved: [], cancelled: [], restored: [], ...change });
  await audit(tx, event.title, { day: date.day, reach });
}

async function planDates(
  ctx: Context,
  { event, date }: Occasion,
  reach: Reach,
  input: GivenChange,
): Promise<Plan<EventDate>> {
  if (!date.seriesId) throw eventErrors.DATE_IS_CANCELLED();
  if (event.cancelledAt) throw eventErrors.EVENT_IS_CANCELLED();
  const table = await timetableOf(ctx, EVENT_CALENDAR, event.id);
  const given = reach === 'one' ? { ...input.schedule, repeat: null, until: null } : input.schedule;
  const series = found(table.series.find(({ id }) => id === date.seriesId));
  return planChangeNow(ctx, EVENT_CALENDAR, table, {
    id: date.id,
    // An event's only date takes its rule along.
    reach: table.dates.length === 1 ? 'following' : reach,
    ...readScheduleChange(given, date, series, found(table.series.at(-1)).until),
    ...readChanges(input, WORDING),
  });
}

export function previewDates(ctx: Context, dateId: string, reach: Reach, input: GivenChange): Promise<Preview> {
  return previewOf(ctx, async () => {
    const date = found(isId(dateId) ? await loadDate(ctx, dateId) : null);
    const event = await eventOf(ctx, date);
    const [plan, clock] = [await planDates(ctx, { event, date }, reach, input), await churchClock(ctx)];
    const news = [...plan.moves.filter(isMoved).map(({ after }) => after), ...plan.dropped];
    const ids = news.flatMap((each) => (each.cancelledAt || hasEnded(each, clock) ? [] : each.id));
    return { plan, notified: ids.length > 0 ? ((await hooksOf(ctx, event).audience?.(ctx, event, ids)) ?? []) : [] };
  });
}

export function changeDates(
  ctx: Context,
  dateId: string,
  reach: Reach,
  input: GivenChange,
  version?: number | null,
): Promise<ChurchEvent> {
  return inTransaction(ctx, async (tx) => {
    const occasion = await lockDate(tx, dateId);
    checkVersion(occasion.date, version);
    const plan = await planDates(tx, occasion, reach, input);
    await savePlan(tx, EVENT_CALENDAR, occasion.event.id, plan);
    const dropped = plan.dropped.map((date) => ({ ...date, seriesId: null }));
    const change = { moved: plan.moves.filter(isMoved), cancelled: await callOff(tx, dropped, BLANK) };
    await recordChange(tx, occasion, reach, change);
    return occasion.event;
  });
}

/**
 * A translation, of which nobody is told. A place is reworded on every series and date of the event that has it, since
 * a date follows its series only while their places read the same.
 */
export async function rewordDates(
  tx: Context,
  row: EventDate | EventSeries,
  input: Omit<GivenChange, 'schedule'>,
): Promise<void> {
  const { place, note } = readChanges(input, WORDING);
  const { id, eventId } = row;
  const event = await lockEvent(tx, eventId);
  if (note) await saveEdit<EventDate>(tx, EventDate, { id, version: (row as EventDate).version, changes: { note } });
  if (place) {
    const there = { eventId, place: JsonContains({ en: row.place.en, es: row.place.es }) };
    const series = await tx.db.update(EventSeries, there, { place });
    const dates = await tx.db.update(EventDate, there, { place, version: () => 'version + 1' });
    if (!series.affected && !dates.affected) throw commonErrors.EDIT_CONFLICT(undefined, { version: event.version });
  }
  await markChanged(tx, eventId);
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
    if (!date.seriesId) throw eventErrors.DATE_IS_CANCELLED();
    const [{ dates }, clock] = [await timetableOf(tx, EVENT_CALENDAR, event.id), await churchClock(tx)];
    const first = reach === 'all' ? found(dates.find((each) => !hasEnded(each, clock)) ?? dates.at(-1)) : date;
    const rest = reach === 'one' ? [date] : dates.filter(({ ruleDay }) => ruleDay >= first.ruleDay);
    // After a date that was postponed come some that took place, and those stand.
    const held = hasEnded(first, clock) ? [] : rest.filter((each) => hasEnded(each, clock));
    const reached = rest.filter((each) => !held.includes(each));
    const off = await callOff(tx, reached, note);
    if (reach !== 'one') await endSeries(tx, EVENT_CALENDAR, event.id, (held.at(-1) ?? first).ruleDay);
    if (reach === 'all' || reached.length === dates.length) {
      event.cancelledAt ??= tx.now;
      await tx.db.update(ChurchEvent, { id: event.id }, { cancelledAt: event.cancelledAt });
    }
    await recordChange(tx, { event, date: first }, reach, { cancelled: off });
    return event;
  });
}

export function cancelEvent(ctx: Context, id: string, reason?: GivenTranslation): Promise<ChurchEvent> {
  return inTransaction(ctx, async (tx) => {
    await lockEvent(tx, id);
    return cancelDates(tx, found((await datesOfEvent(tx, id))[0]).id, 'all', reason);
  });
}

/** Puts a cancelled date back, with its note, and tells those who were told that it was off. */
export function restoreDate(ctx: Context, dateId: string): Promise<ChurchEvent> {
  return inTransaction(ctx, async (tx) => {
    const { event, date } = await lockDate(tx, dateId);
    if (!date.seriesId) throw eventErrors.DATE_IS_CANCELLED();
    const back = date.cancelledAt ? [restored(date)] : [];
    const { dates } = await timetableOf(tx, EVENT_CALENDAR, event.id);
    checkCoinciding(dates, { ...NO_CHANGE, moves: back.map((after) => ({ before: date, after })) }, tx.language);
    await saveDates(tx, EVENT_CALENDAR, back);
    await tx.db.update(ChurchEvent, { id: event.id }, { cancelledAt: null });
    await recordChange(tx, { event, date }, 'one', { restored: back });
    return { ...event, cancelledAt: null };
  });
}
