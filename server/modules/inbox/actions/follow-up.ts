import { IsNull, LessThan } from 'typeorm';
import { personForSender } from '#modules/identity';
import { personName } from '#modules/people';
import { audit, type AuditDetails } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { saveEdit } from '#platform/database/editing.ts';
import { found } from '#platform/errors.ts';
import { day, optional, paragraphs, readChanges, readFields, required, type InputOf } from '#platform/input.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import { InboxItem } from '../entities/inbox-item.ts';
import { inboxErrors } from '../errors.ts';
import { staffOf } from '../queries/staff.ts';
import { itemsIn, scopeOf, type Inbox } from '../visibility.ts';
import { notifyStaff } from './notify-staff.ts';
import { addEntry, sendReply } from './write-to-person.ts';

export interface Target {
  inbox: Inbox;
  id: string;
}

type Change = (tx: Context, item: InboxItem) => Promise<AuditDetails | void>;

/** Twilio takes 1,600 characters, and the church's name leads each text. */
const REPLY_LIMITS = { email: 10_000, text: 1200 };
const DAYS_SPAM_IS_HELD = 30;

/** Every change by staff goes through here. The audit log is not pastor-only, so it never says whose meeting it was. */
export function changeItem(ctx: Context, { inbox, id }: Target, change: Change): Promise<InboxItem> {
  return inTransaction(ctx, async (tx) => {
    const item = found(await itemsIn(tx, inbox).andWhere({ id }).setLock('for_no_key_update').getOne());
    const details = await change(tx, item);
    await (inbox === 'meetings' ? audit(tx, null) : audit(tx, personName(item), details ?? {}));
    return tx.db.findOneByOrFail(InboxItem, { id });
  });
}

const VALIDATORS = {
  status: required<InboxItem['status']>,
  assigneeId: (given?: string | null) => given || null,
  dueOn: optional(day),
};

export function updateItem(
  ctx: Context,
  target: Target,
  input: InputOf<typeof VALIDATORS>,
  version?: number | null,
): Promise<InboxItem> {
  const changes: Partial<InboxItem> = readChanges(input, VALIDATORS);
  return changeItem(ctx, target, async (tx, before) => {
    const isReassigned = Boolean(changes.assigneeId) && changes.assigneeId !== before.assigneeId;
    if (isReassigned && !(await staffOf(tx, target.inbox)).some(({ id }) => id === changes.assigneeId)) {
      throw inboxErrors.ASSIGNEE_CANNOT_SEE('assigneeId');
    }
    if (!before.personId && changes.status && changes.status !== 'spam')
      changes.personId = await personForSender(tx, before, scopeOf(before.kind));
    const item = await saveEdit(tx, InboxItem, { id: before.id, version, changes });
    if (isReassigned) await notifyStaff(tx, item, 'assigned');
    return { status: item.status };
  });
}

export function markItem(ctx: Context, target: Target, isRead: boolean): Promise<InboxItem> {
  return changeItem(ctx, target, async (tx, { id }) => {
    await tx.db.update(InboxItem, { id }, { isUnread: !isRead });
    return { isRead };
  });
}

export function addNote(ctx: Context, target: Target, given: string): Promise<InboxItem> {
  const { body } = readFields({ body: given }, { body: paragraphs(REPLY_LIMITS.email) });
  return changeItem(ctx, target, (tx, item) => addEntry(tx, item, { kind: 'note', body }));
}

/** Writing to someone marks the item as in progress, and so as not spam. */
export async function markInProgress(
  tx: Context,
  item: InboxItem,
  changes: Partial<InboxItem> = {},
): Promise<InboxItem> {
  const personId = item.personId ?? (await personForSender(tx, item, scopeOf(item.kind)));
  const status = item.status === 'done' ? 'done' : 'inProgress';
  return saveEdit(tx, InboxItem, { id: item.id, changes: { personId, status, isUnread: false, ...changes } });
}

export function reply(
  ctx: Context,
  target: Target,
  input: { channel: keyof typeof REPLY_LIMITS; body: string },
): Promise<InboxItem> {
  const { channel } = input;
  const { body } = readFields(input, { body: paragraphs(REPLY_LIMITS[channel]) });
  return changeItem(ctx, target, async (tx, item) => {
    await sendReply(tx, await markInProgress(tx, item), channel, body);
    return { channel };
  });
}

export const sweepHeldSpam: JobHandler = {
  name: 'inbox-spam-sweep',
  schedule: '23 10 * * *',
  run: async ({ db, now }) => {
    const createdAt = LessThan(new Date(now.getTime() - DAYS_SPAM_IS_HELD * 86_400_000));
    await db.delete(InboxItem, { status: 'spam', personId: IsNull(), createdAt });
  },
};
