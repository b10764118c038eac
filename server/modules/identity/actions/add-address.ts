import { answersTo, lockPeople, mergePeople, Person, personName, RecordHold, splitName } from '#modules/people';
import { SYSTEM } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { shownPhone } from '#platform/text/phone.ts';
import { addressColumn, isEmail } from '../address.ts';
import { Account } from '../entities/account.ts';
import { identityErrors } from '../errors.ts';
import { accountsAt } from '../queries/accounts.ts';
import { knownAmong } from '../queries/known-accounts.ts';
import { adultsAt, isSharedFor } from '../queries/sharing.ts';
import { isUnused } from '../queries/unused-accounts.ts';
import { ADDRESS_CHANGED } from '../templates.ts';
import { notifyOwner } from './notify-owner.ts';
import { followNewAddress } from './person-link.ts';
import { saveCredentials } from './save-credentials.ts';
import { rememberSharers } from './sharing.ts';

/** A password sign-in tries each of them. */
const MOST_ACCOUNTS_AT_ADDRESS = 8;

export async function requireRoomAt(ctx: Context, address: string): Promise<void> {
  if ((await accountsAt(ctx, address)).length >= MOST_ACCOUNTS_AT_ADDRESS) {
    throw identityErrors.TOO_MANY_SHARERS(undefined, { limit: MOST_ACCOUNTS_AT_ADDRESS });
  }
}

const hasOtherName = (account: Account, other: Account): boolean =>
  other.fullName !== null &&
  !answersTo(splitName(account.fullName), splitName(other.fullName), { sharesAddress: true });

const recordOf = async ({ db }: Context, { personId }: Account): Promise<Person | null> =>
  personId ? db.findOneBy(Person, { id: personId }) : null;

async function isMadeBy({ db }: Context, account: Account, person: Person): Promise<boolean> {
  return person.createdAt >= account.createdAt && (await db.countBy(Account, { personId: person.id })) === 1;
}

/** She has proved her way into both records, so there is nothing to hold. */
async function merge(tx: Context, from: Person, into: Person): Promise<void> {
  const operation = { name: 'personMerge', isAudited: false };
  await mergePeople({ ...tx, actor: SYSTEM, operation }, { fromId: from.id, intoId: into.id });
}

/** The church knew her only by this address, so her sign-up made a second record. A held address is for the office. */
async function joinChurchRecord(tx: Context, account: Account, own: Person, address: string): Promise<void> {
  const [adult, another] = await adultsAt(tx, address);
  if (!adult || another || adult.person.id === own.id) return;
  const { person } = adult;
  if (person.addressTrust !== 'trusted' || !answersTo(person, own) || !(await isMadeBy(tx, account, own))) return;
  const isHeld = await tx.db.existsBy(RecordHold, [{ personId: person.id, value: address }, { accountId: account.id }]);
  if (isHeld || (await tx.db.existsBy(Account, { personId: person.id }))) return;
  await merge(tx, own, person);
  // A merge leaves a namesake waiting for approval, but she has proved the address.
  await tx.db.update(Account, { id: account.id }, { approval: account.approval });
}

/** A record that only a sign-in made joins the other. Two of the church's own are for the office to merge. */
async function joinRecords(tx: Context, account: Account, spare: Account): Promise<boolean> {
  const [own, other] = [await recordOf(tx, account), await recordOf(tx, spare)];
  if (!other || other.id === own?.id) return true;
  if (!own) {
    if (!account.isLinkRefused) await tx.db.update(Account, { id: account.id }, { personId: other.id });
    return !account.isLinkRefused;
  }
  const isNamed = Boolean(other.firstName || other.lastName);
  if (isNamed && !answersTo(own, other, { sharesAddress: true })) return false;
  const isSpare = await isMadeBy(tx, spare, other);
  if (!isSpare && !(personName(own) === personName(other) && (await isMadeBy(tx, account, own)))) return false;
  const [from, into] = isSpare ? [other, own] : [own, other];
  await merge(tx, from, into);
  return true;
}

/** Removes the empty account that a code once made for this address, if it is plainly the same person's. */
async function absorb(tx: Context, account: Account, spare: Account, address: string): Promise<boolean> {
  if (hasOtherName(account, spare) || !(await isUnused(tx, spare))) return false;
  // Whoever shares an address could otherwise take over a namesake's record through it.
  if (spare.personId && spare.personId !== account.personId && (await isSharedFor(tx, spare, address))) return false;
  const isKnown = account.approval !== 'declined' && (await knownAmong(tx, [account.id, spare.id])).length > 0;
  if (!(await joinRecords(tx, account, spare))) return false;
  await tx.db.delete(Account, { id: spare.id });
  if (isKnown) await tx.db.update(Account, { id: account.id }, { approval: 'approved' });
  return true;
}

/**
 * Gives the account an address that its owner has just proved. Another account may have it too if her record does, or
 * if she gave it at sign-up and that account is plainly someone else's.
 */
export async function addAddress(tx: Context, account: Account, address: string): Promise<void> {
  await lockPeople(tx);
  const holders = await accountsAt(tx, address);
  if (holders.some(({ id }) => id === account.id)) return;
  const person = await recordOf(tx, account);
  const isOnRecord = person?.email === address || person?.phone === address;
  const wasGiven = address === account.unverifiedEmail || address === account.unverifiedPhone;
  await rememberSharers(tx, account.id);
  for (const holder of holders) {
    const isLost = holder.isDisabled && holder.isLinkRefused;
    const mayShare = isOnRecord || (wasGiven && hasOtherName(account, holder));
    if (!(await absorb(tx, account, holder, address)) && (isLost || !mayShare)) {
      throw identityErrors.ADDRESS_TAKEN(undefined, { address });
    }
  }
  await requireRoomAt(tx, address);
  if (person && holders.length === 0) await joinChurchRecord(tx, account, person, address);
  const unverified = isEmail(address) ? { unverifiedEmail: null } : { unverifiedPhone: null };
  await saveCredentials(tx, account, { ...addressColumn(address), ...unverified });
  const { personId } = await tx.db.findOneByOrFail(Account, { id: account.id });
  await followNewAddress(tx, { ...account, personId }, address);
  await notifyOwner(tx, account, ADDRESS_CHANGED, isEmail(address) ? address : shownPhone(address));
}
