import { In } from 'typeorm';
import { audit } from '#platform/access/audit.ts';
import type { Context } from '#platform/context.ts';
import { addressesOf } from '../address.ts';
import { Account } from '../entities/account.ts';
import { Challenge } from '../entities/challenge.ts';
import { officialName } from '../names.ts';

/** Links and codes sent before the change stop working, and a change by staff is audited. */
export async function saveCredentials(tx: Context, account: Account, changes: Partial<Account>): Promise<void> {
  await tx.db.update(Account, { id: account.id }, changes);
  await tx.db.delete(Challenge, { address: In(addressesOf(account)) });
  await tx.db.delete(Challenge, { accountId: account.id });
  if (account.roles.length > 0) await audit(tx, officialName(account));
}
