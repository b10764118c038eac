import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { feeToCover } from '#platform/money/fee-cover.ts';

test.each([
  [10_000, { basisPoints: 290, fixedCents: 30, mostCents: null }, 330],
  [10_000, { basisPoints: 220, fixedCents: 30, mostCents: null }, 256],
  [100_000, { basisPoints: 80, fixedCents: 0, mostCents: 500 }, 500],
  [10_000, { basisPoints: 0, fixedCents: 0, mostCents: null }, 0],
])('%i cents at %j needs %i more', (cents, rate, fee) => {
  expect(feeToCover(cents, rate)).toBe(fee);
});

test('the covered fee is the least that leaves the whole gift', async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 100, max: 99_999_999 }),
      fc.nat(1000),
      fc.nat(500),
      (cents, basisPoints, fixedCents) => {
        const leavesAll = (charged) =>
          BigInt(charged) * BigInt(10_000 - basisPoints) >= BigInt(cents + fixedCents) * 10_000n;
        const charged = cents + feeToCover(cents, { basisPoints, fixedCents, mostCents: null });
        expect([leavesAll(charged), leavesAll(charged - 1)]).toEqual([true, false]);
      },
    ),
  );
});
