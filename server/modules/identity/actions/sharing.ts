import { Not } from 'typeorm';
import { inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { personRows, type PersonHandler } from '#platform/person-handler.ts';
import { readAddress, type GivenAddress } from '../address.ts';
import { AddressSharer } from '../entities/address-sharer.ts';
import { Session } from '../entities/session.ts';
import { identityErrors } from '../errors.ts';
import { ownAccount } from '../queries/accounts.ts';
import { hasAddress, isEstablished, isLivingAdult, isSharedFor, isSharedToday, othersAt } from '../queries/sharing.ts';

/** Notes who shares each address of this account and of its record, before its owner can give one up. */
export async function rememberSharers({ db }: Context, accountId: string): Promise<void> {
  await db.query(
    `INSERT INTO address_sharer (account_id, address, person_id)
     SELECT account.id, given.address, others.person_id
     FROM account self LEFT JOIN person own ON own.id = self.person_id
     CROSS JOIN unnest(ARRAY[self.email, self.phone, own.email, own.phone]) given (address)
     JOIN account ON account.email = given.address OR account.phone = given.address
     CROSS JOIN LATERAL (${othersAt('account', 'given.address')}) others
     WHERE self.id = $1 AND ${isSharedToday('account', 'given.address')}
     EXCEPT SELECT account_id, address, person_id FROM address_sharer`,
    [accountId],
  );
}

/** When an adult's record loses an address, notes him as a sharer for everyone who keeps it. */
async function watchAddresses({ db }: Context, personIds: readonly string[]): Promise<() => Promise<void>> {
  const had = await db.query<unknown[]>(
    `SELECT person.id, given.address FROM person, LATERAL (VALUES (email), (phone)
       UNION SELECT contact ->> 'address' FROM jsonb_array_elements(other_contacts) contact) given (address)
     WHERE person.id = ANY($1) AND ${hasAddress('person', 'given.address')}
       AND ${isLivingAdult('person')} AND ${isEstablished('person')}`,
    [personIds],
  );
  return async () => {
    if (had.length === 0) return;
    await db.query(
      `INSERT INTO address_sharer (keeper_id, address, person_id)
       SELECT keepers.id, had.address, leaver.id FROM jsonb_to_recordset($1::jsonb) had (id uuid, address text)
       LEFT JOIN person leaver ON leaver.id = had.id AND leaver.deleted_at IS NULL
       CROSS JOIN LATERAL (
         SELECT id FROM person keeper WHERE ${hasAddress('keeper', 'had.address')} AND ${isLivingAdult('keeper')}
         UNION SELECT person_id FROM account WHERE had.address IN (email, phone)) keepers
       WHERE keepers.id <> had.id AND ${hasAddress('leaver', 'had.address')} IS NOT TRUE`,
      [JSON.stringify(had)],
    );
  };
}

/** The owner says, by a way of her own, that those who once shared the address no longer read it. */
export function claimAddress(ctx: Context, given: GivenAddress): Promise<void> {
  const address = readAddress(given);
  return inTransaction(ctx, async (tx) => {
    const account = await ownAccount(tx);
    await tx.db.delete(AddressSharer, { accountId: account.id, address });
    if (account.personId) await tx.db.delete(AddressSharer, { keeperId: account.personId, address });
    if (await isSharedFor(tx, account, address)) throw identityErrors.ADDRESS_STILL_SHARED();
    await tx.db.delete(Session, { accountId: account.id, address, id: Not(signedInAs(tx).sessionId) });
  });
}

export const addressSharers: PersonHandler[] = [
  { ...personRows('address_sharer', { exported: [], onErase: 'detach' }), watch: watchAddresses },
  personRows('address_sharer', { exported: [], column: 'keeper_id' }),
];
