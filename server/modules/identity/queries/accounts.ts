import { ArrayContains, IsNull, Not } from 'typeorm';
import { can, scopesOf, type Scope } from '#platform/access/actor.ts';
import { signedInAs, type Context } from '#platform/context.ts';
import { loaderById } from '#platform/database/loaders.ts';
import { addressColumn } from '../address.ts';
import { Account } from '../entities/account.ts';

export function accountAt({ db }: Context, address: string): Promise<Account | null> {
  return db.findOneBy(Account, addressColumn(address));
}

export function ownAccount(ctx: Context): Promise<Account> {
  return ctx.db.findOneByOrFail(Account, { id: signedInAs(ctx).accountId });
}

/** An invitation that nobody has accepted may be to a mistyped address, so it does not count. */
export function countSuperAdmins({ db }: Context): Promise<number> {
  return db.countBy(Account, { roles: ArrayContains(['admin']), isDisabled: false, lastSignInAt: Not(IsNull()) });
}

export async function staffWith({ db }: Context, scope: Scope): Promise<Account[]> {
  const staff = await db
    .createQueryBuilder(Account, 'account')
    .where("account.roles <> '{}' AND NOT account.is_disabled")
    .orderBy('lower(coalesce(account.full_name, account.email, account.phone))')
    .getMany();
  return staff.filter(({ roles }) => can({ scopes: scopesOf(roles) }, scope));
}

export const loadAccount = loaderById(Account);
