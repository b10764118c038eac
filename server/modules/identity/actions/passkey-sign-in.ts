import type { AuthenticationResponseJSON, PublicKeyCredentialRequestOptionsJSON } from '@simplewebauthn/server';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { UserError } from '#platform/errors.ts';
import type { OptionalString } from '#platform/input.ts';
import { Account } from '../entities/account.ts';
import { Passkey } from '../entities/passkey.ts';
import { Session } from '../entities/session.ts';
import { identityErrors } from '../errors.ts';
import { isStaff } from '../names.ts';
import { ownAccount } from '../queries/accounts.ts';
import { passkeysOf } from '../queries/second-factors.ts';
import { CHALLENGE_MS, expectations, requireRelyingParty, storeChallenge } from './passkey-challenges.ts';
import { proveWithCode } from './second-factor-codes.ts';
import { openSession, type SignedIn } from './sessions.ts';

/** A guest names no account, so the answer tells nobody who has one. The device offers the passkeys that it holds. */
export async function passkeyRequestOptions(ctx: Context): Promise<PublicKeyCredentialRequestOptionsJSON> {
  const { generateAuthenticationOptions } = await import('@simplewebauthn/server');
  const own = ctx.actor.sessionId ? await passkeysOf(ctx, signedInAs(ctx).accountId) : [];
  const options = await generateAuthenticationOptions({
    rpID: requireRelyingParty(ctx).domain,
    userVerification: 'required',
    timeout: CHALLENGE_MS,
    allowCredentials: own.map(({ credentialId, transports }) => ({ id: credentialId, transports })),
  });
  await storeChallenge(ctx, options.challenge, null);
  return options;
}

async function verifiedPasskey(ctx: Context, response: AuthenticationResponseJSON): Promise<Passkey> {
  const { verifyAuthenticationResponse } = await import('@simplewebauthn/server');
  const passkey = typeof response.id === 'string' && (await ctx.db.findOneBy(Passkey, { credentialId: response.id }));
  if (!passkey) throw identityErrors.UNKNOWN_PASSKEY();
  const publicKey = new Uint8Array(Buffer.from(passkey.publicKey, 'base64url'));
  const credential = { id: passkey.credentialId, publicKey, counter: Number(passkey.counter) };
  const checks = { ...expectations(ctx, null), response, credential };
  const result = await verifyAuthenticationResponse(checks).catch(() => undefined);
  if (!result?.verified) throw identityErrors.PASSKEY_REFUSED();
  return { ...passkey, counter: String(result.authenticationInfo.newCounter) };
}

/** Locks the passkey's row, so that one being removed cannot verify a session. */
async function recordUse(tx: Context, { id, counter }: Passkey): Promise<void> {
  const { affected } = await tx.db.update(Passkey, { id }, { counter, lastUsedAt: tx.now });
  if (!affected) throw identityErrors.UNKNOWN_PASSKEY();
}

export async function signInWithPasskey(ctx: Context, response: AuthenticationResponseJSON): Promise<SignedIn> {
  const passkey = await verifiedPasskey(ctx, response);
  return inTransaction(ctx, async (tx) => {
    await recordUse(tx, passkey);
    return openSession(tx, await tx.db.findOneByOrFail(Account, { id: passkey.accountId }), 'passkey');
  });
}

async function proveWithPasskey(ctx: Context, response: AuthenticationResponseJSON): Promise<void> {
  const { accountId, sessionId } = signedInAs(ctx);
  const passkey = await verifiedPasskey(ctx, response);
  if (passkey.accountId !== accountId) throw identityErrors.UNKNOWN_PASSKEY();
  await inTransaction(ctx, async (tx) => {
    await recordUse(tx, passkey);
    await tx.db.update(Session, { id: sessionId }, { passkeyProvedAt: tx.now });
  });
}

export interface GivenFactor {
  code?: OptionalString;
  passkey?: AuthenticationResponseJSON | null;
}

export async function verifySecondFactor(ctx: Context, { code, passkey }: GivenFactor): Promise<void> {
  const isLogged = isStaff(await ownAccount(ctx));
  try {
    await (passkey ? proveWithPasskey(ctx, passkey) : proveWithCode(ctx, signedInAs(ctx), code ?? ''));
  } catch (error) {
    // A passkey also opens the portal, so a failure is audited like a failed admin sign-in.
    const outcome = error instanceof UserError && error.message;
    if (isLogged && outcome === 'WRONG_SECOND_FACTOR') await audit(ctx, null, { outcome });
    throw error;
  }
  if (isLogged) await audit(ctx, null);
}
