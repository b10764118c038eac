import { can } from '#platform/access/actor.ts';
import { audit, type AuditDetails } from '#platform/access/audit.ts';
import { spendAttempt, type RateLimit } from '#platform/access/rate-limit.ts';
import type { Context } from '#platform/context.ts';
import { lockForEdit } from '#platform/database/editing.ts';
import { commonErrors } from '#platform/errors.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { broadcastGroupChange } from '../activity.ts';
import { Group } from '../entities/group.ts';
import { groupErrors } from '../errors.ts';
import { isCallerIn } from '../queries/members.ts';

/** Each of these writes to the whole group, by text too. */
const CHANGES: RateLimit = { name: 'group-change', attempts: 30, minutes: 24 * 60 };

export const isGroupStaff = ({ actor }: Context): boolean => can(actor, 'admin:groups');

/** Every change to a group holds its row, so two can never both take the last place or both be the last to leave. */
export function lockGroup(tx: Context, id: string): Promise<Group> {
  return lockForEdit(tx, Group, { id });
}

/** Open pages hear of the change once it commits. An outsider gets the answer that a wrong id gets. */
export async function lockAsLeader(tx: Context, id: string): Promise<Group> {
  const group = await lockGroup(tx, id);
  if (!(await isCallerIn(tx, id, { asLeader: true }))) {
    throw (await isCallerIn(tx, id)) ? groupErrors.GROUP_LEADERS_ONLY() : commonErrors.NOT_FOUND();
  }
  await broadcastGroupChange(tx, id);
  return group;
}

/** For what the staff who manage groups may do in a leader's place. */
export async function lockAsLeaderOrAdmin(tx: Context, id: string): Promise<Group> {
  if (!isGroupStaff(tx)) return lockAsLeader(tx, id);
  const group = await lockGroup(tx, id);
  if (group.isArchived) throw groupErrors.GROUP_ARCHIVED();
  await broadcastGroupChange(tx, id);
  return group;
}

export async function spendChange(tx: Context, { id }: Group): Promise<void> {
  if (!isGroupStaff(tx)) await spendAttempt(tx, CHANGES, id);
}

export async function auditStaff(tx: Context, { name }: Group, details?: AuditDetails): Promise<void> {
  if (isGroupStaff(tx)) await audit(tx, inLanguage(name, 'en'), details);
}
