import { Temporal } from 'temporal-polyfill';
import { weekdayOf } from '#platform/time/days.ts';
import { isLastOfMonth, weekOfMonth } from './recurrence.ts';

const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'];

export const weekdayCode = (day: string): string => WEEKDAYS[weekdayOf(day)] ?? '';

/** `2027-03-14T02:00:00` as iCalendar writes it. */
export const compact = (text: string): string => text.replace(/[-:]|\.\d+/g, '');

/** One change of the clocks, repeated yearly through `last`. */
interface Observance {
  lines: string[];
  rule: string;
  firstStart: string;
  last: Temporal.ZonedDateTime;
}

function observanceAt(change: Temporal.ZonedDateTime): Observance {
  const before = change.subtract({ seconds: 1 });
  const start = before.toPlainDateTime().add({ seconds: 1 }).toString();
  const day = start.slice(0, 10);
  const kind = change.offsetNanoseconds > before.offsetNanoseconds ? 'DAYLIGHT' : 'STANDARD';
  const offsets = [`TZOFFSETFROM:${before.offset.replace(':', '')}`, `TZOFFSETTO:${change.offset.replace(':', '')}`];
  const week = isLastOfMonth(day) ? -1 : weekOfMonth(day);
  const rule = `RRULE:FREQ=YEARLY;BYMONTH=${Number(day.slice(5, 7))};BYDAY=${week}${weekdayCode(day)}`;
  return { lines: [kind, ...offsets], rule, firstStart: compact(start), last: change };
}

const patternOf = ({ lines, rule, firstStart }: Observance): string => [lines, rule, firstStart.slice(8)].join();

/** A VTIMEZONE from the runtime's own zone data. The rules still in force in `lastYear` are left without an end. */
export function timeZoneComponent(timeZone: string, firstYear: number, lastYear: number): string {
  const opening = Temporal.ZonedDateTime.from({ timeZone, year: firstYear, month: 1, day: 1 });
  const observances: Observance[] = [];
  let change = opening.getTimeZoneTransition('next');
  for (; change && change.year <= lastYear; change = change.getTimeZoneTransition('next')) {
    const next = observanceAt(change);
    const run = observances.find(
      (each) => patternOf(each) === patternOf(next) && each.last.year === next.last.year - 1,
    );
    if (run) run.last = change;
    else observances.push(next);
  }
  const offset = opening.offset.replace(':', '');
  const fixed = [`DTSTART:${firstYear}0101T000000`, `TZOFFSETFROM:${offset}`, `TZOFFSETTO:${offset}`];
  const changes = observances.flatMap(({ lines: [kind, ...offsets], rule, firstStart, last }) => {
    const end = last.year < lastYear ? `;UNTIL=${compact(last.toInstant().toString())}` : '';
    return [`BEGIN:${kind}`, `DTSTART:${firstStart}`, ...offsets, rule + end, `END:${kind}`];
  });
  const body = changes.length > 0 ? changes : ['BEGIN:STANDARD', ...fixed, 'END:STANDARD'];
  return ['BEGIN:VTIMEZONE', `TZID:${timeZone}`, ...body, 'END:VTIMEZONE', ''].join('\r\n');
}
