import * as fc from 'fast-check';
import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { addDays } from '#platform/time/days.ts';
import { instantOf } from '#platform/time/wall-clock.ts';
import { timeZoneComponent } from '#server/modules/scheduling/time-zone.ts';

const seeded = { seed: 6, numRuns: 200 };
const dayWithin = (days) => fc.nat(days).map((offset) => addDays('2027-01-01', offset));

test.each(['America/Los_Angeles', 'America/Phoenix', 'Europe/Madrid', 'Australia/Sydney'])(
  "ical.js reads the feed's %s as the runtime does, beyond the years written",
  async (name) => {
    const zone = new ICAL.Timezone(new ICAL.Component(ICAL.parse(timeZoneComponent(name, 2025, 2029))));
    await fc.assert(
      fc.property(dayWithin(2500), (day) => {
        const time = Object.assign(ICAL.Time.fromDateTimeString(`${day}T11:00:00`), { zone });
        expect(time.toUnixTime() * 1000).toBe(instantOf(day, '11:00', name).getTime());
      }),
      seeded,
    );
  },
);
