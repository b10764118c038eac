import 'reflect-metadata';
import { approvals } from '../modules/approvals/index.ts';
import { bibleText, devotionals, notebook, readingPlans, studyGuides } from '../modules/bible/index.ts';
import { church } from '../modules/church/index.ts';
import { community } from '../modules/community/index.ts';
import { content } from '../modules/content/index.ts';
import { groups } from '../modules/groups/index.ts';
import { giving, onlineGiving, statements } from '../modules/giving/index.ts';
import { classes, events, fishFry, rsvps } from '../modules/events/index.ts';
import { identity } from '../modules/identity/index.ts';
import { live } from '../modules/live/index.ts';
import { documents, media, recordings } from '../modules/media/index.ts';
import { messaging } from '../modules/messaging/index.ts';
import { notices } from '../modules/notices/index.ts';
import { backup, health, ops } from '../modules/ops/index.ts';
import { campaigns, outreach, texting } from '../modules/outreach/index.ts';
import { payments } from '../modules/payments/index.ts';
import { people, peopleTransfer } from '../modules/people/index.ts';
import { prayer } from '../modules/prayer/index.ts';
import { sermons } from '../modules/sermons/index.ts';
import { site } from '../modules/site/index.ts';
import { staff } from '../modules/staff/index.ts';
import { store } from '../modules/store/index.ts';
import { AuditEntry } from '../platform/audit.ts';
import { RETIRED_KEYS, RetiredKey } from '../platform/master-key.ts';
import type { Module } from '../platform/module.ts';
import { RateLimitRow, sweepRateLimits } from '../platform/rate-limit.ts';
import { RowCount } from '../platform/row-count.ts';
import { PlantedSeed } from '../platform/seeds.ts';

const platform: Module = {
  entities: [AuditEntry, RateLimitRow, PlantedSeed, RowCount, RetiredKey],
  sealedColumns: [RETIRED_KEYS],
  jobs: [sweepRateLimits],
};

/** Lowest first, which is the order that seeds are planted in. */
export const modules: Module[] = [
  platform,
  media,
  recordings,
  documents,
  church,
  messaging,
  people,
  peopleTransfer,
  identity,
  payments,
  notices,
  approvals,
  staff,
  site,
  bibleText,
  studyGuides,
  devotionals,
  readingPlans,
  notebook,
  content,
  groups,
  prayer,
  ...community,
  store,
  giving,
  onlineGiving,
  statements,
  events,
  rsvps,
  fishFry,
  classes,
  sermons,
  live,
  outreach,
  texting,
  campaigns,
  ops,
  backup,
  health,
];
