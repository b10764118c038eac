import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { partiesThatFit } from '#server/modules/signups/capacity.ts';

const parties = fc.array(fc.record({ partySize: fc.integer({ min: 1, max: 10 }) }), { maxLength: 12 });
const people = (some) => some.reduce((sum, { partySize }) => sum + partySize, 0);

test('a party is passed over exactly when those ahead of it leave too few places', async () => {
  await fc.assert(
    fc.property(parties, fc.nat(30), (waiting, places) => {
      const seated = partiesThatFit(waiting, places);
      expect(people(seated)).toBeLessThanOrEqual(places);
      for (const [turn, party] of waiting.entries()) {
        const ahead = seated.filter((each) => waiting.indexOf(each) < turn);
        expect(seated.includes(party)).toBe(people(ahead) + party.partySize <= places);
      }
    }),
    { seed: 16 },
  );
});
