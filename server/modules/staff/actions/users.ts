import {
  Account,
  awaitApprovalAfterRole,
  countSuperAdmins,
  officialName,
  removeAllFactors,
  Session,
} from '#modules/identity';
import { audit } from '#platform/access/audit.ts';
import { accessOf, rolesAmong, rolesVouch } from '#platform/access/roles.ts';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { staffErrors } from '../errors.ts';
import { rolesForAudit } from '../queries/roles.ts';
import { changingAccess, refuseExpiringToken, requireOwnScopes } from './change-access.ts';

/** Only for someone who has all of the user's scopes. The row is locked, so a first sign-in waits or is seen. */
export function changingUser<Result>(
  ctx: Context,
  id: string,
  change: (tx: Context, user: Account) => Promise<Result>,
): Promise<Result> {
  return changingAccess(ctx, async (tx) => {
    const user = found(await tx.db.findOne(Account, { where: { id }, lock: { mode: 'for_no_key_update' } }));
    requireOwnScopes(tx, (await accessOf(tx, user.roles)).scopes);
    const superAdmins = await countSuperAdmins(tx);
    const result = await change(tx, user);
    if (superAdmins > 0 && (await countSuperAdmins(tx)) === 0) throw staffErrors.LAST_SUPER_ADMIN();
    return result;
  });
}

function changeUser(ctx: Context, id: string, change: (tx: Context, user: Account) => Promise<void>): Promise<Account> {
  return changingUser(ctx, id, async (tx, user) => {
    await change(tx, user);
    return tx.db.findOneByOrFail(Account, { id });
  });
}

/** Call inside `changingUser`. */
export async function replaceRoles(tx: Context, user: Account, given: string[]): Promise<void> {
  const roles = [...new Set(given)];
  if ((await rolesAmong(tx, roles)).length < roles.length) throw staffErrors.ROLE_GONE();
  requireOwnScopes(tx, (await accessOf(tx, roles)).scopes);
  if (roles.some((role) => !user.roles.includes(role))) refuseExpiringToken(tx);
  await tx.db.update(Account, { id: user.id }, { roles });
  if ((await rolesVouch(tx, user.roles)) && !(await rolesVouch(tx, roles))) await awaitApprovalAfterRole(tx, user.id);
}

export function setRoles(ctx: Context, id: string, given: string[], basedOn?: string[] | null): Promise<Account> {
  return changeUser(ctx, id, async (tx, user) => {
    const isChanged = (role: string): boolean => !basedOn || basedOn.includes(role) !== given.includes(role);
    const roles = [...given, ...user.roles].filter((role) => (isChanged(role) ? given : user.roles).includes(role));
    await replaceRoles(tx, user, roles);
    await audit(tx, officialName(user), { roles: await rolesForAudit(tx, roles) });
  });
}

export function setDisabled(ctx: Context, id: string, isDisabled: boolean): Promise<Account> {
  return changeUser(ctx, id, async (tx, user) => {
    if (!isDisabled && user.roles.length > 0) refuseExpiringToken(tx);
    await tx.db.update(Account, { id }, { isDisabled });
    if (isDisabled) await tx.db.delete(Session, { accountId: id });
    await audit(tx, officialName(user));
  });
}

/** For a lost phone. The person is signed out everywhere. */
export function resetTwoFactor(ctx: Context, id: string): Promise<Account> {
  return changeUser(ctx, id, async (tx, user) => {
    if (user.id === (tx.actor.accountId ?? tx.actor.apiToken?.ownerId)) throw staffErrors.OWN_TWO_FACTOR();
    refuseExpiringToken(tx);
    await removeAllFactors(tx, user);
    await tx.db.delete(Session, { accountId: user.id });
    await audit(tx, officialName(user));
  });
}
