import { can, type Scope } from '../../../platform/access.ts';
import type { Context } from '../../../platform/context.ts';
import { countWaitingAccounts } from '../../approvals/index.ts';
import { countReportedPosts } from '../../community/index.ts';
import { countBatches, countFailingGifts, countRecentFailures } from '../../giving/index.ts';
import { countUnattendedRequests } from '../../groups/index.ts';
import { countRecordChanges } from '../../identity/index.ts';
import { countInboxItems } from '../../outreach/index.ts';
import { countPrayers } from '../../prayer/index.ts';
import { countWaitingOrders } from '../../store/index.ts';
import { queueDepth } from '../health/jobs.ts';
import { translationGaps } from '../queries/translation-gaps.ts';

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
  failedPayments: ['admin:giving', 'giving/online?show=recentlyFailed', countRecentFailures],
  failedJobs: ['admin:health', 'health', async (ctx) => (await queueDepth(ctx)).failed],
} satisfies Record<string, Check>;

const ROUTINE = {
  recordChanges: ['admin:portal', 'confirmations', countRecordChanges],
  unreadMeetings: ['admin:pastoral', 'inbox/meetings?view=unread', (ctx) => countInboxItems(ctx, 'meetings', 'unread')],
  unreadSignUps: ['admin:inbox', 'inbox/signups?view=unread', (ctx) => countInboxItems(ctx, 'signUps', 'unread')],
  waitingPrayers: ['admin:moderation', 'inbox/prayer', (ctx) => countPrayers(ctx, 'waiting')],
  reportedPosts: ['admin:moderation', 'moderation', countReportedPosts],
  waitingAccounts: ['admin:people', 'members/approvals', countWaitingAccounts],
  groupRequests: ['admin:groups', 'groups?show=unattended', countUnattendedRequests],
  waitingOrders: ['admin:store', 'store', countWaitingOrders],
  countedBatches: ['admin:giving', 'giving/batches?status=counted', (ctx) => countBatches(ctx, 'counted')],
  openBatches: ['admin:giving', 'giving/batches?status=open', (ctx) => countBatches(ctx, 'open')],
  failingGifts: ['admin:giving', 'giving/recurring?show=failing', countFailingGifts],
  translations: ['admin:portal', 'content/translations', async (ctx) => (await translationGaps(ctx)).length],
} satisfies Record<string, Check>;

const CHECKS = { ...URGENT, ...ROUTINE };

export type AttentionTopic = keyof typeof CHECKS;
export const ATTENTION_TOPICS = Object.keys(CHECKS) as AttentionTopic[];

export interface AttentionItem {
  topic: AttentionTopic;
  count: number;
  isUrgent: boolean;
  adminPath: string;
}

export async function attentionItems(ctx: Context): Promise<AttentionItem[]> {
  const items = ATTENTION_TOPICS.map(async (topic) => {
    const [scope, list, countOf]: Check = CHECKS[topic];
    const count = can(ctx.actor, scope) ? await countOf(ctx) : 0;
    return { topic, count, isUrgent: topic in URGENT, adminPath: `/admin/${list}` };
  });
  return (await Promise.all(items)).filter(({ count }) => count > 0);
}
