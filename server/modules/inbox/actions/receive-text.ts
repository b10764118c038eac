import { signedUp, type Person } from '#modules/people';
import { advisoryLock, type Context } from '#platform/context.ts';
import { saveEdit } from '#platform/database/editing.ts';
import { InboxEntry } from '../entities/inbox-entry.ts';
import { InboxItem } from '../entities/inbox-item.ts';
import { fileItem } from './file-item.ts';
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
 * A text does not say what it answers. An open meeting request comes first,
 * so that words meant for a pastor do not land in the office's inbox.
 */
function conversationWith(tx: Context, phone: string): Promise<InboxItem | null> {
  const lastText = "(SELECT max(created_at) FROM inbox_entry WHERE item_id = item.id AND channel = 'text')";
  const lately = new Date(tx.now.getTime() - DAYS_A_CLOSED_THREAD_LISTENS * 86_400_000);
  return tx.db
    .createQueryBuilder(InboxItem, 'item')
    .where("item.phone = :phone AND item.status <> 'spam'", { phone })
    .andWhere(`(item.status <> 'done' OR ${lastText} > :lately)`, { lately })
    .orderBy("(item.kind = 'meeting')", 'DESC')
    .addOrderBy(`coalesce(${lastText}, item.created_at)`, 'DESC')
    .limit(1)
    .getOne();
}

/** Any text that is not a keyword joins that phone's open conversation, or starts one. */
export async function receiveText(tx: Context, { person, phone, body }: IncomingText): Promise<void> {
  await advisoryLock(tx, `inbox-text-${phone}`);
  const { id: personId, firstName, lastName, email, language } = person;
  const open = await conversationWith(tx, phone);
  const item = open ?? (await fileItem(tx, { kind: 'text', personId, firstName, lastName, email, phone, language }));
  await tx.db.insert(InboxEntry, { itemId: item.id, createdAt: tx.now, kind: 'received', channel: 'text', body });
  if (!open) return;
  const status = open.status === 'done' ? 'inProgress' : open.status;
  await saveEdit(tx, InboxItem, { id: open.id, changes: { isUnread: true, lastHeardAt: tx.now, status } });
  if (!open.isUnread) await notifyStaff(tx, open, 'answered');
}
