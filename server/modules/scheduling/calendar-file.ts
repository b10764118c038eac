import ical, { ICalCalendarMethod, ICalEventStatus, type ICalEventData } from 'ical-generator';
import { Temporal } from 'temporal-polyfill';
import type { Attachment } from '#platform/providers/mailer.ts';
import { addDays } from '#platform/time/days.ts';
import { instantOf } from '#platform/time/wall-clock.ts';
import type { Occurrence } from './entities/occurrence.ts';
import type { Series } from './entities/series.ts';
import { weekOfMonth, type Repeat } from './recurrence.ts';
import { compact, timeZoneComponent, weekdayCode } from './time-zone.ts';
import { endOf, startOf, type Timing } from './timing.ts';

/** A calendar replaces an entry with a later copy that has the same `id` and a higher `sequence`. */
export type CalendarEntry = ICalEventData & { isCancelled?: boolean };

const RULES: Record<Exclude<Repeat, 'once'>, (day: string) => string> = {
  weekly: (day) => `FREQ=WEEKLY;BYDAY=${weekdayCode(day)}`,
  everyOtherWeek: (day) => `FREQ=WEEKLY;INTERVAL=2;BYDAY=${weekdayCode(day)}`,
  monthly: (day) => `FREQ=MONTHLY;BYDAY=${weekOfMonth(day)}${weekdayCode(day)}`,
  monthlyLast: (day) => `FREQ=MONTHLY;BYDAY=-1${weekdayCode(day)}`,
};

/** The library would read a Date by this machine's clock. */
function zoned(instant: Date, timeZone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(instant.getTime()).toZonedDateTimeISO(timeZone);
}

export function timesOf(
  timing: Timing,
  timeZone: string,
): Pick<ICalEventData, 'start' | 'end' | 'allDay' | 'timezone'> {
  if (!timing.startTime) return { allDay: true, start: new Date(timing.day), end: new Date(addDays(timing.endDay, 1)) };
  const [start, end] = [startOf(timing, timeZone), endOf(timing, timeZone)];
  return { timezone: timeZone, start: zoned(start, timeZone), end: zoned(end, timeZone) };
}

/** A series as one repeating entry. `apart` is its dates that are cancelled, changed or have a note. */
export function seriesEntries<Row extends Occurrence>(
  series: Series,
  apart: Row[],
  timeZone: string,
  entryOf: (date?: Row) => CalendarEntry,
): CalendarEntry[] {
  const { repeat, day, startTime, until } = series;
  if (repeat === 'once') return apart.map(entryOf);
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
  const isCancelled = until === day && apart.length > standing.length;
  return [
    { ...entryOf(), ...(isCancelled ? { isCancelled } : { repeating }) },
    ...standing.map((date) => ({
      ...entryOf(date),
      ...(overriding.includes(date) && {
        id: series.id,
        recurrenceId: zoned(startOf({ ...series, day: date.ruleDay }, timeZone), timeZone),
      }),
    })),
  ];
}

const zones = new Map<string, string>();

/** With a `name` it is a feed to subscribe to. */
export function calendarText(entries: CalendarEntry[], timeZone: string, now: Date, name?: string): string {
  const calendar = ical({
    prodId: { company: 'First Faith', product: 'Events' },
    method: ICalCalendarMethod.PUBLISH,
    ...(name && { ttl: 3600, x: { 'X-WR-CALNAME': name, 'X-WR-TIMEZONE': timeZone } }),
    events: entries.map(({ isCancelled, ...entry }) => ({
      stamp: now,
      ...entry,
      status: isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    })),
  });
  const years = entries.flatMap(({ start }) => (start instanceof Temporal.ZonedDateTime ? start.year : []));
  const span = [Math.min(now.getUTCFullYear(), ...years) - 1, now.getUTCFullYear() + 3] as const;
  const key = [timeZone, span].join();
  const zone = zones.get(key) ?? timeZoneComponent(timeZone, ...span);
  zones.set(key, zone);
  // Given a zone of its own, the library would write each DTSTAMP in local time.
  const text = calendar.toString();
  const own = /^X-WR-[^]*(?=^END:VCALENDAR)/m.exec(text)?.[0] ?? '';
  return `${text.replace(own, '').replace(/^(?=BEGIN:VEVENT|END:VCALENDAR)/m, () => own + zone)}\r\n`;
}

export function calendarAttachment(name: string, content: string): Attachment {
  return { filename: `${name}.ics`, contentType: 'text/calendar; charset=utf-8; method=PUBLISH', content };
}
