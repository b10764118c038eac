import type { Context } from '#platform/context.ts';
import { addressesOf } from '../address.ts';
import type { Account } from '../entities/account.ts';
import { Passkey } from '../entities/passkey.ts';

/** What an account gets without doing anything. */
const PASSIVE_TABLES = ['session', 'challenge', 'notice', 'group_reader', 'address_sharer'];

/** It has one address, and no other way in. */
export async function hasOneWayIn({ db }: Context, account: Account): Promise<boolean> {
  if (account.passwordHash || account.hasTwoFactor || addressesOf(account).length > 1) return false;
  return !(await db.existsBy(Passkey, { accountId: account.id }));
}

/** Nothing was written or decided under it. The tables come from the catalog, so that a new one counts too. */
export async function isUnused(ctx: Context, account: Account): Promise<boolean> {
  const { id, roles, isDisabled, isLinkRefused, approval, photoId } = account;
  if (roles.length > 0 || isDisabled || isLinkRefused || approval === 'declined' || photoId) return false;
  if (!(await hasOneWayIn(ctx, account))) return false;
  const checks = await ctx.db.query<{ sql: string }[]>(
    `SELECT format('EXISTS (SELECT FROM %s WHERE %I = $1)', conrelid::regclass, attname) AS sql
     FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]
     WHERE confrelid = 'account'::regclass AND conrelid::regclass::text <> ALL($1)`,
    [PASSIVE_TABLES],
  );
  const rows = await ctx.db.query<unknown[]>(`SELECT 1 WHERE ${checks.map(({ sql }) => sql).join(' OR ')}`, [id]);
  return rows.length === 0;
}
