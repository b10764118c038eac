import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nearestPickup, pickupTimes } from '#server/modules/fish-fry/pickup.ts';

const day = '2031-03-07';
const time = fc.integer({ min: 0, max: 1439 }).map((minutes) => new Date(minutes * 60_000).toISOString().slice(11, 16));

test('pickup times run from the start, stop before the end, and take in any earlier choice', async () => {
  const property = fc.property(
    fc.uniqueArray(time, { minLength: 2, maxLength: 2 }),
    fc.integer({ min: 10, max: 240 }),
    time,
    (ends, apart, chosen) => {
      const [startTime, endTime] = ends.toSorted();
      const times = pickupTimes({ day, endDay: day, startTime, endTime }, apart);
      expect(times[0]).toBe(startTime);
      expect(times).toEqual([...new Set(times)].sort().filter((each) => each < endTime));
      expect(times).toContain(nearestPickup(chosen, times));
      expect(times.map((each) => nearestPickup(each, times))).toEqual(times);
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 50 });
});

test('an all-day date has no pickup times, and one that runs past midnight stops there', () => {
  expect(pickupTimes({ day, endDay: day, startTime: null, endTime: null }, 30)).toEqual([]);
  expect(pickupTimes({ day, endDay: '2031-03-08', startTime: '23:00', endTime: '01:00' }, 30)).toEqual([
    '23:00',
    '23:30',
  ]);
});
