import { digest, randomToken } from '#platform/access/secrets.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import type { OptionalString } from '#platform/input.ts';
import { isByPhone, readAddress, type GivenAddress } from '../address.ts';
import { Account } from '../entities/account.ts';
import type { Challenge, Purpose } from '../entities/challenge.ts';
import { identityErrors } from '../errors.ts';
import { isKnownDevice } from '../known-devices.ts';
import { accountAt, languageAt } from '../queries/accounts.ts';
import { WORDINGS } from '../templates.ts';
import { challengeForCode, challengeForLink, sendChallenge, useUpChallenge } from './challenges.ts';
import { decide, type Decision, type SecondCode, type SignInChoice, type Who } from './choose-account.ts';
import { spendCodeAllowance } from './code-allowance.ts';
import { enterExisting, enterWithBoth, type Proof } from './enter-account.ts';
import { latestSignUp, ownSignUp, signUpProof } from './pending-sign-up.ts';
import { openSession, type SignedIn } from './sessions.ts';

const SIGN_IN_PURPOSES: Purpose[] = ['sign-in', 'sign-up', 'password', 'spare-link'];

/** A sign-in, or else a question, or else a second code to type. */
export interface Redeemed extends Partial<SignedIn> {
  needsPassword?: boolean;
  choices?: SignInChoice[];
  secondCode?: SecondCode;
}

/** A new address gets an account when it is proved. */
export async function sendSignInCode(ctx: Context, given: GivenAddress): Promise<string> {
  if (!isByPhone(given) && !given.email?.trim()) throw identityErrors.MAGIC_LINK_EMAIL_REQUIRED('email');
  const address = readAddress(given);
  await spendCodeAllowance(ctx, address);
  const language = await languageAt(ctx, address);
  const pendingAccount = await ownSignUp(ctx, address);
  return sendChallenge(ctx, { purpose: 'sign-in', address, language, pendingAccount }, WORDINGS.signIn);
}

export async function sendPasswordReset(ctx: Context, given: GivenAddress): Promise<string> {
  const address = readAddress(given);
  await spendCodeAllowance(ctx, address);
  const signUp = await ownSignUp(ctx, address);
  if (!signUp && !(await accountAt(ctx, address))) return randomToken();
  const request = { purpose: 'password', address, language: await languageAt(ctx, address) } as const;
  return sendChallenge(ctx, { ...request, pendingAccount: signUp }, WORDINGS.passwordReset);
}

/** A link or code that was made for one account asks nothing. */
async function decideFor(ctx: Context, challenge: Challenge, proof: Proof, who: Who): Promise<Decision> {
  const { accountId, address, provedAddress, isPrinted } = challenge;
  if (!accountId) return decide(ctx, proof, who);
  return {
    async enter(tx) {
      const account = await tx.db.findOneByOrFail(Account, { id: accountId });
      if (provedAddress && proof.isRequester) return enterWithBoth(tx, account, address, provedAddress);
      return { ...(await enterExisting(tx, proof, account)), ...(isPrinted && { address: null }) };
    },
  };
}

async function redeem(ctx: Context, challenge: Challenge, hasAsked: boolean, who: Who): Promise<Redeemed> {
  const { address, pendingAccount: signUp, purpose } = challenge;
  const isRequester = hasAsked || (signUp !== null && isKnownDevice(ctx, signUpProof(signUp)));
  const decision = await decideFor(ctx, challenge, { address, signUp, isRequester }, who);
  if ('choices' in decision) return decision;
  const couldSignUp = signUp !== null || (await latestSignUp(ctx, address)) !== null;
  return inTransaction(ctx, async (tx) => {
    await useUpChallenge(tx, challenge);
    const entry = await decision.enter(tx);
    if ('requestId' in entry) return { secondCode: entry };
    const { account, hasKeptPassword, isNewSharer } = entry;
    const signedIn = await openSession(tx, account, { address: entry.address });
    const lacksPassword = !account.passwordHash && (couldSignUp || Boolean(isNewSharer));
    const needsPassword = purpose === 'password' || (!hasKeptPassword && (purpose === 'sign-up' || lacksPassword));
    return { ...signedIn, needsPassword };
  });
}

export async function signInWithLink(
  ctx: Context,
  { token, requestId, ...who }: Who & { token: string; requestId?: OptionalString },
): Promise<Redeemed> {
  const challenge = await challengeForLink(ctx, token, SIGN_IN_PURPOSES);
  return redeem(ctx, challenge, digest(requestId ?? '') === challenge.requestDigest, who);
}

export async function signInWithCode(
  ctx: Context,
  { requestId, code, ...who }: Who & { requestId: string; code: string },
): Promise<Redeemed> {
  return redeem(ctx, await challengeForCode(ctx, { requestId, code }, SIGN_IN_PURPOSES), true, who);
}
