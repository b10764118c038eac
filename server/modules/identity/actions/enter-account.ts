import { Any } from 'typeorm';
import { holdAutomaticLink, lockPeople, personName, RecordHold, type Person } from '#modules/people';
import { GUEST } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { addressColumn, addressesOf, isEmail } from '../address.ts';
import { Account } from '../entities/account.ts';
import { AddressSharer } from '../entities/address-sharer.ts';
import type { PendingAccount } from '../entities/challenge.ts';
import { isKnownDevice, signInProof } from '../known-devices.ts';
import { officialName } from '../names.ts';
import { accountsAt } from '../queries/accounts.ts';
import { adultsAt, isSharedFor, sharedAmong } from '../queries/sharing.ts';
import { goesBy, type SignInOption } from '../queries/sign-in-options.ts';
import { hasOneWayIn, isUnused } from '../queries/unused-accounts.ts';
import { addAddress, requireRoomAt } from './add-address.ts';
import { addOwnPerson, isProvedBy, link, linkedPerson, mayLink } from './person-link.ts';

/** What a link or code has proved. */
export interface Proof {
  address: string;
  /** The sign-up that it finishes. */
  signUp: PendingAccount | null;
  /** The device that proves the address is the one that asked, or that signed up. */
  isRequester: boolean;
}

export interface Entry {
  account: Account;
  /** The address that the session stands on. Null when it is known to be hers, whoever else has the address. */
  address: string | null;
  hasKeptPassword?: boolean;
  /** A new person at an address that others have, who needs a way of her own. */
  isNewSharer?: boolean;
}

/** Anyone can sign up with another's address, so only the device that chose a password and phone may keep them. */
function detailsOf({ signUp, isRequester }: Proof): Partial<Account> {
  if (!signUp) return {};
  const { fullName, displayName, username } = signUp;
  return isRequester ? signUp : { fullName, displayName, username };
}

async function createAccount(tx: Context, address: string, details: Partial<Account>): Promise<Account> {
  await requireRoomAt(tx, address);
  const { id } = await tx.db.save(Account, { ...details, ...addressColumn(address), language: tx.language });
  return tx.db.findOneByOrFail(Account, { id });
}

/** A new account, linked by the usual rules. */
export async function enterNew(tx: Context, proof: Proof, fullName?: string): Promise<Entry> {
  const account = await createAccount(tx, proof.address, { ...detailsOf(proof), ...(fullName && { fullName }) });
  const person = await linkedPerson(tx, account);
  // Whoever else reads the address may have signed up in the name of the record that it leads to.
  if (person && person.createdAt < account.createdAt && (await isSharedFor(tx, account, proof.address))) {
    const unset = { passwordHash: null, unverifiedEmail: null, unverifiedPhone: null };
    await tx.db.update(Account, { id: account.id }, unset);
    return { account: { ...account, ...unset }, address: proof.address };
  }
  const hasKeptPassword = account.passwordHash !== null;
  return { account, address: hasKeptPassword ? null : proof.address, hasKeptPassword };
}

/** A new account with a record of its own. It has no history yet, so this first session is hers. */
export async function enterAsNewPerson(tx: Context, proof: Proof, fullName: string): Promise<Entry> {
  await lockPeople(tx);
  const account = await createAccount(tx, proof.address, { ...detailsOf(proof), fullName });
  await link(tx, account, await addOwnPerson(tx, account));
  const isNewSharer = await isSharedFor(tx, account, proof.address);
  const hasKeptPassword = account.passwordHash !== null;
  return { account, address: isNewSharer || hasKeptPassword ? null : proof.address, hasKeptPassword, isNewSharer };
}

/** A sign-up fills in an account that a code made earlier. Through a shared address it sets no password. */
export async function enterExisting(tx: Context, proof: Proof, account: Account): Promise<Entry> {
  const { address, signUp, isRequester } = proof;
  const isHers = !account.fullName || goesBy({ kind: 'account', account }, signUp?.fullName ?? null);
  const isBlank = !account.passwordHash && !account.hasTwoFactor && account.roles.length === 0;
  if (!signUp || !isRequester || !isHers || !isBlank || (await isSharedFor(tx, account, address))) {
    await linkedPerson(tx, account);
    return { account, address };
  }
  const filled = {
    ...signUp,
    fullName: account.fullName ?? signUp.fullName,
    displayName: account.displayName ?? signUp.displayName,
    username: account.username ?? signUp.username,
    unverifiedPhone: account.phone ? null : signUp.unverifiedPhone,
    unverifiedEmail: account.email ? null : (signUp.unverifiedEmail ?? null),
  };
  await tx.db.update(Account, { id: account.id }, filled);
  const complete = { ...account, ...filled };
  const person = await linkedPerson(asOwner(tx, complete), complete);
  if (person) await link(asOwner(tx, complete), complete, person);
  return { account: complete, address: null, hasKeptPassword: true };
}

/** Whoever reads the address may have chosen this record, so the account gets nothing of a sign-up's but its name. */
export async function enterRecord(
  tx: Context,
  proof: Proof,
  option: SignInOption & { kind: 'record' },
): Promise<Entry> {
  const { address } = proof;
  const { person, isEstablished } = option;
  const others = (await adultsAt(tx, address)).filter((adult) => adult.person.id !== person.id);
  const isProved = isProvedBy({ email: null, phone: null, ...addressColumn(address) }, person);
  if (others.length === 0 && (await accountsAt(tx, address)).length === 0) return enterNew(tx, proof);
  if (!isProved && !isEstablished) return enterAsNewPerson(tx, proof, personName(person));
  await lockPeople(tx);
  const account =
    option.account ?? (await createAccount(tx, address, { fullName: person.firstName ? personName(person) : null }));
  if (isProved && (await mayLink(tx, account, person))) await link(tx, account, person);
  // Those whom only a form knows count here too: one of them may be who is choosing.
  await tx.db.insert(
    AddressSharer,
    others.map((other) => ({ accountId: account.id, address, personId: other.person.id })),
  );
  return { account, address };
}

function asOwner(tx: Context, account: Account): Context {
  return { ...tx, actor: { ...GUEST, kind: 'member', name: officialName(account), accountId: account.id } };
}

function holdsOn({ db }: Context, { id }: Person, value: string): Promise<RecordHold[]> {
  return db.findBy(RecordHold, { personId: id, kind: Any(['email', 'phone', 'signIn']), value });
}

const hasRoomFor = (account: Account, address: string): boolean =>
  !account.hasTwoFactor && !(isEmail(address) ? account.email : account.phone);

const wasTyped = ({ unverifiedEmail, unverifiedPhone }: Account, address: string): boolean =>
  address === unverifiedEmail || address === unverifiedPhone;

export type Elsewhere = SignInOption & { kind: 'elsewhere' };

const isOwnDevice = (ctx: Context, account: Account, address: string): boolean =>
  wasTyped(account, address) && isKnownDevice(ctx, signInProof(account));

/**
 * Whether an account that signs in another way takes the address with no second code: on a device that has been signed
 * in to it, or as the first way of her own for someone who had only a shared one.
 */
export async function mayEnterAtOnce(ctx: Context, address: string, { account, person }: Elsewhere): Promise<boolean> {
  if (!hasRoomFor(account, address)) return false;
  if (isOwnDevice(ctx, account, address)) return true;
  if (person?.addressTrust !== 'trusted' || !(await hasOneWayIn(ctx, account))) return false;
  const shared = await sharedAmong(ctx, account, [address, ...addressesOf(account)]);
  if (shared.length === 0 || shared.includes(address)) return false;
  // A held address opens only an account with nothing in it, as it would open a record that had none.
  const holds = await holdsOn(ctx, person, address);
  return holds.length === 0 || (holds.every(({ cause }) => cause !== 'shared') && isUnused(ctx, account));
}

export async function enterAtOnce(tx: Context, address: string, option: Elsewhere): Promise<Entry | undefined> {
  const { account, person } = option;
  await lockPeople(tx);
  if (!(await mayEnterAtOnce(tx, address, option))) return undefined;
  if (person && !isOwnDevice(tx, account, address)) {
    await holdAutomaticLink(tx, person, { id: account.id, email: null, phone: null, ...addressColumn(address) });
  }
  await addAddress(asOwner(tx, account), account, address);
  return { account, address };
}

/** After the second code, which went to `address`. If that one is shared, `first` must be known to be hers. */
export async function enterWithBoth(tx: Context, account: Account, address: string, first: string): Promise<Entry> {
  const isShared = await isSharedFor(tx, account, address);
  const person = await linkedPerson(tx, account);
  const isVouched =
    wasTyped(account, first) ||
    (person?.addressTrust === 'trusted' &&
      addressesOf(person).includes(first) &&
      (await holdsOn(tx, person, first)).length === 0);
  if (!hasRoomFor(account, first) || (isShared && !isVouched)) return { account, address };
  await addAddress(asOwner(tx, account), account, first);
  return { account, address: isShared ? first : address };
}
