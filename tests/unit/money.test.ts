import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { allocate, sum } from '#platform/money/cents.ts';
import { centsIn, formatDollars, plainDollars } from '#platform/money/dollars.ts';

const anyCents = fc.integer({ min: -99_999_999_999, max: 99_999_999_999 });

test.each([
  ['$1,000', 100_000],
  ['20.5', 2050],
  [' $ 20 ', 2000],
  ['.5', 50],
  ['20.', 2000],
  ['20,50', 2050],
  ['1.234,56', 123_456],
  ['1\u00a0234,56', 123_456],
  ['US$19.99', 1999],
  ['20 dólares', 2000],
  ['２０', 2000],
  ['-$5', -500],
  ['$-5.10', -510],
  ['($1,250.00)', -125_000],
  ['-0', 0],
])('%j is %i cents', (typed, cents) => {
  expect(centsIn(typed)).toBe(cents);
});

test.each(['', '$', '.', '-', '1.000', '0,500', '12.345', '1,00,000', '1e3', '20 30', '5$5', '--5', '9'.repeat(20)])(
  '%j is no clear amount',
  (typed) => {
    expect(centsIn(typed)).toBeUndefined();
  },
);

test('an amount is written as Intl writes it, and reads back the same in every style', async () => {
  await fc.assert(
    fc.property(anyCents, (cents) => {
      expect(formatDollars(cents)).toBe((cents / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD' }));
      const written = [plainDollars(cents), formatDollars(cents), formatDollars(cents, 'short')];
      expect(written.map(centsIn)).toEqual([cents, cents, cents]);
    }),
    { seed: 1 },
  );
});

test('a split loses no cent, and no share is a cent or more from its exact part', async () => {
  const weights = fc.array(fc.nat(99_999_999), { minLength: 1, maxLength: 8 }).filter((each) => sum(each) > 0);
  await fc.assert(
    fc.property(fc.integer({ min: -99_999_999, max: 99_999_999 }), weights, (cents, parts) => {
      const shares = allocate(cents, parts);
      expect(sum(shares)).toBe(cents);
      shares.forEach((share, index) => expect(Math.abs(share - (cents * parts[index]) / sum(parts))).toBeLessThan(1));
    }),
    { seed: 2 },
  );
  expect(allocate(100, [1000, 1000, 1000])).toEqual([34, 33, 33]);
});
