import { ArrayContains, IsNull, Not, type SelectQueryBuilder } from 'typeorm';
import { can, type Scope } from '#platform/access/actor.ts';
import { scopesOf } from '#platform/access/roles.ts';
import { isReadOnly, signedInAs, type Context } from '#platform/context.ts';
import { loaderById } from '#platform/database/loaders.ts';
import { addressColumn } from '../address.ts';
import { Account } from '../entities/account.ts';
import { Session } from '../entities/session.ts';

export function accountAt({ db }: Context, address: string): Promise<Account | null> {
  return db.findOneBy(Account, addressColumn(address));
}

export const loadAccount = loaderById(Account);

/** Those that are not disabled, as `account`, once for each `session`. */
export function accountsInSession({ db }: Context): SelectQueryBuilder<Account> {
  return db
    .createQueryBuilder(Account, 'account')
    .innerJoin(Session, 'session', 'session.account_id = account.id')
    .where('NOT account.is_disabled');
}

/** A query reuses the row that was read to check its token. A mutation may have changed it, so it reads it again. */
export async function ownAccount(ctx: Context): Promise<Account> {
  const { accountId: id } = signedInAs(ctx);
  return (isReadOnly(ctx) && (await loadAccount(ctx, id))) || ctx.db.findOneByOrFail(Account, { id });
}

/** An invitation that nobody has accepted may be to a mistyped address, so it does not count. */
export function countSuperAdmins({ db }: Context): Promise<number> {
  return db.countBy(Account, { roles: ArrayContains(['admin']), isDisabled: false, lastSignInAt: Not(IsNull()) });
}

/** Those who may act under all of the scopes. A read-only role does not count. */
export async function staffWith(ctx: Context, ...wanted: Scope[]): Promise<Account[]> {
  const staff = await ctx.db
    .createQueryBuilder(Account, 'account')
    .where("account.roles <> '{}' AND NOT account.is_disabled")
    .orderBy('lower(coalesce(account.full_name, account.email, account.phone))')
    .getMany();
  const held = await Promise.all(staff.map(({ roles }) => scopesOf(ctx, roles)));
  return staff.filter((_, index) => wanted.every((scope) => can({ scopes: held[index] ?? [] }, scope)));
}
