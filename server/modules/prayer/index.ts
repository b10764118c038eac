import type { Module } from '#platform/module.ts';
import { Intercession } from './entities/intercession.ts';
import { PrayerEntry } from './entities/prayer-entry.ts';
import { Prayer } from './entities/prayer.ts';
import { fieldResolvers } from './graphql/fields.ts';
import { PrayerInboxResolver } from './graphql/inbox.ts';
import { PhonedInResolver } from './graphql/phoned-in.ts';
import { PrayerWallResolver } from './graphql/wall.ts';
import { prayerData, prayerPersonHandler } from './person-handlers.ts';

export { countPrayers, myPrayerFollowUps } from './queries/inbox.ts';

export const prayer: Module = {
  entities: [Prayer, PrayerEntry, Intercession],
  resolvers: [...fieldResolvers, PrayerWallResolver, PrayerInboxResolver, PhonedInResolver],
  personHandlers: [prayerPersonHandler],
  accountData: prayerData,
  listedPages: () => [{ path: '/prayer' }],
};
