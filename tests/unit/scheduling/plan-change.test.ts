import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '#platform/errors.ts';
import { BLANK } from '#platform/text/translation.ts';
import { addDays, daysBetween, weekdayOf } from '#platform/time/days.ts';
import { planChange } from '#server/modules/scheduling/plan-change.ts';
import { cancelled, newOccurrence } from '#server/modules/scheduling/plan.ts';
import { readScheduleChange } from '#server/modules/scheduling/read-schedule.ts';
import { daysOfRule } from '#server/modules/scheduling/recurrence.ts';
import { isSameTiming } from '#server/modules/scheduling/timing.ts';

const SETTING = { clock: { today: '2026-11-01', time: '10:00' }, through: '2028-01-01', language: 'en' };
const words = (en) => ({ en, es: '' });

function timetable(repeat, until) {
  const hours = { day: '2027-01-06', endDay: '2027-01-06', startTime: '19:00', endTime: '21:00' };
  const series = { ...hours, id: 'first', repeat, until, place: BLANK, plannedThrough: SETTING.through };
  const row = (day) => ({ ...newOccurrence(series, day), id: day, note: BLANK, cancelledAt: null });
  return { series: [series], dates: daysOfRule(series, SETTING.through).map(row) };
}

/** As the form sends it: the rule as it stands, with a new day or time. */
function plan(table, opened, { reach, days, time, words: typed }, setting = SETTING) {
  const series = table.series.find(({ id }) => id === opened.seriesId);
  const rule = reach === 'one' ? {} : { repeat: series.repeat, until: series.until };
  const given = { ...rule, day: addDays(opened.day, days), startTime: time ?? opened.startTime, endTime: '21:00' };
  const change = readScheduleChange(given, opened, series, table.series.at(-1).until);
  const own = typed && reach === 'one' ? { place: words(typed), note: words(typed) } : {};
  return planChange(table, { ...change, ...own, id: opened.id, reach }, setting);
}

function saved({ series, dates }, { series: changed, removedSeries, moves }) {
  const untouched = series.filter(({ id }) => ![...changed, ...removedSeries].some((each) => each.id === id));
  return {
    series: [...untouched, ...changed].sort((a, b) => a.day.localeCompare(b.day)),
    dates: dates.map((date) => moves.find(({ before }) => before === date)?.after ?? date),
  };
}

const edit = fc.record({
  index: fc.nat(5),
  reach: fc.constantFrom('one', 'following', 'all', 'cancel'),
  days: fc.oneof(fc.constant(0), fc.integer({ min: -6, max: 9 })),
  time: fc.constantFrom(undefined, '18:00', '18:30'),
  words: fc.constantFrom(undefined, 'Park', 'Hall'),
});

const monthOf = ({ ruleDay }) => ruleDay.slice(0, 4) * 12 + Number(ruleDay.slice(5, 7));
const monthsMoved = (was, now) => monthOf(now) - monthOf(was);

function expectTheRule(before, after, opened, { reach, days, time }, repeat) {
  const index = before.dates.indexOf(opened);
  expect(after.dates[index]).toMatchObject({ day: addDays(opened.day, days), startTime: time ?? opened.startTime });
  const shift = daysBetween(opened.ruleDay, after.dates[index].ruleDay);
  before.dates.forEach((was, place) => {
    const now = after.dates[place];
    if (was === opened) return expect(now.cancelledAt).toBe(was.cancelledAt);
    if (reach === 'one' || (reach === 'following' && place < index)) return expect(now).toBe(was);
    expect([now.cancelledAt, now.place, now.note]).toEqual([was.cancelledAt, was.place, was.note]);
    if (repeat === 'monthly') expect(monthsMoved(was, now)).toBe(monthsMoved(opened, after.dates[index]));
    else if (was.seriesId === opened.seriesId) expect(daysBetween(was.ruleDay, now.ruleDay)).toBe(shift);
    if (days === 0) expect(now.day).toBe(was.day);
    if (was.day !== was.ruleDay) expect(weekdayOf(now.day)).toBe(weekdayOf(was.day));
  });
  // The feed is written from the rules, so they must give exactly these dates.
  expect(after.series.flatMap((each) => daysOfRule(each, '2030-01-01'))).toEqual(
    after.dates.map((each) => each.ruleDay),
  );
}

test.each([
  ['weekly', '2027-02-10'],
  ['everyOtherWeek', '2027-03-20'],
  ['monthly', '2027-06-30'],
])(
  'through any edits of a %s series, each date keeps its week, cancellation, place and note',
  async (repeat, until) => {
    let applied = 0;
    await fc.assert(
      fc.property(fc.array(edit, { maxLength: 8 }), (edits) => {
        let table = timetable(repeat, until);
        for (const each of edits) {
          const opened = table.dates[each.index];
          if (each.reach === 'cancel') {
            table.dates[each.index] = cancelled(opened, words('Rain'), new Date(0));
            continue;
          }
          let planned;
          try {
            planned = plan(table, opened, each);
          } catch (error) {
            if (!(error instanceof UserError)) throw error;
            expect(['OVERLAPS_EARLIER_DATES', 'NOT_LAST_OF_MONTH', 'DATES_COINCIDE']).toContain(error.problems[0].code);
            continue;
          }
          expect([planned.added, planned.dropped]).toEqual([[], []]);
          const after = saved(table, planned);
          expectTheRule(table, after, opened, each, repeat);
          table = after;
          applied += 1;
        }
      }),
      { seed: 16, numRuns: 300 },
    );
    expect(applied).toBeGreaterThan(500);
  },
);

function daysAfter(repeat, until, edits) {
  let table = timetable(repeat, until);
  for (const [index, reach, days] of edits) table = saved(table, plan(table, table.dates[index], { reach, days }));
  return table.dates.map(({ day }) => day);
}

test.each([
  ['weekly', '2027-02-10', 7],
  ['everyOtherWeek', '2027-03-20', 14],
])('a new weekday for all of a %s series leaves no gap, however it was split', async (repeat, until, step) => {
  const days = fc.integer({ min: -6, max: 6 }).filter(Boolean);
  const splits = fc.array(fc.tuple(fc.nat(5), fc.constant('following'), days), { maxLength: 1 });
  await fc.assert(
    fc.property(days, splits, fc.nat(5), days, (first, earlier, index, last) => {
      const after = daysAfter(repeat, until, [[0, 'all', first], ...earlier, [index, 'all', last]]);
      expect(after.slice(1).map((day, place) => daysBetween(after[place], day))).toEqual(Array(5).fill(step));
    }),
    { seed: 16, numRuns: 300 },
  );
});

test.each([
  ['a week', 7, 1, '01-07 01-14 01-21 02-04'],
  ['six days', 6, 2, '01-07 01-14 01-21 02-04'],
  ['a week, and back', 7, -7, '01-06 01-13 01-20 01-27'],
  ['a week, and another', 7, 7, '01-13 01-20 01-27 02-10'],
])('a date postponed by %s moves the others only as far as is typed', (_, alone, withAll, expected) => {
  const days = daysAfter('weekly', '2027-01-27', [
    [3, 'one', alone],
    [3, 'all', withAll],
  ]);
  expect(days.map((day) => day.slice(5)).join(' ')).toBe(expected);
});

test.each([
  ['weekly', '2027-02-10', 2],
  ['monthly', '2027-06-30', 9],
])(
  'as time passes, no edit of a coming %s date changes one that is over, or makes one so',
  async (repeat, until, pace) => {
    const steps = fc.array(fc.tuple(edit, fc.nat(pace * 3), fc.nat(25)), { minLength: 4, maxLength: 8 });
    await fc.assert(
      fc.property(steps, (edits) => {
        let [table, today] = [timetable(repeat, until), '2027-01-04'];
        for (const [each, wait, postponed] of edits) {
          today = addDays(today, wait);
          const clock = { today, time: '21:30' };
          const opened = table.dates[each.index];
          if (opened.day <= today) continue;
          const typed = each.reach === 'cancel' ? { reach: 'one', days: postponed } : each;
          let planned;
          try {
            planned = plan(table, opened, typed, { ...SETTING, clock });
          } catch (error) {
            expect(error.problems[0].code).toMatch(/OVERLAPS|LAST_OF_MONTH|COINCIDE/);
            continue;
          }
          expect([planned.added, planned.dropped]).toEqual([[], []]);
          for (const { before, after } of planned.moves) {
            if (before === opened) expect(after.day).toBe(addDays(opened.day, typed.days));
            else if (before.day <= today || after.day <= today) expect(isSameTiming(before, after)).toBe(true);
          }
          table = saved(table, planned);
          expect(table.series.flatMap((rule) => daysOfRule(rule, '2030-01-01'))).toEqual(
            table.dates.map(({ ruleDay }) => ruleDay),
          );
        }
      }),
      { seed: 16, numRuns: 300 },
    );
  },
);

test('a move to a fifth weekday is no new way to repeat, so it cancels no date', () => {
  const first = timetable('monthly', '2027-06-30');
  const table = saved(first, plan(first, first.dates[2], { reach: 'following', days: -3 }));
  // February now has two dates, and only one last Monday.
  expect(() => plan(table, table.dates[3], { reach: 'all', days: 1 })).toThrow(UserError);
});
