import { digest, randomToken } from '#platform/access/secrets.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import type { OptionalString } from '#platform/input.ts';
import { addressColumn, isByPhone, readAddress, type GivenAddress } from '../address.ts';
import { Account } from '../entities/account.ts';
import type { Challenge, Purpose } from '../entities/challenge.ts';
import { identityErrors } from '../errors.ts';
import { accountAt } from '../queries/accounts.ts';
import { WORDINGS } from '../templates.ts';
import { challengeForCode, challengeForLink, sendChallenge, useUpChallenge } from './challenges.ts';
import { spendCodeAllowance } from './code-allowance.ts';
import { linkedPerson } from './person-link.ts';
import { openSession, type SignedIn } from './sessions.ts';

const SIGN_IN_PURPOSES: Purpose[] = ['sign-in', 'sign-up', 'password', 'spare-link'];

export interface Redeemed extends SignedIn {
  needsPassword: boolean;
}

/** A new address gets an account when it is proved. */
export async function sendSignInCode(ctx: Context, given: GivenAddress): Promise<string> {
  if (!isByPhone(given) && !given.email?.trim()) throw identityErrors.MAGIC_LINK_EMAIL_REQUIRED('email');
  const address = readAddress(given);
  await spendCodeAllowance(ctx, address);
  const language = (await accountAt(ctx, address))?.language ?? ctx.language;
  return sendChallenge(ctx, { purpose: 'sign-in', address, language }, WORDINGS.signIn);
}

export async function sendPasswordReset(ctx: Context, given: GivenAddress): Promise<string> {
  const address = readAddress(given);
  await spendCodeAllowance(ctx, address);
  const account = await accountAt(ctx, address);
  if (!account) return randomToken();
  return sendChallenge(ctx, { purpose: 'password', address, language: account.language }, WORDINGS.passwordReset);
}

/**
 * Anyone can sign up with another's address. So the password and phone of a sign-up are kept only
 * when the device that chose them is the one that proves the address.
 */
function createAccount(tx: Context, { address, pendingAccount }: Challenge, isRequester: boolean): Promise<Account> {
  const distrusted = isRequester
    ? {}
    : { passwordHash: null, hasShortPassword: false, hasCommonPassword: null, unverifiedPhone: null };
  return tx.db.save(Account, { ...pendingAccount, ...distrusted, ...addressColumn(address), language: tx.language });
}

function redeem(ctx: Context, challenge: Challenge, isRequester: boolean): Promise<Redeemed> {
  return inTransaction(ctx, async (tx) => {
    await useUpChallenge(tx, challenge);
    const existing = await accountAt(tx, challenge.address);
    const account = existing ?? (await createAccount(tx, challenge, isRequester));
    await linkedPerson(tx, account);
    const keptPassword = challenge.purpose === 'sign-up' && !existing && isRequester;
    const needsPassword = ['sign-up', 'password'].includes(challenge.purpose) && !keptPassword;
    return { ...(await openSession(tx, account, 'address')), needsPassword };
  });
}

export async function signInWithLink(ctx: Context, token: string, requestId: OptionalString): Promise<Redeemed> {
  const challenge = await challengeForLink(ctx, token, SIGN_IN_PURPOSES);
  return redeem(ctx, challenge, digest(requestId ?? '') === challenge.requestDigest);
}

export async function signInWithCode(ctx: Context, typed: { requestId: string; code: string }): Promise<Redeemed> {
  return redeem(ctx, await challengeForCode(ctx, typed, SIGN_IN_PURPOSES), true);
}
