import { randomUUID } from 'node:crypto';
import type { Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { insertRows } from '#platform/database/insert-rows.ts';
import type { InboxItem } from '../entities/inbox-item.ts';
import { MY_FOLLOW_UPS, notifyStaff } from './notify-staff.ts';

export type Subject = Pick<Person, 'id' | 'language'>;

export type FollowUpDetails = Pick<InboxItem, 'kind' | 'isConfidential' | 'assigneeId' | 'dueOn' | 'subject'> &
  Partial<Pick<InboxItem, 'message' | 'cents'>>;

const COLUMNS = `id, created_at, last_heard_at, is_unread, first_name, last_name, person_id, language,
  kind, is_confidential, assignee_id, due_on, subject, message, cents`;

/** Gives each person each follow-up, and each assignee one notice. No name or address is copied from the record. */
export async function insertFollowUps(tx: Context, people: Subject[], followUps: FollowUpDetails[]): Promise<string[]> {
  const usual = { createdAt: tx.now, lastHeardAt: tx.now, isUnread: false, firstName: '', lastName: '' };
  const rows = people.flatMap(({ id: personId, language }) =>
    followUps.map((details) => ({ ...usual, ...details, id: randomUUID(), personId, language })),
  );
  await insertRows(tx, 'inbox_item', COLUMNS, rows);
  for (const assigneeId of new Set(rows.flatMap((row) => row.assigneeId ?? []))) {
    const [first, second] = rows.filter((row) => row.assigneeId === assigneeId);
    if (first) await notifyStaff(tx, first, 'assigned', second && MY_FOLLOW_UPS);
  }
  return rows.map(({ id }) => id);
}
