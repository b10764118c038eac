import { MoreThan } from 'typeorm';
import { minutesToWait, refundAttempt, type Counter } from '#platform/access/rate-limit.ts';
import type { Context } from '#platform/context.ts';
import { networkOf } from '#platform/http/network.ts';
import { isByPhone, isEmail, readAddress, type GivenAddress } from '../address.ts';
import type { Account } from '../entities/account.ts';
import { Challenge } from '../entities/challenge.ts';
import { identityErrors } from '../errors.ts';
import { isKnownDevice, signInProof } from '../known-devices.ts';
import { LIMITS } from '../limits.ts';
import { matchesPassword } from '../passwords.ts';
import { accountAt } from '../queries/accounts.ts';
import { openSession, type SignedIn } from './sessions.ts';
import { checkPasswordStrength } from './staff-passwords.ts';

export type Credentials = GivenAddress & { password: string };

/** Counts the attempt before checking it, so that parallel guesses cannot outrun the limit. */
async function isRightPassword(
  ctx: Context,
  counters: Counter[],
  account: Account | null,
  password: string,
): Promise<boolean> {
  const minutes = await minutesToWait(ctx, counters);
  if (minutes) throw identityErrors.PASSWORDS_PAUSED(undefined, { minutes });
  if (!(await matchesPassword(account?.passwordHash, password))) return false;
  for (const [limit, subject] of counters) await refundAttempt(ctx, limit, subject);
  return true;
}

/** On a device that is, or has been, signed in to the account. */
export function isOwnPassword(ctx: Context, account: Account, password: string): Promise<boolean> {
  return isRightPassword(ctx, [[LIMITS.wrongPasswordsOnKnownDevices, account.id]], account, password);
}

function strangersCounters(ctx: Context, address: string): Counter[] {
  return [
    [LIMITS.wrongPasswordsFromOneNetwork, `${address} ${networkOf(ctx)}`],
    [LIMITS.wrongPasswordsForNetwork, networkOf(ctx)],
    [LIMITS.wrongPasswordsForAddress, address],
  ];
}

async function awaitsConfirmation(ctx: Context, address: string, password: string): Promise<boolean> {
  const signUp = await ctx.db.findOne(Challenge, {
    where: { address, purpose: 'sign-up', expiresAt: MoreThan(ctx.now) },
    order: { createdAt: 'DESC' },
  });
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
  const account = await accountAt(ctx, address);
  const isRight =
    account && isKnownDevice(ctx, signInProof(account))
      ? await isOwnPassword(ctx, account, password)
      : await isRightPassword(ctx, strangersCounters(ctx, address), account, password);
  if (account && isRight) return checkPasswordStrength(ctx, account, password);
  if (await awaitsConfirmation(ctx, address, password)) {
    throw isEmail(address) ? identityErrors.EMAIL_NOT_CONFIRMED() : identityErrors.PHONE_NOT_CONFIRMED();
  }
  throw isEmail(address) ? identityErrors.INVALID_CREDENTIALS() : identityErrors.INVALID_PHONE_CREDENTIALS();
}

export async function signInWithPassword(ctx: Context, credentials: Credentials): Promise<SignedIn> {
  return openSession(ctx, await accountForPassword(ctx, credentials), 'password');
}
