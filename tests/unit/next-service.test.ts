import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextService } from '#features/watch/next-service.ts';

const MINUTE = 60_000;
const wall = (ms) => new Date(ms).toISOString().slice(0, 16);

const services = fc.array(
  fc.record({ weekday: fc.nat(6), time: fc.nat(47).map((half) => wall(half * 30 * MINUTE).slice(11)) }),
  { minLength: 1, maxLength: 5 },
);

test('the next service is the first one met by walking forward through the week', async () => {
  await fc.assert(
    fc.property(services, fc.nat(4 * 366 * 96), (week, quarter) => {
      const now = Date.UTC(2026, 0, 1) + quarter * 15 * MINUTE;
      const startsAt = (ms) =>
        week.some(({ weekday, time }) => weekday === new Date(ms).getUTCDay() && wall(ms).endsWith(time));
      let start = now;
      while (!startsAt(start)) start += 15 * MINUTE;
      const { day, time } = nextService(week, wall(now));
      expect(`${day}T${time}`).toBe(wall(start));
    }),
  );
});
