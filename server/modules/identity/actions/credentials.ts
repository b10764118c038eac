import { In } from 'typeorm';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import type { OptionalString } from '#platform/input.ts';
import { addressColumn, isEmail, readAddress, type GivenAddress } from '../address.ts';
import { Account } from '../entities/account.ts';
import { Challenge } from '../entities/challenge.ts';
import { identityErrors } from '../errors.ts';
import { rememberDevice, signInProof } from '../known-devices.ts';
import { officialName } from '../names.ts';
import type { NewPassword } from '../passwords.ts';
import { accountAt, ownAccount } from '../queries/accounts.ts';
import { ADDRESS_CHANGED, WORDINGS } from '../templates.ts';
import { challengeForCode, sendChallenge, useUpChallenge } from './challenges.ts';
import { spendCodeAllowance } from './code-allowance.ts';
import { notifyOwner } from './notify-owner.ts';
import { isOwnPassword } from './password-sign-in.ts';
import { followNewAddress } from './person-link.ts';
import { hasFreshProof, requireFreshFactor } from './proofs.ts';
import { signOutOtherDevices } from './sessions.ts';
import { acceptPassword } from './staff-passwords.ts';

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

/** Links and codes sent before the change stop working, and a change by staff is audited. */
async function saveCredentials(tx: Context, account: Account, changes: Partial<Account>): Promise<void> {
  await tx.db.update(Account, { id: account.id }, changes);
  await tx.db.delete(Challenge, { address: In([account.email, account.phone].filter(Boolean)) });
  await tx.db.delete(Challenge, { accountId: account.id });
  if (account.roles.length > 0) await audit(tx, officialName(account));
}

export async function changePassword(ctx: Context, input: NewPassword & Proof): Promise<void> {
  const account = await confirmOwner(ctx, input);
  const password = await acceptPassword(ctx, input, account);
  await inTransaction(ctx, async (tx) => {
    await saveCredentials(tx, account, password);
    await signOutOtherDevices(tx);
  });
  rememberDevice(ctx, signInProof({ ...account, ...password }));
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
  const { address } = challenge;
  await inTransaction(ctx, async (tx) => {
    const account = await ownAccount(tx);
    if (challenge.accountId !== account.id) throw identityErrors.WRONG_CODE('code');
    await useUpChallenge(tx, challenge);
    const holder = await accountAt(tx, address);
    if (holder?.id === account.id) return;
    if (holder) throw identityErrors.ADDRESS_TAKEN(undefined, { address });
    await saveCredentials(tx, account, {
      ...addressColumn(address),
      ...(!isEmail(address) && { unverifiedPhone: null }),
    });
    await followNewAddress(tx, account, address);
    await notifyOwner(tx, account, ADDRESS_CHANGED, address);
  });
}
