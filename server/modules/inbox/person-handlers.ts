import { ownAccount, ownLink, type Account } from '#modules/identity';
import type { Channel } from '#modules/messaging';
import { vouchedContacts } from '#modules/people';
import type { Scope } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { personRows, type PersonHandler } from '#platform/person-handler.ts';
import { InboxItem } from './entities/inbox-item.ts';
import { loadThread } from './queries/items.ts';
import { KIND_NAMES } from './templates.ts';
import { adminPathOf, itemsIn, scopeOf } from './visibility.ts';

const TIMELINE_LENGTH = 50;

const OWN_ANSWERS = [
  ...['kind', 'createdAt', 'firstName', 'lastName', 'email', 'phone', 'wantsTexts', 'message', 'subject'],
  ...['startsAt', 'place', 'adults', 'children', 'childrenAges', 'joinPath', 'meetingWay', 'availability'],
];

/** What they wrote and were sent on the given channels, without the staff's notes. */
async function describe(ctx: Context, item: InboxItem, channels: Record<Channel, boolean>): Promise<object> {
  return {
    ...Object.fromEntries(Object.entries(item).filter(([name, value]) => OWN_ANSWERS.includes(name) && value !== null)),
    messages: (await loadThread(ctx, item.id))
      .filter(({ channel }) => channel && channels[channel])
      .map(({ createdAt, kind, channel, body }) => ({ createdAt, isFromChurch: kind !== 'received', channel, body })),
  };
}

const provedOn = (item: InboxItem, { email, phone }: Account): Record<Channel, boolean> => ({
  email: email !== null && item.email === email,
  text: phone !== null && item.phone === phone,
});

/** Anyone can type another's phone on a form, so texts are included only when that phone is vouched as the person's. */
async function exportItems(ctx: Context, personId: string, held: readonly Scope[]): Promise<Record<string, unknown>> {
  const items = await ctx.db.find(InboxItem, { where: { personId }, order: { createdAt: 'ASC' } });
  const account = ctx.actor.accountId ? await ownAccount(ctx) : null;
  const unconfirmed: Scope[] = account ? (await ownLink(ctx)).unconfirmed : [];
  const described: object[] = [];
  for (const item of items.filter(({ kind }) => !held.includes(scopeOf(kind)))) {
    if (account && unconfirmed.includes(scopeOf(item.kind))) {
      // The record may be someone else's, so the account gets only items that it sent or that carry one of its own
      // addresses.
      const proved = provedOn(item, account);
      if (item.accountId === account.id || proved.email || proved.text)
        described.push(await describe(ctx, item, proved));
      continue;
    }
    const contacts = await vouchedContacts(ctx, [personId], scopeOf(item.kind));
    described.push(await describe(ctx, item, { email: true, text: item.phone === contacts.get(personId)?.phone }));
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
    .filter((item) => item.personId !== personId || held.includes('admin:inbox') || held.includes(scopeOf(item.kind)))
    .map((item) => describe(ctx, item, provedOn(item, account)));
  return described.length > 0 ? { formsSent: await Promise.all(described) } : {};
}

export const inboxPersonHandler: PersonHandler = {
  ...personRows('inbox_item', { scope: 'admin:inbox', exported: [] }),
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
      adminPath: adminPathOf(item),
    }));
  },
};
