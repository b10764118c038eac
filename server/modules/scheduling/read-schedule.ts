import { clockTime, day, optional, readFields, required, type Validator } from '#platform/input.ts';
import { addDays, daysBetween } from '#platform/time/days.ts';
import { schedulingErrors as errors } from './errors.ts';
import type { Change } from './plan-change.ts';
import { isLastOfMonth, repeatFrom, type Repeat, type Rule } from './recurrence.ts';
import type { Timing } from './timing.ts';

const LONGEST_DAYS = 62;
const YEARS = { min: 1990, max: 2099 };

export type Schedule = Timing & Rule;

export interface GivenSchedule {
  day: string;
  endDay?: string | null;
  startTime?: string | null;
  endTime?: string | null;
  repeat?: Repeat | null;
  until?: string | null;
}

function likelyDay(given: string | null | undefined): string {
  const read = day(given);
  const year = Number(read.slice(0, 4));
  if (year < YEARS.min || year > YEARS.max) throw errors.EVENT_YEAR_OUT_OF_RANGE(undefined, YEARS);
  return read;
}

function anHourAfter(time: string): string {
  return time >= '23' ? '23:59' : `${String(Number(time.slice(0, 2)) + 1).padStart(2, '0')}${time.slice(2)}`;
}

export const readSchedule: Validator<GivenSchedule | null | undefined, Schedule> = (given) => {
  const input = required(given);
  const read = readFields(input, {
    day: likelyDay,
    endDay: optional(likelyDay),
    startTime: input.endTime?.trim() ? clockTime : optional(clockTime),
    endTime: optional(clockTime),
    until: optional(likelyDay),
  });
  const { startTime } = read;
  const endDay = read.endDay ?? read.day;
  const endTime = startTime && (read.endTime ?? anHourAfter(startTime));
  if (endDay < read.day) throw errors.EVENT_ENDS_BEFORE_START('endDay');
  if (endDay === read.day && startTime && endTime && endTime < startTime) {
    throw errors.EVENT_ENDS_BEFORE_START('endTime');
  }
  if (daysBetween(read.day, addDays(endDay, 1)) > LONGEST_DAYS) {
    throw errors.EVENT_TOO_LONG('endDay', { days: LONGEST_DAYS });
  }
  const repeat = repeatFrom(read.day, input.repeat ?? 'once');
  if (repeat === 'monthlyLast' && !isLastOfMonth(read.day)) throw errors.NOT_LAST_OF_MONTH('repeat');
  const until = repeat === 'once' ? read.day : read.until;
  if (until && until < read.day) throw errors.REPEAT_ENDS_BEFORE_START('until');
  return { day: read.day, endDay, startTime, endTime, repeat, until };
};

/** A form sends every field. The repeat and the end count as a change only where they differ from `series`. */
export function readScheduleChange(
  given: GivenSchedule,
  opened: Timing,
  series: Rule,
  lastDay: string | null,
): Pick<Change, 'timing' | 'repeat' | 'until'> {
  const repeats = series.repeat !== 'once' && (given.repeat ?? 'once') !== 'once';
  const keepsEnd = repeats && [series.until, lastDay].includes(given.until || null);
  // A date that was moved by itself need not fit the pattern that it leaves unchanged.
  const keepsPattern = repeats && given.repeat === series.repeat && given.day === opened.day;
  const schedule = { ...given, ...(keepsEnd && { until: null }), ...(keepsPattern && { repeat: 'weekly' as const }) };
  const { repeat, until, ...timing } = readFields({ schedule }, { schedule: readSchedule }).schedule;
  // A monthly date that is moved to a fifth weekday reads as `monthlyLast`, yet no new way to repeat was chosen.
  const isNewRepeat = ![given.repeat, repeat].includes(series.repeat);
  return { timing, ...(isNewRepeat && { repeat }), ...(!keepsEnd && { until }) };
}
