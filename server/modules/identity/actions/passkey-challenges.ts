import { IsNull, MoreThan } from 'typeorm';
import { spendAttempt } from '#platform/access/rate-limit.ts';
import type { Context } from '#platform/context.ts';
import { networkOf } from '#platform/http/network.ts';
import { PasskeyChallenge } from '../entities/passkey-challenge.ts';
import { identityErrors } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { relyingParty, type RelyingParty } from '../relying-party.ts';

/** Long enough to fetch a phone from another room. */
export const CHALLENGE_MS = 5 * 60_000;

export function requireRelyingParty({ config }: Context): RelyingParty {
  const party = relyingParty(config);
  if (!party) throw identityErrors.PASSKEYS_UNAVAILABLE();
  return party;
}

export async function storeChallenge(ctx: Context, challenge: string, sessionId: string | null): Promise<void> {
  // Not by account, or someone with its password could use up the owner's.
  await spendAttempt(ctx, LIMITS.passkeyChallenges, ctx.actor.sessionId ?? networkOf(ctx));
  const expiresAt = new Date(ctx.now.getTime() + CHALLENGE_MS);
  await ctx.db.insert(PasskeyChallenge, { challenge, sessionId, expiresAt });
}

interface Expectations {
  expectedOrigin: string;
  expectedRPID: string;
  requireUserVerification: true;
  expectedChallenge: (challenge: string) => Promise<boolean>;
}

/** The checks for a WebAuthn response. They consume the challenge, so only one of two simultaneous uses succeeds. */
export function expectations(ctx: Context, sessionId: string | null): Expectations {
  const { origin, domain } = requireRelyingParty(ctx);
  return {
    expectedOrigin: origin,
    expectedRPID: domain,
    requireUserVerification: true,
    async expectedChallenge(challenge) {
      const where = { challenge: String(challenge), sessionId: sessionId ?? IsNull(), expiresAt: MoreThan(ctx.now) };
      return Boolean((await ctx.db.delete(PasskeyChallenge, where)).affected);
    },
  };
}
