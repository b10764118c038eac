import { clockTime, day, optional, readFields, required, type Validator } from '#platform/input.ts';
import { addDays, daysBetween } from '#platform/time/days.ts';
import { eventErrors } from '../errors.ts';
import type { ScheduleInput } from '../graphql/event-inputs.ts';
import { isLastOfMonth, weekOfMonth, type Rule } from '../recurrence.ts';
import type { Timing } from '../timing.ts';

const LONGEST_DAYS = 62;
const YEARS = { min: 1990, max: 2099 };

export type Schedule = Timing & Rule;

function eventDay(given: string | null | undefined): string {
  const read = day(given);
  const year = Number(read.slice(0, 4));
  if (year < YEARS.min || year > YEARS.max) throw eventErrors.EVENT_YEAR_OUT_OF_RANGE(undefined, YEARS);
  return read;
}

function anHourAfter(time: string): string {
  return time >= '23' ? '23:59' : `${String(Number(time.slice(0, 2)) + 1).padStart(2, '0')}${time.slice(2)}`;
}

export const readSchedule: Validator<ScheduleInput | null | undefined, Schedule> = (given) => {
  const input = required(given);
  const read = readFields(input, {
    day: eventDay,
    endDay: optional(eventDay),
    startTime: input.endTime?.trim() ? clockTime : optional(clockTime),
    endTime: optional(clockTime),
    until: optional(eventDay),
  });
  const { startTime } = read;
  const endDay = read.endDay ?? read.day;
  const endTime = startTime && (read.endTime ?? anHourAfter(startTime));
  if (endDay < read.day) throw eventErrors.EVENT_ENDS_BEFORE_START('endDay');
  if (endDay === read.day && startTime && endTime && endTime < startTime) {
    throw eventErrors.EVENT_ENDS_BEFORE_START('endTime');
  }
  if (daysBetween(read.day, addDays(endDay, 1)) > LONGEST_DAYS) {
    throw eventErrors.EVENT_TOO_LONG('endDay', { days: LONGEST_DAYS });
  }
  // Most months have no fifth Friday, and whoever picks one means the last.
  const repeat = input.repeat === 'monthly' && weekOfMonth(read.day) === 5 ? 'monthlyLast' : (input.repeat ?? 'once');
  if (repeat === 'monthlyLast' && !isLastOfMonth(read.day)) throw eventErrors.NOT_LAST_OF_MONTH('repeat');
  const until = repeat === 'once' ? read.day : read.until;
  if (until && until < read.day) throw eventErrors.REPEAT_ENDS_BEFORE_START('until');
  return { day: read.day, endDay, startTime, endTime, repeat, until };
};
