import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDay } from '#shared/day-words.ts';

const AS_INTL_ASKS = {
  full: { dateStyle: 'full' },
  long: { dateStyle: 'long' },
  short: { dateStyle: 'medium' },
  near: { weekday: 'long', month: 'long', day: 'numeric' },
  monthDay: { month: 'long', day: 'numeric' },
  shortMonthDay: { month: 'short', day: 'numeric' },
  monthYear: { month: 'long', year: 'numeric' },
  month: { month: 'long' },
  shortMonth: { month: 'short' },
  weekday: { weekday: 'long' },
  shortWeekday: { weekday: 'short' },
};

const dates = fc.date({ min: new Date('1900-01-01'), max: new Date('2100-01-01'), noInvalidDate: true });

test.each(Object.entries(AS_INTL_ASKS))('a day in the %s style reads as Intl writes it', async (style, options) => {
  for (const language of ['en', 'es']) {
    const intl = new Intl.DateTimeFormat(`${language}-US`, { ...options, timeZone: 'UTC' });
    await fc.assert(
      fc.property(dates, (date) => {
        const withThreeLetters = intl.format(date).replace(/\bsept\b/, 'sep');
        expect(formatDay(date.toISOString().slice(0, 10), language, style)).toBe(withThreeLetters);
      }),
    );
  }
});

test('what is not yet a day is left as it was typed', () => {
  expect(['', '2027-13-01', '2027-0'].map((typed) => formatDay(typed, 'es'))).toEqual(['', '2027-13-01', '2027-0']);
});
