import { loadAccount } from '#modules/identity';
import { can, SCOPES, type Scope } from '#platform/access/actor.ts';
import { scopesOf } from '#platform/access/roles.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { refusal } from '#platform/errors.ts';
import { ApiToken } from '../entities/api-token.ts';
import { staffErrors } from '../errors.ts';
import { tokenStanding } from '../queries/api-tokens.ts';

export function requireOwnScopes({ actor }: Context, scopes: readonly Scope[]): void {
  // The portal scope comes with every role and grants nothing by itself.
  if (scopes.some((scope) => scope !== 'admin:portal' && !can(actor, scope))) throw staffErrors.BEYOND_OWN_ACCESS();
}

/** Roles do not expire, so an expiring token could grant one to keep access after its expiry. */
export function refuseExpiringToken({ actor }: Context): void {
  if (actor.apiToken?.expiresAt) throw staffErrors.ACCESS_OUTLASTS_TOKEN();
}

async function scopesNow(tx: Context): Promise<readonly Scope[]> {
  const { apiToken, accountId, scopes } = tx.actor;
  if (apiToken) {
    const token = await tx.db.findOneBy(ApiToken, { id: apiToken.id });
    return token ? (await tokenStanding(tx, token)).scopes : [];
  }
  if (!accountId) return scopes;
  const account = await loadAccount(tx, accountId);
  return account && !account.isDisabled ? scopesOf(tx, account.roles) : [];
}

export async function lockAccess(tx: Context): Promise<void> {
  await advisoryLock(tx, 'staff-access');
  tx.loaders.clear();
}

/**
 * One change of access at a time, or two admins could remove each other together. The caller is read again under the
 * lock, or a request that began just before their removal could undo it.
 */
export function changingAccess<Result>(ctx: Context, change: (tx: Context) => Promise<Result>): Promise<Result> {
  return inTransaction(ctx, async (tx) => {
    await lockAccess(tx);
    const held = { scopes: await scopesNow(tx) };
    const actor = { ...tx.actor, scopes: SCOPES.filter((scope) => can(tx.actor, scope) && can(held, scope)) };
    if (!can(actor, 'admin:users')) throw refusal('FORBIDDEN', tx.language);
    return change({ ...tx, actor });
  });
}
