import ical, { ICalCalendarMethod, ICalEventStatus, type ICalEventData } from 'ical-generator';
import { Temporal } from 'temporal-polyfill';
import { churchDetails, oneLineAddress, type Church } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { linkTo, type Language } from '#platform/text/locale.ts';
import { inLanguage, type Translation } from '#platform/text/translation.ts';
import { addDays } from '#platform/time/days.ts';
import { instantOf } from '#platform/time/wall-clock.ts';
import type { EventDate } from '../entities/event-date.ts';
import type { EventSchedule } from '../entities/event-schedule.ts';
import type { ChurchEvent } from '../entities/event.ts';
import { placeOf } from '../queries/dates.ts';
import { eventPath } from '../queries/events.ts';
import { weekOfMonth, type Repeat } from '../recurrence.ts';
import { plainDescription } from '../summary.ts';
import { endOf, startOf, type Timing } from '../timing.ts';
import { compact, timeZoneComponent, weekdayCode } from './time-zone.ts';

export interface FeedContext {
  church: Church;
  language: Language;
  publicUrl: string;
}

const RULES: Record<Exclude<Repeat, 'once'>, (day: string) => string> = {
  weekly: (day) => `FREQ=WEEKLY;BYDAY=${weekdayCode(day)}`,
  everyOtherWeek: (day) => `FREQ=WEEKLY;INTERVAL=2;BYDAY=${weekdayCode(day)}`,
  monthly: (day) => `FREQ=MONTHLY;BYDAY=${weekOfMonth(day)}${weekdayCode(day)}`,
  monthlyLast: (day) => `FREQ=MONTHLY;BYDAY=-1${weekdayCode(day)}`,
};

export async function feedContext(ctx: Context, language: Language): Promise<FeedContext> {
  return { church: await churchDetails(ctx), language, publicUrl: ctx.config.publicUrl };
}

/** The library would read a Date by this machine's clock. */
function zoned(instant: Date, timeZone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(instant.getTime()).toZonedDateTimeISO(timeZone);
}

function timesOf(timing: Timing, timeZone: string): Pick<ICalEventData, 'start' | 'end' | 'allDay' | 'timezone'> {
  if (!timing.startTime) return { allDay: true, start: new Date(timing.day), end: new Date(addDays(timing.endDay, 1)) };
  const [start, end] = [startOf(timing, timeZone), endOf(timing, timeZone)];
  return { timezone: timeZone, start: zoned(start, timeZone), end: zoned(end, timeZone) };
}

function entry(
  { church, language, publicUrl }: FeedContext,
  event: ChurchEvent,
  row: Timing & { id: string; place: Translation },
  date?: EventDate,
): ICalEventData {
  const url = linkTo(publicUrl, eventPath(event, date), language);
  const note = date && inLanguage(date.note, language);
  return {
    ...timesOf(row, church.timeZone),
    id: row.id,
    // The church's address and time zone are part of every entry.
    sequence: event.sequence + church.version - 1,
    stamp: event.changedAt,
    summary: inLanguage(event.title, language),
    description: [note, plainDescription(event, language), url].filter(Boolean).join('\n\n'),
    location: inLanguage(placeOf(event, row), language) || `${church.name}, ${oneLineAddress(church)}`,
    url,
    status: date?.cancelledAt ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
  };
}

/** One date by itself. It has the same UID wherever it appears so, and a later copy replaces an earlier one. */
export function dateEntry(feed: FeedContext, event: ChurchEvent, date: EventDate): ICalEventData {
  return entry(feed, event, date, date);
}

/** `apart` is the run's dates that are cancelled, changed or have a note. */
export function runEntries(
  feed: FeedContext,
  event: ChurchEvent,
  run: EventSchedule,
  apart: EventDate[],
): ICalEventData[] {
  const { repeat, day, startTime, until } = run;
  if (repeat === 'once') return apart.map((date) => dateEntry(feed, event, date));
  const { timeZone } = feed.church;
  const standing = apart.filter(({ cancelledAt }) => !cancelledAt);
  // The library writes a RECURRENCE-ID only with a time, so a changed all-day date leaves its series instead.
  const overriding = standing.filter((date) => startTime && date.startTime);
  const left = apart.filter((date) => !overriding.includes(date));
  const end = until && compact(startTime ? instantOf(until, '23:59', timeZone).toISOString() : until);
  const skipped = left.map(({ ruleDay }) =>
    startTime
      ? `EXDATE;TZID=${timeZone}:${compact(`${ruleDay}T${startTime}:00`)}`
      : `EXDATE;VALUE=DATE:${compact(ruleDay)}`,
  );
  const repeating = [`RRULE:${RULES[repeat](day)}${end ? `;UNTIL=${end}` : ''}`, ...skipped].join('\n');
  const isCalledOff = until === day && apart.length > standing.length;
  return [
    { ...entry(feed, event, run), ...(isCalledOff ? { status: ICalEventStatus.CANCELLED } : { repeating }) },
    ...standing.map((date) => ({
      ...dateEntry(feed, event, date),
      ...(overriding.includes(date) && {
        id: run.id,
        recurrenceId: zoned(startOf({ ...run, day: date.ruleDay }, timeZone), timeZone),
      }),
    })),
  ];
}

const zones = new Map<string, string>();

export function calendarText({ church }: FeedContext, entries: ICalEventData[], now: Date, name?: string): string {
  const calendar = ical({
    prodId: { company: 'First Faith', product: 'Events' },
    method: ICalCalendarMethod.PUBLISH,
    ...(name && { ttl: 3600, x: { 'X-WR-CALNAME': name, 'X-WR-TIMEZONE': church.timeZone } }),
    events: entries,
  });
  const years = entries.flatMap(({ start }) => (start instanceof Temporal.ZonedDateTime ? start.year : []));
  const span = [Math.min(now.getUTCFullYear(), ...years) - 1, now.getUTCFullYear() + 3] as const;
  const key = [church.timeZone, span].join();
  const zone = zones.get(key) ?? timeZoneComponent(church.timeZone, ...span);
  zones.set(key, zone);
  // Given a zone of its own, the library would write each DTSTAMP in local time.
  const text = calendar.toString();
  const own = /^X-WR-[^]*(?=^END:VCALENDAR)/m.exec(text)?.[0] ?? '';
  return `${text.replace(own, '').replace(/^(?=BEGIN:VEVENT|END:VCALENDAR)/m, () => own + zone)}\r\n`;
}
