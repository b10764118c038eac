import { ownAccount, ownLink, type Account } from '#modules/identity';
import { vouchedContacts } from '#modules/people';
import type { Scope } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { personRows, type PersonHandler } from '#platform/person-handler.ts';
import { mergeFirstVisits } from './actions/first-visits.ts';
import type { InboxEntry } from './entities/inbox-entry.ts';
import { FirstVisit } from './entities/first-visit.ts';
import { InboxItem } from './entities/inbox-item.ts';
import { loadThread } from './queries/items.ts';
import { KIND_NAMES } from './templates.ts';
import { adminPathOf, inboxOf, itemsIn, scopeOf } from './visibility.ts';

const TIMELINE_LENGTH = 50;

const OWN_ANSWERS = [
  ...['kind', 'createdAt', 'firstName', 'lastName', 'email', 'phone', 'wantsTexts', 'message', 'subject'],
  ...['startsAt', 'place', 'adults', 'children', 'childrenAges', 'joinPath', 'meetingWay', 'availability'],
];

type Addressed = Pick<InboxEntry, 'channel' | 'address'>;

/** What they wrote and were sent at their own addresses. A follow-up is a note by staff, so only its messages count. */
async function describe(ctx: Context, item: InboxItem, isTheirs: (entry: Addressed) => boolean): Promise<object[]> {
  const messages = (await loadThread(ctx, item.id))
    .filter((entry) => entry.address && isTheirs(entry))
    .map(({ createdAt, kind, channel, body }) => ({ createdAt, isFromChurch: kind !== 'received', channel, body }));
  if (inboxOf(item.kind) === 'followUps') return messages.length > 0 ? [{ messages }] : [];
  const answers = Object.entries(item).filter(([name, value]) => OWN_ANSWERS.includes(name) && value !== null);
  return [{ ...Object.fromEntries(answers), messages }];
}

const provedBy =
  ({ email, phone }: Account) =>
  ({ address }: Pick<Addressed, 'address'>): boolean =>
    address !== null && (address === email || address === phone);

/** Anyone can type another's phone on a form, so texts are included only when that phone is vouched as the person's. */
async function exportItems(ctx: Context, personId: string, held: readonly Scope[]): Promise<Record<string, unknown>> {
  const items = await ctx.db.find(InboxItem, { where: { personId }, order: { createdAt: 'ASC' } });
  const account = ctx.actor.accountId ? await ownAccount(ctx) : null;
  const unconfirmed: Scope[] = account ? (await ownLink(ctx)).unconfirmed : [];
  const described: object[] = [];
  for (const item of items.filter((each) => !held.includes(scopeOf(each)))) {
    if (account && unconfirmed.includes(scopeOf(item))) {
      // The record may be someone else's, so the account gets only items that it sent or that carry one of its own
      // addresses.
      const isProved = provedBy(account);
      const isOwn = item.accountId === account.id || [item.email, item.phone].some((address) => isProved({ address }));
      if (isOwn || inboxOf(item.kind) === 'followUps') described.push(...(await describe(ctx, item, isProved)));
      continue;
    }
    const phone = (await vouchedContacts(ctx, [personId], scopeOf(item))).get(personId)?.phone;
    described.push(...(await describe(ctx, item, ({ channel, address }) => channel === 'email' || address === phone)));
  }
  return { signUpsAndRequests: described };
}

/**
 * Forms that the account sent while signed in and that its person's export lacks, with the replies to its own
 * addresses.
 */
export async function ownItems(ctx: Context, accountId: string): Promise<Record<string, unknown>> {
  const [{ personId, held }, account] = [await ownLink(ctx), await ownAccount(ctx)];
  const items = await ctx.db.find(InboxItem, { where: { accountId }, order: { createdAt: 'ASC' } });
  const described = items
    .filter((item) => item.personId !== personId || held.includes('admin:inbox') || held.includes(scopeOf(item)))
    .map((item) => describe(ctx, item, provedBy(account)));
  return described.length > 0 ? { formsSent: (await Promise.all(described)).flat() } : {};
}

const itemRows = personRows('inbox_item', { scope: 'admin:inbox', exported: [] });

export const inboxPersonHandler: PersonHandler = {
  ...itemRows,
  columns: [...itemRows.columns, 'first_visit.person_id'],
  async merge(tx, fromId, intoId) {
    await mergeFirstVisits(tx, fromId, intoId);
    await itemRows.merge(tx, fromId, intoId);
  },
  async erase(tx, personId) {
    await tx.db.delete(FirstVisit, { personId });
    await itemRows.erase(tx, personId);
  },
  export: exportItems,
  async timeline(ctx, personId) {
    const items = await itemsIn(ctx)
      .andWhere("item.person_id = :personId AND item.status <> 'spam'", { personId })
      .orderBy('item.created_at', 'DESC')
      .limit(TIMELINE_LENGTH)
      .getMany();
    return items.map((item) => ({
      id: item.id,
      at: item.createdAt,
      title: KIND_NAMES[item.kind],
      detail: inboxOf(item.kind) === 'followUps' && item.subject ? inLanguage(item.subject, ctx.language) : null,
      adminPath: adminPathOf(item),
    }));
  },
};
