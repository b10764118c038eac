import 'reflect-metadata';
import { announcements } from '#modules/announcements';
import { approvals } from '#modules/approvals';
import { backups } from '#modules/backups';
import { bible } from '#modules/bible';
import { campaigns } from '#modules/campaigns';
import { church } from '#modules/church';
import { classes } from '#modules/classes';
import { content } from '#modules/content';
import { devotionals } from '#modules/devotionals';
import { directory } from '#modules/directory';
import { discussions } from '#modules/discussions';
import { events } from '#modules/events';
import { family } from '#modules/family';
import { fishFry } from '#modules/fish-fry';
import { giftImport } from '#modules/gift-import';
import { giving } from '#modules/giving';
import { groups } from '#modules/groups';
import { health } from '#modules/health';
import { identity } from '#modules/identity';
import { inbox } from '#modules/inbox';
import { lists } from '#modules/lists';
import { live } from '#modules/live';
import { media } from '#modules/media';
import { messaging } from '#modules/messaging';
import { moderation } from '#modules/moderation';
import { notebook } from '#modules/notebook';
import { notices } from '#modules/notices';
import { onlineGiving } from '#modules/online-giving';
import { ops } from '#modules/ops';
import { orders } from '#modules/orders';
import { payments } from '#modules/payments';
import { people } from '#modules/people';
import { peopleTransfer } from '#modules/people-transfer';
import { prayer } from '#modules/prayer';
import { printing } from '#modules/printing';
import { readingPlans } from '#modules/reading-plans';
import { scheduling } from '#modules/scheduling';
import { search } from '#modules/search';
import { sermons } from '#modules/sermons';
import { signups } from '#modules/signups';
import { site } from '#modules/site';
import { staff } from '#modules/staff';
import { statements } from '#modules/statements';
import { store } from '#modules/store';
import { studyGuides } from '#modules/study-guides';
import { texting } from '#modules/texting';
import { volunteering } from '#modules/volunteering';
import { AuditEntry } from '#platform/access/audit.ts';
import { RETIRED_KEYS, RetiredKey } from '#platform/access/master-key.ts';
import { RateLimitRow, sweepRateLimits } from '#platform/access/rate-limit.ts';
import { RowCount } from '#platform/database/row-count.ts';
import { AppliedSeed } from '#platform/database/seeds.ts';
import { IdempotencyKey, sweepIdempotencyKeys } from '#platform/idempotency/keys.ts';
import type { Module } from '#platform/module.ts';

const platform: Module = {
  entities: [AuditEntry, RateLimitRow, AppliedSeed, RowCount, RetiredKey, IdempotencyKey],
  sealedColumns: [RETIRED_KEYS],
  jobs: [sweepRateLimits, sweepIdempotencyKeys],
};

/** Lowest first, which is the order that seeds run in. */
export const modules: Module[] = [
  platform,
  media,
  church,
  scheduling,
  messaging,
  people,
  lists,
  peopleTransfer,
  identity,
  notices,
  family,
  payments,
  orders,
  signups,
  approvals,
  staff,
  site,
  search,
  bible,
  studyGuides,
  devotionals,
  readingPlans,
  notebook,
  content,
  groups,
  prayer,
  announcements,
  moderation,
  discussions,
  directory,
  volunteering,
  store,
  giving,
  giftImport,
  onlineGiving,
  statements,
  printing,
  events,
  fishFry,
  classes,
  sermons,
  live,
  inbox,
  texting,
  campaigns,
  ops,
  backups,
  health,
];
