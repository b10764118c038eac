import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, weekdayFrom } from '#platform/time/days.ts';
import { daysOfRule } from '#server/modules/scheduling/recurrence.ts';

const DAY_MS = 86_400_000;

/** Walks the calendar a day at a time, counting each month's days of that weekday. */
function byWalking({ weekday, weeksOfMonth }, first, weeks) {
  const start = Date.parse(first);
  const days = [];
  let seen = 0;
  for (let at = Date.parse(`${first.slice(0, 8)}01`); at < start + weeks * 7 * DAY_MS; at += DAY_MS) {
    const date = new Date(at);
    if (date.getUTCDate() === 1) seen = 0;
    if (date.getUTCDay() !== weekday) continue;
    seen += 1;
    if (at >= start && (weeksOfMonth.length === 0 || weeksOfMonth.includes(seen)))
      days.push(date.toISOString().slice(0, 10));
  }
  return days;
}

test('the usual days are those that a walk through the calendar finds', async () => {
  const schedule = fc.record({ weekday: fc.nat(6), weeksOfMonth: fc.subarray([1, 2, 3, 4, 5]) });
  const day = fc.nat(40_000).map((days) => new Date(days * DAY_MS).toISOString().slice(0, 10));
  await fc.assert(
    fc.property(schedule, day, (given, first) => {
      const rule = { ...given, day: weekdayFrom(first, given.weekday), repeat: 'weekly', until: null };
      expect(daysOfRule(rule, addDays(first, 13 * 7 - 1))).toEqual(byWalking(given, first, 13));
    }),
    { seed: 8 },
  );
});
