import { childCondition, Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { addressesOf } from '../address.ts';
import type { Account } from '../entities/account.ts';
import { recordIsKnown } from './known-accounts.ts';

/** A record with no name is an address that somebody once used, and no sign of a second person. */
export const isLivingAdult = (person: string): string =>
  `${person}.first_name || ${person}.last_name <> '' AND ${person}.deleted_at IS NULL
   AND NOT ${childCondition(person)} AND NOT ${person}.is_organization
   AND ${person}.status <> 'deceased'`;

/** Anyone can type another's address on a form, and that must not shut her out of what is hers. */
export const isEstablished = (person: string): string =>
  `(${person}.address_trust = 'trusted' OR ${recordIsKnown(person)})`;

const hasDied = (personId: string): string =>
  `EXISTS (SELECT FROM person late WHERE late.id = ${personId} AND late.status = 'deceased')`;

/** Each branch has an index. A phone that a member only typed must not shut its owner out, so it does not count. */
export function hasAddress(person: string, address: string): string {
  const lists = (more = ''): string =>
    `${person}.other_contacts @> jsonb_build_array(jsonb_build_object('address', ${address}${more}))`;
  return `(${person}.email = ${address} OR ${person}.phone = ${address}
    OR ${person}.other_contacts <> '[]' AND ${lists()} AND NOT ${lists(", 'isUnproved', true")})`;
}

const otherAccounts = (account: string, address: string): string =>
  `SELECT other.person_id FROM account other WHERE (other.email = ${address} OR other.phone = ${address})
     AND other.id <> ${account}.id AND (other.person_id = ${account}.person_id) IS NOT TRUE
     AND NOT ${hasDied('other.person_id')}`;

const otherRecords = (account: string, address: string): string =>
  `SELECT holder.id FROM person holder WHERE ${hasAddress('holder', address)}
     AND holder.id IS DISTINCT FROM ${account}.person_id AND ${isLivingAdult('holder')} AND ${isEstablished('holder')}`;

/** An SQL query for the person, or null, of each other adult who has the address today. */
export const othersAt = (account: string, address: string): string =>
  `${otherAccounts(account, address)} UNION ${otherRecords(account, address)}`;

/** An SQL condition. For an account with no record, one adult at the address is taken to be its owner. */
export const isSharedToday = (account: string, address: string): string =>
  `(EXISTS (${otherAccounts(account, address)}) OR (SELECT count(*) FROM (${otherRecords(account, address)}) others)
     > CASE WHEN ${account}.person_id IS NULL THEN 1 ELSE 0 END)`;

/** An SQL query for the person, or null, of each adult who had the address and may still read it. */
export const formerSharers = (account: string, address: string): string =>
  `SELECT sharer.person_id FROM address_sharer sharer WHERE sharer.address = ${address}
     AND (sharer.account_id = ${account}.id OR sharer.keeper_id = coalesce(${account}.person_id, sharer.keeper_id))
     AND (sharer.person_id = ${account}.person_id) IS NOT TRUE AND NOT ${hasDied('sharer.person_id')}`;

/** The one rule for whether an address is not the account's alone, as an SQL condition. */
export const addressIsShared = (account: string, address: string): string =>
  `(${isSharedToday(account, address)} OR EXISTS (${formerSharers(account, address)}))`;

/** An SQL condition on `session` and its `account`. It is read on every request, so it follows the records at once. */
export const SESSION_IS_SHARED = `(session.address IS NOT NULL AND session.passkey_proved_at IS NULL
  AND ${addressIsShared('account', 'session.address')})`;

/** Those of the addresses, by default the account's own, that another adult has too. */
export async function sharedAmong(
  { db }: Context,
  account: Pick<Account, 'id' | 'email' | 'phone'>,
  addresses = addressesOf(account),
): Promise<string[]> {
  const rows = await db.query<{ address: string }[]>(
    `SELECT given.address FROM account, unnest($2::text[]) given (address)
     WHERE account.id = $1 AND ${addressIsShared('account', 'given.address')}`,
    [account.id, addresses],
  );
  return rows.map(({ address }) => address);
}

export const loadSharedAddresses = defineLoader(async ({ db }, accountIds) => {
  const rows = await db.query<{ id: string; address: string }[]>(
    `SELECT account.id, given.address FROM account, unnest(ARRAY[account.email, account.phone]) given (address)
     WHERE account.id = ANY($1) AND ${addressIsShared('account', 'given.address')}`,
    [accountIds],
  );
  return accountIds.map((id) => rows.filter((row) => row.id === id).map(({ address }) => address));
});

export async function isSharedFor(ctx: Context, account: Account, address: string): Promise<boolean> {
  return (await sharedAmong(ctx, account, [address])).length > 0;
}

export interface Adult {
  person: Person;
  /** False for a record that only a public form stands behind. */
  isEstablished: boolean;
}

export async function adultsAt({ db }: Context, address: string): Promise<Adult[]> {
  const { entities, raw } = await db
    .createQueryBuilder(Person, 'person')
    .addSelect(isEstablished('person'), 'isEstablished')
    .where(`(person.email = :address OR person.phone = :address) AND ${isLivingAdult('person')}`, { address })
    .orderBy('person.created_at')
    .getRawAndEntities<{ isEstablished: boolean }>();
  return entities.map((person, index) => ({ person, isEstablished: raw[index]?.isEstablished ?? false }));
}
