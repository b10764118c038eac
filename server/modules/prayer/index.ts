import type { Module } from '#platform/module.ts';
import { Intercession } from './entities/intercession.ts';
import { PrayerEntry } from './entities/prayer-entry.ts';
import { Prayer } from './entities/prayer.ts';
import { fieldResolvers } from './graphql/fields.ts';
import { PrayerInboxResolver } from './graphql/inbox.ts';
import { PrayerWallResolver } from './graphql/wall.ts';
import { prayerData, prayerTimeline } from './queries/own-data.ts';

export { countPrayers } from './queries/inbox.ts';

export const prayer: Module = {
  entities: [Prayer, PrayerEntry, Intercession],
  resolvers: [...fieldResolvers, PrayerWallResolver, PrayerInboxResolver],
  personHandlers: [prayerTimeline],
  accountData: prayerData,
  listedPages: () => [{ path: '/prayer' }],
};
