import { LessThan } from 'typeorm';
import { refundAttempt, spendAttempt, type RateLimit } from '#platform/access/rate-limit.ts';
import type { Context } from '#platform/context.ts';
import { networkOf } from '#platform/http/network.ts';
import { SecondFactor } from '../entities/second-factor.ts';
import { Session } from '../entities/session.ts';
import { identityErrors } from '../errors.ts';
import { isKnownDevice, rememberDevice } from '../known-devices.ts';
import { bareCode, RECOVERY_LENGTH, recoveryDigest, stepOfCode, TOTP_KEY } from '../two-factor.ts';

const GUESS_LIMITS: RateLimit[] = [
  { name: 'second-factor', attempts: 5, minutes: 5 },
  { name: 'second-factor-day', attempts: 50, minutes: 24 * 60 },
];

export const factorProof = ({ sealedSecret }: Pick<SecondFactor, 'sealedSecret'>): string =>
  `second-factor ${sealedSecret}`;

/** Each update succeeds for only one of two simultaneous uses of a code. */
async function spendCode(ctx: Context, factor: SecondFactor, typed: string): Promise<boolean> {
  const { accountId, sealedSecret, isEnrolled } = factor;
  const secret = isEnrolled && ctx.keyring.unsealWithAnyKey(TOTP_KEY, sealedSecret);
  const step = secret && stepOfCode(secret, bareCode(typed), ctx.now);
  if (step) {
    const { affected } = await ctx.db.update(SecondFactor, { accountId, lastStep: LessThan(step) }, { lastStep: step });
    return Boolean(affected);
  }
  const [, affected] = await ctx.db.query<[unknown, number]>(
    `UPDATE second_factor SET recovery_digests = array_remove(recovery_digests, $2)
     WHERE account_id = $1 AND $2 = ANY (recovery_digests)`,
    [accountId, recoveryDigest(ctx, typed)],
  );
  return affected > 0;
}

/**
 * Someone who has the password must not be able to use up the owner's guesses. A device that has given a code before
 * is counted apart, and so are recovery codes, which are too long to guess.
 */
function guesser(ctx: Context, factor: SecondFactor, typed: string): string {
  const { accountId } = factor;
  if (isKnownDevice(ctx, factorProof(factor))) return `${accountId} known`;
  return bareCode(typed).length === RECOVERY_LENGTH ? `${accountId} ${networkOf(ctx)}` : accountId;
}

/** Accepts a code from the app or a recovery code, each only once, as the session's second factor. */
export async function proveWithCode(
  ctx: Context,
  { accountId, sessionId }: { accountId: string; sessionId: string },
  typed: string,
): Promise<void> {
  const factor = await ctx.db.findOneBy(SecondFactor, { accountId });
  if (!factor) throw identityErrors.WRONG_SECOND_FACTOR('code');
  const subject = guesser(ctx, factor, typed);
  for (const limit of GUESS_LIMITS) await spendAttempt(ctx, limit, subject);
  if (!(await spendCode(ctx, factor, typed))) throw identityErrors.WRONG_SECOND_FACTOR('code');
  for (const limit of GUESS_LIMITS) await refundAttempt(ctx, limit, subject);
  await ctx.db.update(Session, { id: sessionId }, { codeProvedAt: ctx.now });
  rememberDevice(ctx, factorProof(factor));
}
