import { IsNull, Not } from 'typeorm';
import { audit } from '#platform/access/audit.ts';
import { advisoryLock, inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { Account } from '../entities/account.ts';
import { Passkey } from '../entities/passkey.ts';
import { SecondFactor } from '../entities/second-factor.ts';
import { Session } from '../entities/session.ts';
import { identityErrors } from '../errors.ts';
import { ownAccount } from '../queries/accounts.ts';
import { hasApp } from '../queries/second-factors.ts';
import { APP_REMOVED, PASSKEY_REMOVED } from '../templates.ts';
import { isTwoFactorRequired, newRecoveryCode, newTotpSecret, recoveryDigest, TOTP_KEY } from '../two-factor.ts';
import { notifyOwner } from './notify-owner.ts';
import { requireFreshFactor } from './proofs.ts';

/** One change of the caller's factors at a time, or two removals could each leave the other's as the last. */
export function changeFactors<Result>(
  ctx: Context,
  change: (tx: Context, account: Account) => Promise<Result>,
): Promise<Result> {
  return inTransaction(ctx, async (tx) => {
    await advisoryLock(tx, `factors ${signedInAs(tx).accountId}`);
    const account = await ownAccount(tx);
    await requireFreshFactor(tx, account);
    const result = await change(tx, account);
    if (account.roles.length > 0) await audit(tx, null);
    return result;
  });
}

/** Gives the account an app secret that no code has confirmed. Its recovery codes stay. */
export async function resetApp(tx: Context, accountId: string, secret = newTotpSecret()): Promise<void> {
  const recoveryDigests = (await tx.db.findOneBy(SecondFactor, { accountId }))?.recoveryDigests ?? [];
  const sealedSecret = tx.keyring.seal(TOTP_KEY, secret);
  await tx.db.save(SecondFactor, { accountId, sealedSecret, isEnrolled: false, lastStep: 0, recoveryDigests });
}

export async function issueRecoveryCodes(tx: Context, accountId: string): Promise<string[]> {
  const codes = Array.from({ length: 10 }, newRecoveryCode);
  await tx.db.update(SecondFactor, { accountId }, { recoveryDigests: codes.map((code) => recoveryDigest(tx, code)) });
  return codes;
}

export function renewRecoveryCodes(ctx: Context): Promise<string[]> {
  return changeFactors(ctx, (tx, { id, hasTwoFactor }) => {
    if (!hasTwoFactor) throw identityErrors.TWO_FACTOR_OFF();
    return issueRecoveryCodes(tx, id);
  });
}

async function removePasskeys(tx: Context, account: Account): Promise<void> {
  const names = (await tx.db.findBy(Passkey, { accountId: account.id })).map(({ name }) => name);
  await tx.db.delete(Passkey, { accountId: account.id });
  if (names.length > 0) await notifyOwner(tx, account, PASSKEY_REMOVED, names.join(', '));
}

/**
 * Call before storing the first factor. Earlier passkeys were added with only a mailbox as proof, so they must not
 * count.
 */
export async function turnOnTwoFactor(tx: Context, account: Account): Promise<void> {
  await removePasskeys(tx, account);
  await resetApp(tx, account.id);
  await tx.db.update(Account, { id: account.id }, { hasTwoFactor: true });
  const otherDevices = { accountId: account.id, id: Not(signedInAs(tx).sessionId) };
  await tx.db.update(Session, otherDevices, { codeProvedAt: null, passkeyProvedAt: null });
}

export async function removeAllFactors(tx: Context, account: Account): Promise<void> {
  await advisoryLock(tx, `factors ${account.id}`);
  await removePasskeys(tx, account);
  if (await hasApp(tx, account.id)) await notifyOwner(tx, account, APP_REMOVED);
  await tx.db.delete(SecondFactor, { accountId: account.id });
  await tx.db.update(Account, { id: account.id }, { hasTwoFactor: false });
}

/** Call after removing a factor. Two-factor ends with the last one, where the account's roles allow that. */
export async function turnOffIfLast(tx: Context, account: Account): Promise<void> {
  if (!account.hasTwoFactor) return;
  if ((await hasApp(tx, account.id)) || (await tx.db.existsBy(Passkey, { accountId: account.id }))) return;
  if (await isTwoFactorRequired(tx, account.roles)) throw identityErrors.LAST_SECOND_FACTOR();
  // Otherwise each sign-in that stopped at the second step would become complete.
  await tx.db.delete(Session, { accountId: account.id, codeProvedAt: IsNull(), passkeyProvedAt: IsNull() });
  await removeAllFactors(tx, account);
}
