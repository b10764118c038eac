import { Not } from 'typeorm';
import { inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { personRows } from '#platform/person-handler.ts';
import { readAddress, type GivenAddress } from '../address.ts';
import { AddressSharer } from '../entities/address-sharer.ts';
import { Session } from '../entities/session.ts';
import { identityErrors } from '../errors.ts';
import { ownAccount } from '../queries/accounts.ts';
import { isSharedFor, isSharedToday, othersAt } from '../queries/sharing.ts';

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

/** The owner says, by a way of her own, that those who once shared the address no longer read it. */
export function claimAddress(ctx: Context, given: GivenAddress): Promise<void> {
  const address = readAddress(given);
  return inTransaction(ctx, async (tx) => {
    const account = await ownAccount(tx);
    await tx.db.delete(AddressSharer, { accountId: account.id, address });
    if (await isSharedFor(tx, account, address)) throw identityErrors.ADDRESS_STILL_SHARED();
    await tx.db.delete(Session, { accountId: account.id, address, id: Not(signedInAs(tx).sessionId) });
  });
}

export const addressSharers = personRows('address_sharer', { exported: [], onErase: 'detach' });
