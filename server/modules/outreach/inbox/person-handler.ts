import type { Context } from '../../../platform/context.ts';
import { personRows, type PersonHandler } from '../../../platform/person-handler.ts';
import { loadPerson } from '../../people/index.ts';
import { InboxItem } from './entities/inbox-item.ts';
import { KIND_NAMES } from './letters.ts';
import { loadThread } from './queries/items.ts';
import { adminPathOf, itemsIn } from './visibility.ts';

const TIMELINE_LENGTH = 50;

const OWN_ANSWERS = [
  ...['kind', 'createdAt', 'firstName', 'lastName', 'email', 'phone', 'wantsTexts', 'message', 'subject'],
  ...['startsAt', 'place', 'adults', 'children', 'childrenAges', 'joinPath', 'meetingWay', 'availability'],
];

/**
 * What they wrote and were sent, without the staff's notes. Anyone can type another's phone on a form,
 * so texts are included only when that phone is the person's own.
 */
async function exportItems(ctx: Context, personId: string): Promise<Record<string, unknown>> {
  const person = await loadPerson(ctx, personId);
  const items = await ctx.db.find(InboxItem, { where: { personId }, order: { createdAt: 'ASC' } });
  const describe = async (item: InboxItem): Promise<object> => ({
    ...Object.fromEntries(Object.entries(item).filter(([name, value]) => OWN_ANSWERS.includes(name) && value !== null)),
    messages: (await loadThread(ctx, item.id))
      .filter(({ channel }) => channel === 'email' || (channel === 'text' && item.phone === person?.phone))
      .map(({ createdAt, kind, channel, body }) => ({ createdAt, isFromChurch: kind !== 'received', channel, body })),
  });
  return { signUpsAndRequests: await Promise.all(items.map(describe)) };
}

export const inboxPersonHandler: PersonHandler = {
  ...personRows('inbox_item', { exported: [] }),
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
