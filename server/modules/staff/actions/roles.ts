import { randomUUID } from 'node:crypto';
import { ArrayContains } from 'typeorm';
import { Account, awaitApprovalAfterRole } from '#modules/identity';
import type { Scope } from '#platform/access/actor.ts';
import { audit } from '#platform/access/audit.ts';
import { allRoles, isReadyRole, rolesVouch, StaffRole } from '#platform/access/roles.ts';
import type { Context } from '#platform/context.ts';
import { edited, lockForEdit, saveEdit } from '#platform/database/editing.ts';
import { commonErrors } from '#platform/errors.ts';
import { line, readChanges, readFields } from '#platform/input.ts';
import { fold } from '#platform/text/fold.ts';
import { LANGUAGES } from '#platform/text/locale.ts';
import { translation, type GivenTranslation } from '#platform/text/translation.ts';
import { staffErrors } from '../errors.ts';
import { bothNames } from '../queries/roles.ts';
import { knownScopes } from './api-tokens.ts';
import { changingAccess, lockAccess, refuseExpiringToken, requireOwnScopes } from './change-access.ts';

export const MOST_ROLES = 50;

export interface RoleInput {
  name?: GivenTranslation;
  scopes?: string[] | null;
  isReadOnly?: boolean | null;
}

const VALIDATORS = {
  name: translation(line(40)),
  scopes: (given: RoleInput['scopes']): Scope[] => knownScopes((given ?? []).filter((each) => each !== 'admin:portal')),
  isReadOnly: (given: RoleInput['isReadOnly']): boolean => given ?? false,
};

async function checkName(tx: Context, { id, name }: StaffRole): Promise<void> {
  const taken = (await allRoles(tx))
    .flatMap((other) => (other.id === id ? [] : [other.name.en, other.name.es]))
    .map(fold);
  const repeated = LANGUAGES.find((language) => name[language] && taken.includes(fold(name[language])));
  if (repeated) throw staffErrors.ROLE_NAME_TAKEN(`name.${repeated}`);
}

async function save(tx: Context, role: StaffRole): Promise<StaffRole> {
  const { id, scopes, isReadOnly } = role;
  if (id === 'admin' && (isReadOnly || String(scopes) !== 'admin:*')) throw staffErrors.ADMINISTRATOR_IS_FIXED();
  if (id !== 'admin' && scopes.includes('admin:*')) throw staffErrors.ONLY_ADMINISTRATOR_HAS_ALL('scopes');
  requireOwnScopes(tx, scopes);
  await checkName(tx, role);
  await audit(tx, bothNames(role), { scopes, ...(isReadOnly && { access: 'readOnly' }) });
  return tx.db.save(StaffRole, role);
}

export function createRole(ctx: Context, input: RoleInput): Promise<StaffRole> {
  const values = readFields(input, VALIDATORS);
  return changingAccess(ctx, async (tx) => {
    if ((await allRoles(tx)).length >= MOST_ROLES) throw commonErrors.TOO_MANY(undefined, { limit: MOST_ROLES });
    return save(tx, { id: randomUUID(), createdAt: tx.now, version: 1, ...values });
  });
}

/** Only someone with all of a role's scopes may touch it: even a new name could mislead whoever gives it out. */
function changeRole<Result>(
  ctx: Context,
  opened: { id: string; version?: number | null },
  change: (tx: Context, role: StaffRole) => Promise<Result>,
): Promise<Result> {
  return changingAccess(ctx, async (tx) => {
    const role = await lockForEdit(tx, StaffRole, opened);
    requireOwnScopes(tx, role.scopes);
    const holders = await tx.db.findBy(Account, { roles: ArrayContains([role.id]) });
    const didVouch = await rolesVouch(tx, [role.id]);
    const result = await change(tx, role);
    tx.loaders.clear();
    for (const { id, roles } of didVouch ? holders : [])
      if (!(await rolesVouch(tx, roles))) await awaitApprovalAfterRole(tx, id);
    return result;
  });
}

export function updateRole(ctx: Context, id: string, input: RoleInput, version?: number | null): Promise<StaffRole> {
  const changes = readChanges(input, VALIDATORS);
  return changeRole(ctx, { id, version }, (tx, before) => {
    const after = edited<StaffRole>(before, changes);
    const widens =
      after.scopes.some((scope) => !before.scopes.includes(scope)) || (before.isReadOnly && !after.isReadOnly);
    if (widens) refuseExpiringToken(tx);
    return save(tx, after);
  });
}

/** A translator lacks the role's scopes, so she may only bring its name's other language up to date. */
export async function rewordRole(tx: Context, { id, version }: StaffRole, { name }: RoleInput): Promise<void> {
  await lockAccess(tx);
  const changes = readChanges({ name }, { name: VALIDATORS.name });
  await checkName(tx, await saveEdit<StaffRole>(tx, StaffRole, { id, version, changes }));
}

/** Its holders lose it. The ready roles stay, because programs name them. */
export function deleteRole(ctx: Context, id: string): Promise<void> {
  return changeRole(ctx, { id }, async (tx, role) => {
    if (isReadyRole(id)) throw staffErrors.READY_ROLE_STAYS();
    await tx.db.query('UPDATE account SET roles = array_remove(roles, $1) WHERE $1 = ANY(roles)', [id]);
    await tx.db.delete(StaffRole, { id });
    await audit(tx, bothNames(role));
  });
}
