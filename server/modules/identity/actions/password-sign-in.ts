import { minutesToWait, refundAttempt, type Counter } from '#platform/access/rate-limit.ts';
import type { Context } from '#platform/context.ts';
import { networkOf } from '#platform/http/network.ts';
import { addressesOf, isByPhone, isEmail, readAddress, type GivenAddress } from '../address.ts';
import type { Account } from '../entities/account.ts';
import { identityErrors } from '../errors.ts';
import { isKnownDevice, signInProof } from '../known-devices.ts';
import { LIMITS } from '../limits.ts';
import { matchesPassword } from '../passwords.ts';
import { accountsAt } from '../queries/accounts.ts';
import { latestSignUp } from './pending-sign-up.ts';
import { openSession, type SignedIn } from './sessions.ts';
import { checkPasswordStrength } from './staff-passwords.ts';

export type Credentials = GivenAddress & { password: string };

/** The accounts that the password opens. Counts the attempt first, so that parallel guesses cannot outrun the limit. */
async function openedBy(ctx: Context, counters: Counter[], accounts: Account[], password: string): Promise<Account[]> {
  const minutes = await minutesToWait(ctx, counters);
  if (minutes) throw identityErrors.PASSWORDS_PAUSED(undefined, { minutes });
  const hashes = accounts.length > 0 ? accounts.map(({ passwordHash }) => passwordHash) : [null];
  const matches = await Promise.all(hashes.map((hash) => matchesPassword(hash, password)));
  const opened = accounts.filter((_, index) => matches[index]);
  for (const [limit, subject] of opened.length > 0 ? counters : []) await refundAttempt(ctx, limit, subject);
  return opened;
}

const knownDeviceCounters = ({ id }: Account): Counter[] => [[LIMITS.wrongPasswordsOnKnownDevices, id]];

/** On a device that is, or has been, signed in to the account. */
export async function isOwnPassword(ctx: Context, account: Account, password: string): Promise<boolean> {
  return (await openedBy(ctx, knownDeviceCounters(account), [account], password)).length > 0;
}

/** Whether another account at one of its addresses has this password. Asking is limited as guessing is. */
export async function isSharersPassword(ctx: Context, account: Account, password: string): Promise<boolean> {
  const all = await Promise.all(addressesOf(account).map((address) => accountsAt(ctx, address)));
  const others = all.flat().filter(({ id, passwordHash }) => id !== account.id && passwordHash);
  return others.length > 0 && (await openedBy(ctx, knownDeviceCounters(account), others, password)).length > 0;
}

function strangersCounters(ctx: Context, address: string): Counter[] {
  return [
    [LIMITS.wrongPasswordsFromOneNetwork, `${address} ${networkOf(ctx)}`],
    [LIMITS.wrongPasswordsForNetwork, networkOf(ctx)],
    [LIMITS.wrongPasswordsForAddress, address],
  ];
}

async function awaitsConfirmation(ctx: Context, address: string, password: string): Promise<boolean> {
  const signUp = await latestSignUp(ctx, address);
  return signUp !== null && matchesPassword(signUp.pendingAccount?.passwordHash, password);
}

export async function accountForPassword(ctx: Context, credentials: Credentials): Promise<Account> {
  const { password } = credentials;
  const addressField = isByPhone(credentials) ? 'phone' : 'email';
  const missing = !credentials[addressField]?.trim() ? addressField : !password && 'password';
  if (missing) {
    throw addressField === 'phone'
      ? identityErrors.PHONE_AND_PASSWORD_REQUIRED(missing)
      : identityErrors.EMAIL_AND_PASSWORD_REQUIRED(missing);
  }
  const address = readAddress(credentials);
  const accounts = await accountsAt(ctx, address);
  const known = accounts.find((each) => isKnownDevice(ctx, signInProof(each)));
  const counters = known ? knownDeviceCounters(known) : strangersCounters(ctx, address);
  const [account, another] = await openedBy(ctx, counters, accounts, password);
  if (another) throw identityErrors.PASSWORD_OF_TWO();
  if (account) return checkPasswordStrength(ctx, account, password);
  if (await awaitsConfirmation(ctx, address, password)) {
    throw isEmail(address) ? identityErrors.EMAIL_NOT_CONFIRMED() : identityErrors.PHONE_NOT_CONFIRMED();
  }
  throw isEmail(address) ? identityErrors.INVALID_CREDENTIALS() : identityErrors.INVALID_PHONE_CREDENTIALS();
}

export async function signInWithPassword(ctx: Context, credentials: Credentials): Promise<SignedIn> {
  return openSession(ctx, await accountForPassword(ctx, credentials), 'password');
}
