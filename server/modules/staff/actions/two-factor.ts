import { randomInt } from 'node:crypto';
import { LessThan } from 'typeorm';
import { renderSVG } from 'uqr';
import { audit } from '../../../platform/audit.ts';
import { inTransaction, signedInAs, type Context } from '../../../platform/context.ts';
import { found } from '../../../platform/errors.ts';
import { networkOf } from '../../../platform/network.ts';
import { refundAttempt, spendAttempt, type RateLimit } from '../../../platform/rate-limit.ts';
import { churchDetails } from '../../church/index.ts';
import { isKnownDevice, ownAccount, rememberDevice } from '../../identity/index.ts';
import { SecondFactor } from '../entities/second-factor.ts';
import { staffErrors } from '../errors.ts';
import { enrolmentUrl, newTotpSecret, stepOfCode } from '../totp.ts';

const SECRET_KEY = 'totp-secret';
const RECOVERY_ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';
const RECOVERY_LENGTH = 10;
const GUESS_LIMITS: RateLimit[] = [
  { name: 'second-factor', attempts: 5, minutes: 5 },
  { name: 'second-factor-day', attempts: 50, minutes: 24 * 60 },
];

const bareCode = (typed: string): string => typed.toLowerCase().replace(/[\s-]/g, '');
const recoveryDigest = ({ keyring }: Context, code: string): string => keyring.sign('recovery-code', bareCode(code));

/** Each update succeeds for only one of two simultaneous uses of a code. */
async function spendCode(ctx: Context, { accountId, sealedSecret }: SecondFactor, typed: string): Promise<boolean> {
  const step = stepOfCode(ctx.keyring.unseal(SECRET_KEY, sealedSecret), bareCode(typed), ctx.now);
  if (step !== undefined) {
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
function guesser(ctx: Context, accountId: string, proof: string, typed: string): string {
  if (isKnownDevice(ctx, proof)) return `${accountId} known`;
  return bareCode(typed).length === RECOVERY_LENGTH ? `${accountId} ${networkOf(ctx)}` : accountId;
}

/** Accepts a code from the app or a recovery code, each only once. */
export async function requireSecondFactor(ctx: Context, accountId: string, typed: string): Promise<void> {
  const factor = await ctx.db.findOneBy(SecondFactor, { accountId });
  if (!factor) throw staffErrors.WRONG_SECOND_FACTOR('code');
  const proof = `second-factor ${factor.sealedSecret}`;
  const subject = guesser(ctx, accountId, proof, typed);
  for (const limit of GUESS_LIMITS) await spendAttempt(ctx, limit, subject);
  if (!(await spendCode(ctx, factor, typed))) throw staffErrors.WRONG_SECOND_FACTOR('code');
  for (const limit of GUESS_LIMITS) await refundAttempt(ctx, limit, subject);
  rememberDevice(ctx, proof);
}

export async function beginEnrolment(ctx: Context): Promise<{ secret: string; qrCode: string }> {
  const { id: accountId, email, phone } = await ownAccount(ctx);
  const secret = newTotpSecret();
  const sealedSecret = ctx.keyring.seal(SECRET_KEY, secret);
  await inTransaction(ctx, async (tx) => {
    await tx.db.delete(SecondFactor, { accountId, isEnrolled: false });
    if (await tx.db.existsBy(SecondFactor, { accountId })) throw staffErrors.TWO_FACTOR_ALREADY_ON();
    await tx.db.insert(SecondFactor, { accountId, sealedSecret, isEnrolled: false, lastStep: 0, recoveryDigests: [] });
    await audit(tx, null);
  });
  const svg = renderSVG(enrolmentUrl(secret, (await churchDetails(ctx)).name, email ?? phone ?? ''), { border: 4 });
  return { secret, qrCode: `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}` };
}

function newRecoveryCode(): string {
  const letters = (): string =>
    Array.from({ length: RECOVERY_LENGTH / 2 }, () => RECOVERY_ALPHABET[randomInt(RECOVERY_ALPHABET.length)]).join('');
  return `${letters()}-${letters()}`;
}

/** Finishes enrolment or, when already enrolled, replaces the recovery codes. */
export async function confirmEnrolment(ctx: Context, code: string): Promise<string[]> {
  const { accountId } = signedInAs(ctx);
  await requireSecondFactor(ctx, accountId, code);
  const codes = Array.from({ length: 10 }, newRecoveryCode);
  const recoveryDigests = codes.map((each) => recoveryDigest(ctx, each));
  await inTransaction(ctx, async (tx) => {
    await tx.db.update(SecondFactor, { accountId }, { isEnrolled: true, recoveryDigests });
    // Those sessions were opened without the second factor.
    await tx.db.query(
      'DELETE FROM admin_session WHERE id <> $2 AND session_id IN (SELECT id FROM session WHERE account_id = $1)',
      [accountId, found(tx.actor.adminSessionId)],
    );
    await audit(tx, null);
  });
  return codes;
}

export async function turnOffTwoFactor(ctx: Context, code: string): Promise<void> {
  const { accountId } = signedInAs(ctx);
  await requireSecondFactor(ctx, accountId, code);
  await inTransaction(ctx, async (tx) => {
    await tx.db.delete(SecondFactor, { accountId });
    await audit(tx, null);
  });
}
