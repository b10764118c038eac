import type {
  PublicKeyCredentialCreationOptionsJSON,
  RegistrationResponseJSON,
  WebAuthnCredential,
} from '@simplewebauthn/server';
import { churchDetails } from '#modules/church';
import { spendAttempt } from '#platform/access/rate-limit.ts';
import { signedInAs, type Context } from '#platform/context.ts';
import { commonErrors, found } from '#platform/errors.ts';
import { line, optional, readFields, type OptionalString } from '#platform/input.ts';
import type { Account } from '../entities/account.ts';
import { Passkey } from '../entities/passkey.ts';
import { Session } from '../entities/session.ts';
import { identityErrors } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { staffName } from '../names.ts';
import { ownAccount } from '../queries/accounts.ts';
import { deviceName } from '../queries/devices.ts';
import { passkeysOf } from '../queries/second-factors.ts';
import { PASSKEY_ADDED, PASSKEY_NAME, PASSKEY_REMOVED } from '../templates.ts';
import { confirmOwner } from './credentials.ts';
import { notifyOwner } from './notify-owner.ts';
import { CHALLENGE_MS, expectations, requireRelyingParty, storeChallenge } from './passkey-challenges.ts';
import { hasFresh, requireFreshFactor } from './proofs.ts';
import { changeFactors, issueRecoveryCodes, turnOffIfLast, turnOnTwoFactor } from './two-factor.ts';

const MOST_PASSKEYS = 20;
const NAME_LENGTH = 60;
const TRANSPORTS = ['ble', 'cable', 'hybrid', 'internal', 'nfc', 'smart-card', 'usb'] as const;

/** A plain member's passkey is only another way in, so that losing her phone never locks her out. */
const turnsOnTwoFactor = ({ roles, hasTwoFactor }: Account): boolean => roles.length > 0 && !hasTwoFactor;

/** Someone who has just signed in is not asked for the same password again. */
async function confirmAdder(ctx: Context, currentPassword: OptionalString): Promise<Account> {
  const account = await ownAccount(ctx);
  await requireFreshFactor(ctx, account);
  if (await hasFresh(ctx, ['createdAt', 'passkeyProvedAt'])) return account;
  if (account.passwordHash && !currentPassword) throw identityErrors.PASSWORD_NEEDED('currentPassword');
  return confirmOwner(ctx, { currentPassword });
}

export async function passkeyCreationOptions(
  ctx: Context,
  currentPassword: OptionalString,
): Promise<PublicKeyCredentialCreationOptionsJSON> {
  const { generateRegistrationOptions } = await import('@simplewebauthn/server');
  const { domain } = requireRelyingParty(ctx);
  const account = await confirmAdder(ctx, currentPassword);
  const kept = turnsOnTwoFactor(account) ? [] : await passkeysOf(ctx, account.id);
  if (kept.length >= MOST_PASSKEYS) throw identityErrors.TOO_MANY_PASSKEYS(undefined, { limit: MOST_PASSKEYS });
  const options = await generateRegistrationOptions({
    rpID: domain,
    rpName: (await churchDetails(ctx)).name,
    userID: new TextEncoder().encode(account.id),
    userName: account.email ?? account.phone ?? '',
    userDisplayName: staffName(account),
    timeout: CHALLENGE_MS,
    excludeCredentials: kept.map(({ credentialId, transports }) => ({ id: credentialId, transports })),
    authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
  });
  await storeChallenge(ctx, options.challenge, signedInAs(ctx).sessionId);
  return options;
}

async function verifiedCredential(
  ctx: Context,
  response: RegistrationResponseJSON,
): Promise<WebAuthnCredential | undefined> {
  const { verifyRegistrationResponse } = await import('@simplewebauthn/server');
  const { decodeAttestationObject, isoBase64URL } = await import('@simplewebauthn/server/helpers');
  const checks = { ...expectations(ctx, signedInAs(ctx).sessionId), response };
  try {
    // No maker's certificate is asked for. Checking one would fetch the revocation lists at addresses that it names.
    const attestation = decodeAttestationObject(isoBase64URL.toBuffer(response.response.attestationObject));
    if (!['none', 'packed'].includes(attestation.get('fmt')) || attestation.get('attStmt').get('x5c')) return undefined;
    return (await verifyRegistrationResponse(checks)).registrationInfo?.credential;
  } catch {
    return undefined;
  }
}

/** Returns recovery codes when it turns two-factor on. */
export async function addPasskey(
  ctx: Context,
  input: { response: RegistrationResponseJSON; name?: OptionalString },
): Promise<{ recoveryCodes?: string[] }> {
  const given = readFields(input, { name: optional(line(NAME_LENGTH)) });
  await requireFreshFactor(ctx, await ownAccount(ctx));
  const credential = await verifiedCredential(ctx, input.response);
  if (!credential || credential.id.length > 1400) throw identityErrors.PASSKEY_REFUSED();
  await spendAttempt(ctx, LIMITS.passkeysAdded, signedInAs(ctx).accountId);
  return changeFactors(ctx, async (tx, account) => {
    const isFirstFactor = turnsOnTwoFactor(account);
    if (isFirstFactor) await turnOnTwoFactor(tx, account);
    if (await tx.db.existsBy(Passkey, { credentialId: credential.id })) throw identityErrors.PASSKEY_REFUSED();
    if ((await tx.db.countBy(Passkey, { accountId: account.id })) >= MOST_PASSKEYS) {
      throw identityErrors.TOO_MANY_PASSKEYS(undefined, { limit: MOST_PASSKEYS });
    }
    const name =
      given.name ?? deviceName(tx.requestInfo.userAgent)?.slice(0, NAME_LENGTH) ?? PASSKEY_NAME[account.language];
    await tx.db.insert(Passkey, {
      accountId: account.id,
      name,
      domain: requireRelyingParty(tx).domain,
      credentialId: credential.id,
      publicKey: Buffer.from(credential.publicKey).toString('base64url'),
      counter: String(credential.counter),
      transports: TRANSPORTS.filter(
        (each) => Array.isArray(credential.transports) && credential.transports.includes(each),
      ),
      createdAt: tx.now,
    });
    await notifyOwner(tx, account, PASSKEY_ADDED, name);
    if (!isFirstFactor) return {};
    await tx.db.update(Session, { id: signedInAs(tx).sessionId }, { passkeyProvedAt: tx.now });
    return { recoveryCodes: await issueRecoveryCodes(tx, account.id) };
  });
}

/** Guarded like a removal, or swapping two names would have the owner remove the wrong one. */
export function renamePasskey(ctx: Context, input: { id: string; name: string }): Promise<void> {
  const { name } = readFields(input, { name: line(NAME_LENGTH) });
  return changeFactors(ctx, async (tx, account) => {
    const { affected } = await tx.db.update(Passkey, { id: input.id, accountId: account.id }, { name });
    if (!affected) throw commonErrors.NOT_FOUND();
  });
}

export function removePasskey(ctx: Context, id: string): Promise<void> {
  return changeFactors(ctx, async (tx, account) => {
    const { name } = found(await tx.db.findOneBy(Passkey, { id, accountId: account.id }));
    await tx.db.delete(Passkey, { id });
    await turnOffIfLast(tx, account);
    await notifyOwner(tx, account, PASSKEY_REMOVED, name);
  });
}
