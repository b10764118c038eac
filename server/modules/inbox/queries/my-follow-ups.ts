import { countPrayers, myPrayerFollowUps } from '#modules/prayer';
import type { Context } from '#platform/context.ts';
import { mergePages, paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { InboxItem } from '../entities/inbox-item.ts';
import { KIND_NAMES } from '../templates.ts';
import { adminPathOf, inboxOf, type Inbox } from '../visibility.ts';
import { isOverdue, ITEM_ORDERS, itemName, itemsInView, lastWords } from './items.ts';
import { recipientOf } from './recipient.ts';

export interface MyFollowUp {
  id: string;
  inbox: Inbox | 'prayers';
  title: string;
  name: string | null;
  summary: string | null;
  phone: string | null;
  dueOn: string | null;
  isOverdue: boolean;
  isConfidential: boolean;
  isUnread: boolean;
  adminPath: string;
}

async function describe(ctx: Context, item: InboxItem): Promise<MyFollowUp> {
  const { id, kind, subject, dueOn, isConfidential, isUnread } = item;
  const [name, summary, { phone }] = await Promise.all([
    itemName(ctx, item),
    lastWords(ctx, item),
    recipientOf(ctx, item),
  ]);
  const inbox = inboxOf(kind);
  const title = inLanguage((inbox === 'followUps' && subject) || KIND_NAMES[kind], ctx.language);
  const state = { dueOn, isOverdue: await isOverdue(ctx, item), isConfidential, isUnread };
  return { id, inbox, title, name, summary, phone, adminPath: adminPathOf(item), ...state };
}

/** All that is open and assigned to the caller, the earliest due day first. Each inbox applies its own rule of access. */
export async function myFollowUps(ctx: Context, request: PageRequest): Promise<Page<MyFollowUp>> {
  const items = await paginate(await itemsInView(ctx, 'mine'), request, ITEM_ORDERS.due);
  const nodes = await Promise.all(items.nodes.map((item) => describe(ctx, item)));
  const pages = [{ ...items, nodes }, await myPrayerFollowUps(ctx, request)];
  return mergePages<MyFollowUp>(pages, request, ({ dueOn }) => dueOn ?? 'infinity');
}

export async function countMyFollowUps(ctx: Context): Promise<number> {
  return (await (await itemsInView(ctx, 'mine')).getCount()) + (await countPrayers(ctx, 'mine'));
}
