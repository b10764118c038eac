import { Any } from 'typeorm';
import type { Context } from '#platform/context.ts';
import type { Person } from '../entities/person.ts';
import { RecordHold } from '../entities/record-hold.ts';
import { scopesLackedBy } from '../history-scopes.ts';
import { notifyAddress } from '../templates.ts';
import { addHolds, releaseProvedAddresses, type NewHold } from './holds.ts';

type SignIn = Pick<Person, 'id' | 'email' | 'phone'>;

const addressesOf = ({ email, phone }: SignIn): string[] => [email ?? [], phone ?? []].flat();

/** Sends one message, to an address on the record that the new account does not have. */
async function notifyOfLink(tx: Context, person: Person, account: SignIn): Promise<void> {
  const other = addressesOf(person).find((address) => !addressesOf(account).includes(address));
  if (other) await notifyAddress(tx, person, other, 'linked');
}

/** Holds a link made by the office for the scopes that its maker lacks. */
export async function holdOfficeLink(tx: Context, person: Person, account: SignIn): Promise<void> {
  const link = { personId: person.id, accountId: account.id, kind: 'account', cause: 'link' } as const;
  const holds = scopesLackedBy(tx.actor).map((scope) => ({ ...link, scope }));
  await addHolds(tx, tx.actor, holds);
  await releaseProvedAddresses(tx, [person.id]);
  await notifyOfLink(tx, person, account);
}

/**
 * A link made by matching an address inherits that address's holds, in the same change, so that one confirmation
 * releases both.
 */
export async function holdAutomaticLink(tx: Context, person: Person, account: SignIn): Promise<void> {
  const onAddress = await tx.db.find(RecordHold, {
    where: { personId: person.id, kind: Any(['email', 'phone', 'signIn']), value: Any(addressesOf(account)) },
    order: { kind: 'DESC', createdAt: 'ASC' },
  });
  // Keeps the last hold of each scope, which is the address's own where it has one.
  const holds = [...new Map(onAddress.map((hold) => [hold.scope, hold])).values()].map((hold): NewHold => ({
    ...hold,
    kind: 'account',
    accountId: account.id,
    value: null,
    previous: null,
  }));
  await addHolds(tx, tx.actor, holds);
  if (holds.length > 0) await notifyOfLink(tx, person, account);
}

/**
 * After an unlink, whoever has the record's other address could be linked automatically, so that link is held in
 * advance.
 */
export async function holdAfterUnlink(tx: Context, person: Person, accountId: string): Promise<void> {
  await tx.db.delete(RecordHold, { accountId });
  for (const value of addressesOf(person)) {
    const signIn = { personId: person.id, kind: 'signIn', cause: 'unlink', value } as const;
    const holds = scopesLackedBy(tx.actor).map((scope) => ({ ...signIn, scope }));
    await addHolds(tx, tx.actor, holds);
  }
}
