import { inTransaction, signedInAs, type Context } from '#platform/context.ts';
import type { OptionalString } from '#platform/input.ts';
import { readAddress, type GivenAddress } from '../address.ts';
import type { Account } from '../entities/account.ts';
import { Session } from '../entities/session.ts';
import { identityErrors } from '../errors.ts';
import { rememberDevice, signInProof } from '../known-devices.ts';
import type { NewPassword } from '../passwords.ts';
import { ownAccount } from '../queries/accounts.ts';
import { WORDINGS } from '../templates.ts';
import { addAddress } from './add-address.ts';
import { challengeForCode, sendChallenge, useUpChallenge } from './challenges.ts';
import { spendCodeAllowance } from './code-allowance.ts';
import { isOwnPassword, isSharersPassword } from './password-sign-in.ts';
import { hasFreshProof, requireFreshFactor } from './proofs.ts';
import { saveCredentials } from './save-credentials.ts';
import { signOutOtherDevices } from './sessions.ts';
import { acceptPassword, type JudgedPassword } from './staff-passwords.ts';

type Proof = { currentPassword?: OptionalString };

/** A borrowed, unlocked phone must not be enough to take the account. */
export async function confirmOwner(ctx: Context, { currentPassword }: Proof): Promise<Account> {
  const account = await ownAccount(ctx);
  await requireFreshFactor(ctx, account);
  if (await hasFreshProof(ctx)) return account;
  if (!account.passwordHash) throw identityErrors.FRESH_SIGN_IN_NEEDED();
  if (await isOwnPassword(ctx, account, currentPassword ?? '')) return account;
  throw identityErrors.WRONG_PASSWORD('currentPassword');
}

/** On a shared address the password says who is signing in, so no two there may be alike. */
export async function acceptOwnPassword(ctx: Context, account: Account, input: NewPassword): Promise<JudgedPassword> {
  const password = await acceptPassword(ctx, input, account);
  if (await isSharersPassword(ctx, account, input.password)) throw identityErrors.PASSWORD_NOT_YOURS_ALONE('password');
  return password;
}

/** This session is then hers alone, whoever comes to share the address that opened it. */
export async function savePassword(tx: Context, account: Account, password: JudgedPassword): Promise<void> {
  await saveCredentials(tx, account, password);
  await signOutOtherDevices(tx);
  await tx.db.update(Session, { id: signedInAs(tx).sessionId }, { address: null });
  rememberDevice(tx, signInProof({ ...account, ...password }));
}

export async function changePassword(ctx: Context, input: NewPassword & Proof): Promise<void> {
  const account = await confirmOwner(ctx, input);
  const password = await acceptOwnPassword(ctx, account, input);
  await inTransaction(ctx, (tx) => savePassword(tx, account, password));
}

/** The message has a code and no link: a stranger's click must never tie their address to this account. */
export async function requestAddressChange(ctx: Context, input: GivenAddress & Proof): Promise<string> {
  const address = readAddress(input);
  const { id: accountId, language } = await confirmOwner(ctx, input);
  await spendCodeAllowance(ctx, address);
  return sendChallenge(ctx, { purpose: 'new-address', address, language, accountId }, WORDINGS.newAddress);
}

export async function confirmAddressChange(ctx: Context, typed: { requestId: string; code: string }): Promise<void> {
  await requireFreshFactor(ctx, await ownAccount(ctx));
  const challenge = await challengeForCode(ctx, typed, ['new-address']);
  await inTransaction(ctx, async (tx) => {
    const account = await ownAccount(tx);
    if (challenge.accountId !== account.id) throw identityErrors.WRONG_CODE('code');
    await useUpChallenge(tx, challenge);
    await addAddress(tx, account, challenge.address);
  });
}
