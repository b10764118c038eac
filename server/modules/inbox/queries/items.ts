import { In, type SelectQueryBuilder } from 'typeorm';
import { churchToday } from '#modules/church';
import { loadPerson, personName } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { paginate, type Order, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';
import { isId } from '#platform/input.ts';
import { InboxEntry } from '../entities/inbox-entry.ts';
import type { InboxItem } from '../entities/inbox-item.ts';
import { itemsIn, type Inbox } from '../visibility.ts';
import { staffOf } from './staff.ts';

const OPEN = "item.status IN ('new', 'inProgress')";

export const VIEWS = {
  open: OPEN,
  unread: "item.is_unread AND item.status <> 'spam'",
  mine: `${OPEN} AND item.assignee_id = :me`,
  // An assignee who can no longer see the item is no assignee.
  unassigned: `${OPEN} AND (item.assignee_id = ANY(
    CASE WHEN item.is_confidential THEN CAST(:pastors AS uuid[]) ELSE CAST(:staff AS uuid[]) END)) IS NOT TRUE`,
  overdue: `${OPEN} AND item.due_on < :today`,
  done: "item.status = 'done'",
  all: "item.status <> 'spam'",
  spam: "item.status = 'spam'",
};

export const ITEM_ORDERS = {
  newest: { by: 'item.last_heard_at', descending: true },
  due: { by: "coalesce(item.due_on, 'infinity')" },
} satisfies Record<string, Order>;

const SEARCHED = [
  ...['first_name', 'last_name', 'email', 'phone', 'message', 'availability'].map((column) => `item.${column}`),
  "concat_ws(' ', item.subject ->> 'en', item.subject ->> 'es')",
  "(SELECT concat_ws(' ', first_name, last_name, email, phone) FROM person WHERE id = item.person_id)",
  "(SELECT string_agg(body, ' ') FROM inbox_entry WHERE item_id = item.id AND kind <> 'automatic')",
];

export type View = keyof typeof VIEWS;

/** Without an inbox, of all that the caller may see. */
export async function itemsInView(ctx: Context, view: View, inbox?: Inbox): Promise<SelectQueryBuilder<InboxItem>> {
  const query = itemsIn(ctx, inbox).andWhere(VIEWS[view], {
    me: ctx.actor.accountId ?? null,
    today: await churchToday(ctx),
  });
  if (view !== 'unassigned' || !inbox) return query;
  const ids = async (isConfidential: boolean): Promise<string[]> =>
    (await staffOf(ctx, inbox, isConfidential)).map(({ id }) => id);
  return query.setParameters({ staff: await ids(false), pastors: await ids(true) });
}

export async function listItems(
  ctx: Context,
  inbox: Inbox,
  args: SearchRequest & { view: View; sort: keyof typeof ITEM_ORDERS; kind?: string | null; personId?: string | null },
): Promise<Page<InboxItem>> {
  const query = await itemsInView(ctx, args.view, inbox);
  if (args.kind) query.andWhere({ kind: args.kind });
  if (args.personId) query.andWhere(isId(args.personId) ? { personId: args.personId } : 'FALSE');
  const isPhone = /^[\d\s()+.-]{7,}$/.test(args.search ?? '');
  matchingWords(query, SEARCHED, isPhone ? args.search?.replace(/\D/g, '') : args.search);
  return paginate(query, args, ITEM_ORDERS[args.sort]);
}

/** A mistyped address finds nothing, instead of failing. */
export function findItem(ctx: Context, inbox: Inbox, id: string): Promise<InboxItem | null> {
  if (!isId(id)) return Promise.resolve(null);
  return itemsIn(ctx, inbox).andWhere({ id }).getOne();
}

export async function countItems(ctx: Context, inbox: Inbox, view: View): Promise<number> {
  return (await itemsInView(ctx, view, inbox)).getCount();
}

export async function isOverdue(ctx: Context, { status, dueOn }: InboxItem): Promise<boolean> {
  return (status === 'new' || status === 'inProgress') && dueOn !== null && dueOn < (await churchToday(ctx));
}

export const loadThread = defineLoader(async ({ db }, itemIds) => {
  const entries = await db.find(InboxEntry, { where: { itemId: In(itemIds) }, order: { position: 'ASC' } });
  return itemIds.map((id) => entries.filter(({ itemId }) => itemId === id));
});

/** The last thing that the person said, for a list. */
export async function lastWords(ctx: Context, item: InboxItem): Promise<string | null> {
  return (await loadThread(ctx, item.id)).findLast(({ kind }) => kind === 'received')?.body ?? item.message;
}

/** A text or a follow-up carries no name, so it shows the person's present one. */
export async function itemName(ctx: Context, item: InboxItem): Promise<string> {
  const person = !item.firstName && item.personId ? await loadPerson(ctx, item.personId) : null;
  return (person && personName(person)) || personName(item);
}
