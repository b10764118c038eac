import { can } from '#platform/access/actor.ts';
import { audit, type AuditDetails } from '#platform/access/audit.ts';
import { spendAttempt, type RateLimit } from '#platform/access/rate-limit.ts';
import type { Context } from '#platform/context.ts';
import { lockForEdit } from '#platform/database/editing.ts';
import { commonErrors } from '#platform/errors.ts';
import { broadcastGroupChange } from '../activity.ts';
import { Group } from '../entities/group.ts';
import { groupErrors } from '../errors.ts';
import { isCallerIn } from '../queries/members.ts';

/** Limited, because each change emails and texts the whole group. */
const CHANGES: RateLimit = { name: 'group-change', attempts: 30, minutes: 24 * 60 };

export const isGroupStaff = ({ actor }: Context): boolean => can(actor, 'admin:groups');

/** Every change locks the group's row, so two people cannot both take the last place, nor two leaders both leave. */
export function lockGroup(tx: Context, id: string): Promise<Group> {
  return lockForEdit(tx, Group, { id });
}

/** Also publishes the change to open pages. A non-member gets NOT_FOUND, as for a wrong id. */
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
  if (isGroupStaff(tx)) await audit(tx, name, details);
}
