import { IsNull, LessThan } from 'typeorm';
import { personForSender } from '#modules/identity';
import type { AuditDetails } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { saveEdit } from '#platform/database/editing.ts';
import { found } from '#platform/errors.ts';
import { day, line, optional, paragraphs, readChanges, readFields, required, type InputOf } from '#platform/input.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import { InboxItem } from '../entities/inbox-item.ts';
import { inboxErrors } from '../errors.ts';
import { checkAssignee } from '../queries/staff.ts';
import { itemsIn, scopeOf, type Inbox } from '../visibility.ts';
import { filedUnder } from './file-item.ts';
import { keepStepsWithVisit } from './first-visits.ts';
import { notifyStaff } from './notify-staff.ts';
import { auditItem, detailValidators, subjectOf } from './start-follow-ups.ts';
import { addEntry, sendReply } from './write-to-person.ts';

export interface Target {
  inbox: Inbox;
  id: string;
}

type Change = (tx: Context, item: InboxItem) => Promise<AuditDetails | void>;

/** Twilio takes 1,600 characters, and the church's name leads each text. */
const REPLY_LIMITS = { email: 10_000, text: 1200 };
const DAYS_SPAM_IS_HELD = 30;

async function lockItem(tx: Context, { inbox, id }: Target): Promise<InboxItem> {
  return found(await itemsIn(tx, inbox).andWhere({ id }).setLock('for_no_key_update').getOne());
}

/** Every change by staff goes through here. */
export function changeItem(ctx: Context, target: Target, change: Change): Promise<InboxItem> {
  return inTransaction(ctx, async (tx) => {
    const before = await lockItem(tx, target);
    const details = await change(tx, before);
    const after = await tx.db.findOneByOrFail(InboxItem, { id: before.id });
    await auditItem(tx, before.isConfidential ? before : after, details ?? {});
    return after;
  });
}

const VALIDATORS = {
  status: required<InboxItem['status']>,
  assigneeId: (given?: string | null) => given || null,
  dueOn: optional(day),
};

/** Those past `VALIDATORS` come only with a follow-up. */
export type ItemChanges = InputOf<typeof VALIDATORS & ReturnType<typeof detailValidators>>;

function readItemChanges(input: ItemChanges, before: InboxItem): Partial<InboxItem> {
  const { title, ...changes } = readChanges(input, { ...VALIDATORS, ...detailValidators(before.kind) });
  return title === undefined ? changes : { ...changes, subject: subjectOf(title) };
}

/** For a form that was held as spam. */
async function findPerson(tx: Context, item: InboxItem): Promise<Partial<InboxItem>> {
  return item.personId ? {} : filedUnder(tx, await personForSender(tx, item, scopeOf(item)), item);
}

export function updateItem(
  ctx: Context,
  target: Target,
  input: ItemChanges,
  version?: number | null,
): Promise<InboxItem> {
  return changeItem(ctx, target, async (tx, before) => {
    const changes = readItemChanges(input, before);
    if (target.inbox === 'followUps' && changes.status === 'spam') throw inboxErrors.FOLLOW_UP_NOT_SPAM('status');
    const isReassigned = Boolean(changes.assigneeId) && changes.assigneeId !== before.assigneeId;
    if (isReassigned || (changes.isConfidential && !before.isConfidential)) {
      await checkAssignee(tx, target.inbox, { ...before, ...changes });
    }
    if (changes.status && changes.status !== 'spam') Object.assign(changes, await findPerson(tx, before));
    const item = await saveEdit(tx, InboxItem, { id: before.id, version, changes });
    if (isReassigned) await notifyStaff(tx, item, 'assigned');
    await keepStepsWithVisit(tx, before, item);
    return { status: item.status };
  });
}

/** For one that was started by mistake. What people sent themselves is never deleted here. */
export function deleteFollowUp(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const item = await lockItem(tx, { inbox: 'followUps', id });
    await tx.db.delete(InboxItem, { id });
    await keepStepsWithVisit(tx, item, null);
    await auditItem(tx, item);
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
  const status = item.status === 'done' ? 'done' : 'inProgress';
  const filed = await findPerson(tx, item);
  const after = await saveEdit(tx, InboxItem, {
    id: item.id,
    changes: { ...filed, status, isUnread: false, ...changes },
  });
  await keepStepsWithVisit(tx, item, after);
  return after;
}

export function reply(
  ctx: Context,
  target: Target,
  input: { channel: keyof typeof REPLY_LIMITS; body: string; to?: string | null; allowsShared?: boolean | null },
): Promise<InboxItem> {
  const { channel, allowsShared } = input;
  const { body, to } = readFields(input, { body: paragraphs(REPLY_LIMITS[channel]), to: optional(line(254)) });
  return changeItem(ctx, target, async (tx, item) => {
    await sendReply(tx, await markInProgress(tx, item), { channel, body, expected: to, allowsShared });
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
