import { ArrayContains, IsNull, Not, type SelectQueryBuilder } from 'typeorm';
import { can, type Scope } from '#platform/access/actor.ts';
import { scopesOf } from '#platform/access/roles.ts';
import { isReadOnly, signedInAs, type Context } from '#platform/context.ts';
import { loaderById } from '#platform/database/loaders.ts';
import type { Language } from '#platform/text/locale.ts';
import { addressColumn } from '../address.ts';
import { Account } from '../entities/account.ts';
import { Session } from '../entities/session.ts';
import { identityErrors } from '../errors.ts';
import { adultsAt, isSharedFor } from './sharing.ts';

/** Oldest first. There are several only where adults share the address. */
export function accountsAt({ db }: Context, address: string): Promise<Account[]> {
  return db.find(Account, { where: addressColumn(address), order: { createdAt: 'ASC', id: 'ASC' } });
}

/** The first account at the address. To give it any power, use `soleAccountAt`. */
export async function accountAt(ctx: Context, address: string): Promise<Account | null> {
  return (await accountsAt(ctx, address))[0] ?? null;
}

/** Refuses an address that does not tell one adult from another. */
export async function soleAccountAt(ctx: Context, address: string, field: string): Promise<Account | null> {
  const account = await accountAt(ctx, address);
  const isShared = account
    ? await isSharedFor(ctx, account, address)
    : (await adultsAt(ctx, address)).filter(({ isEstablished }) => isEstablished).length > 1;
  if (isShared) throw identityErrors.ADDRESS_SHARED(field, { address });
  return account;
}

/** The language of the address's accounts where they agree, and otherwise the request's. */
export async function languageAt(ctx: Context, address: string): Promise<Language> {
  const [only, another] = new Set((await accountsAt(ctx, address)).map(({ language }) => language));
  return only && !another ? only : ctx.language;
}

/** SQL for the ids of an account and of its person's others, which a merge leaves. Together they count as one. */
export const accountsOfOnePerson = (accountId: string): string =>
  `(SELECT twin.id FROM account self JOIN account twin ON twin.id = self.id OR twin.person_id = self.person_id
    WHERE self.id = ${accountId})`;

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
