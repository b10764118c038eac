import { signedUp, type Person } from '#modules/people';
import { advisoryLock, type Context } from '#platform/context.ts';
import { saveEdit } from '#platform/database/editing.ts';
import { InboxEntry } from '../entities/inbox-entry.ts';
import { InboxItem } from '../entities/inbox-item.ts';
import { recipientOf } from '../queries/recipient.ts';
import { contactOnRecord, fileItem } from './file-item.ts';
import { notifyStaff } from './notify-staff.ts';

export interface IncomingText {
  person: Person;
  phone: string;
  body: string;
}

const DAYS_A_CLOSED_THREAD_LISTENS = 7;

/** Someone texted HOME. It reaches the inbox as a job, and once however often they text it. */
export function recordTextSignUp(tx: Context, person: Person): Promise<void> {
  return signedUp.publish(tx, { kind: 'textHome', personId: person.id, key: person.id });
}

/**
 * A text does not say what it answers. What is confidential comes first, so that words meant for a pastor do not land
 * in the office's inbox. Any other item takes a text only from the phone that its answer would go to.
 */
async function conversationWith(tx: Context, phone: string): Promise<InboxItem | null> {
  const lastText = "(SELECT max(created_at) FROM inbox_entry WHERE item_id = item.id AND channel = 'text')";
  const lately = new Date(tx.now.getTime() - DAYS_A_CLOSED_THREAD_LISTENS * 86_400_000);
  const texted = 'ARRAY(SELECT item_id FROM inbox_entry WHERE address = :phone)';
  const items = await tx.db
    .createQueryBuilder(InboxItem, 'item')
    .where(`(item.phone = :phone OR item.id = ANY(${texted})) AND item.status <> 'spam'`, { phone })
    .andWhere(`(item.status <> 'done' OR ${lastText} > :lately)`, { lately })
    .orderBy('item.is_confidential', 'DESC')
    .addOrderBy(`coalesce(${lastText}, item.created_at)`, 'DESC')
    .getMany();
  for (const item of items) if (item.isConfidential || (await recipientOf(tx, item)).phone === phone) return item;
  return null;
}

/** Any text that is not a keyword joins that phone's open conversation, or starts one. */
export async function receiveText(tx: Context, { person, phone, body }: IncomingText): Promise<void> {
  await advisoryLock(tx, `inbox-text-${phone}`);
  const open = await conversationWith(tx, phone);
  const item = open ?? (await fileItem(tx, { kind: 'text', ...(await contactOnRecord(tx, person)), phone }));
  await tx.db.insert(InboxEntry, {
    itemId: item.id,
    createdAt: tx.now,
    kind: 'received',
    channel: 'text',
    address: phone,
    body,
  });
  if (!open) return;
  const status = open.status === 'done' ? 'inProgress' : open.status;
  await saveEdit(tx, InboxItem, { id: open.id, changes: { isUnread: true, lastHeardAt: tx.now, status } });
  if (!open.isUnread) await notifyStaff(tx, open, 'answered');
}
