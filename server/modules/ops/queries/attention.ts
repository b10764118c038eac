import { countWaitingAccounts } from '#modules/approvals';
import { countMissedCampaigns } from '#modules/campaigns';
import { countReportedPosts } from '#modules/discussions';
import { countUnseenChanges } from '#modules/family';
import { countBatches } from '#modules/giving';
import { countUnattendedRequests } from '#modules/groups';
import { queueDepth } from '#modules/health';
import { countRecordChanges } from '#modules/identity';
import { countInboxItems, countMyFollowUps } from '#modules/inbox';
import { countReportedMessages } from '#modules/live';
import { countFailingGifts, countRecentFailures } from '#modules/online-giving';
import { failedRefunds } from '#modules/payments';
import { countPrayers } from '#modules/prayer';
import { countWaitingOrders } from '#modules/store';
import { can, type Scope } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { translationGaps } from './translation-gaps.ts';

type Check = [scope: Scope, list: string, count: (ctx: Context) => Promise<number>];

/** Each count is made by the module that makes the list, with the same conditions and the same rules of access. */
const URGENT = {
  urgentPrayers: ['admin:moderation', 'inbox/prayer?view=urgent', (ctx) => countPrayers(ctx, 'urgent')],
  overdueMeetings: [
    'admin:pastoral',
    'inbox/meetings?view=overdue',
    (ctx) => countInboxItems(ctx, 'meetings', 'overdue'),
  ],
  overduePrayers: ['admin:moderation', 'inbox/prayer?view=overdue', (ctx) => countPrayers(ctx, 'overdue')],
  overdueSignUps: ['admin:inbox', 'inbox/signups?view=overdue', (ctx) => countInboxItems(ctx, 'signUps', 'overdue')],
  overdueFollowUps: ['admin:inbox', 'follow-ups?view=overdue', (ctx) => countInboxItems(ctx, 'followUps', 'overdue')],
  failedPayments: ['admin:giving', 'giving/online?show=recentlyFailed', countRecentFailures],
  missedMessages: ['admin:messages', 'email', countMissedCampaigns],
  failedJobs: ['admin:health', 'health', async (ctx) => (await queueDepth(ctx)).failed],
} satisfies Record<string, Check>;

const ROUTINE = {
  myFollowUps: ['admin:portal', 'my-follow-ups', countMyFollowUps],
  recordChanges: ['admin:portal', 'confirmations', countRecordChanges],
  unreadMeetings: ['admin:pastoral', 'inbox/meetings?view=unread', (ctx) => countInboxItems(ctx, 'meetings', 'unread')],
  unreadSignUps: ['admin:inbox', 'inbox/signups?view=unread', (ctx) => countInboxItems(ctx, 'signUps', 'unread')],
  unreadFollowUps: ['admin:inbox', 'follow-ups?view=unread', (ctx) => countInboxItems(ctx, 'followUps', 'unread')],
  unassignedFollowUps: [
    'admin:inbox',
    'follow-ups?view=unassigned',
    (ctx) => countInboxItems(ctx, 'followUps', 'unassigned'),
  ],
  waitingPrayers: ['admin:moderation', 'inbox/prayer', (ctx) => countPrayers(ctx, 'waiting')],
  reportedPosts: ['admin:moderation', 'moderation', countReportedPosts],
  reportedMessages: ['admin:moderation', 'chat?show=reported', countReportedMessages],
  waitingAccounts: ['admin:people', 'members/approvals', countWaitingAccounts],
  detailChanges: ['admin:people', 'members/corrections', countUnseenChanges],
  groupRequests: ['admin:groups', 'groups?show=unattended', countUnattendedRequests],
  waitingOrders: ['admin:store', 'store', countWaitingOrders],
  countedBatches: ['admin:giving', 'giving/batches?status=counted', (ctx) => countBatches(ctx, 'counted')],
  openBatches: ['admin:giving', 'giving/batches?status=open', (ctx) => countBatches(ctx, 'open')],
  failingGifts: ['admin:giving', 'giving/recurring?show=failing', countFailingGifts],
  translations: ['admin:portal', 'content/translations', async (ctx) => (await translationGaps(ctx)).length],
} satisfies Record<string, Check>;

const CHECKS = { ...URGENT, ...ROUTINE };

type ListedTopic = keyof typeof CHECKS;
const LISTED_TOPICS = Object.keys(CHECKS) as ListedTopic[];

export type AttentionTopic = 'failedRefunds' | ListedTopic;
export const ATTENTION_TOPICS: AttentionTopic[] = [...LISTED_TOPICS, 'failedRefunds'];

export interface AttentionItem {
  topic: AttentionTopic;
  count: number;
  isUrgent: boolean;
  adminPath: string;
}

export async function attentionItems(ctx: Context): Promise<AttentionItem[]> {
  const items = LISTED_TOPICS.map(async (topic) => {
    const [scope, list, countOf]: Check = CHECKS[topic];
    const count = can(ctx.actor, scope) ? await countOf(ctx) : 0;
    return { topic, count, isUrgent: topic in URGENT, adminPath: `/admin/${list}` };
  });
  const refunds = failedRefunds(ctx).then((owed): AttentionItem => ({
    ...owed,
    topic: 'failedRefunds',
    isUrgent: true,
  }));
  const waiting = (await Promise.all([...items, refunds])).filter(({ count }) => count > 0);
  return waiting.toSorted((a, b) => Number(b.isUrgent) - Number(a.isUrgent));
}
