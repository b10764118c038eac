import { randomInt } from 'node:crypto';
import { In, LessThan, MoreThan } from 'typeorm';
import { churchDetails } from '#modules/church';
import { sendEmail, sendText } from '#modules/messaging';
import { digest, isSameSecret, randomToken } from '#platform/access/secrets.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import { linkTo, type Language } from '#platform/text/locale.ts';
import { isEmail } from '../address.ts';
import { Challenge, type PendingAccount, type Purpose } from '../entities/challenge.ts';
import { PasskeyChallenge } from '../entities/passkey-challenge.ts';
import { Session } from '../entities/session.ts';
import { identityErrors } from '../errors.ts';
import { CODE_WORDING, type Wording } from '../templates.ts';

const MOST_GUESSES = 5;

export interface ChallengeRequest {
  purpose: Purpose;
  address: string;
  language: Language;
  minutes?: number;
  /** The page that the link opens. */
  landing?: '/auth/callback' | '/admin/auth/callback';
  accountId?: string;
  pendingAccount?: PendingAccount;
  provedAddress?: string;
  isPrinted?: boolean;
}

export interface IssuedChallenge {
  requestId: string;
  code: string;
  link: string;
}

const codeDigest = ({ keyring }: Context, requestId: string, code: string): string =>
  keyring.sign('challenge-code', `${requestId}:${code}`);

export async function createChallenge(
  ctx: Context,
  request: ChallengeRequest,
  requestId = randomToken(),
): Promise<IssuedChallenge> {
  const { minutes = 10, landing = '/auth/callback', language, ...facts } = request;
  const token = randomToken();
  const code = String(randomInt(1_000_000)).padStart(6, '0');
  await ctx.db.insert(Challenge, {
    ...facts,
    linkDigest: digest(token),
    requestDigest: digest(requestId),
    codeDigest: codeDigest(ctx, requestId, code),
    expiresAt: new Date(ctx.now.getTime() + minutes * 60_000),
  });
  // In the fragment, the token reaches no log, cache or referrer.
  return { requestId, code, link: linkTo(ctx.config.publicUrl, `${landing}#token=${token}`, language) };
}

/** Returns the request id, which the code must be typed against. */
export function sendChallenge(ctx: Context, request: ChallengeRequest, wording: Wording): Promise<string> {
  const { address, language } = request;
  const envelope = { to: address, language, urgency: 'code' } as const;
  const words = CODE_WORDING[language];
  return inTransaction(ctx, async (tx) => {
    const { requestId, code, link } = await createChallenge(tx, request);
    if (isEmail(address)) {
      const { subject, opening, button } = wording[language]((await churchDetails(tx)).name);
      await sendEmail(tx, envelope, {
        subject,
        paragraphs: [opening],
        button: button ? { label: button, url: link } : undefined,
        code: { label: button ? words.orLabel : words.label, digits: code },
        footnote: words.footnote,
      });
    } else {
      await sendText(tx, envelope, words.text(code));
    }
    return requestId;
  });
}

export async function challengeForLink(ctx: Context, token: string, purposes: Purpose[]): Promise<Challenge> {
  const where = { linkDigest: digest(token.trim()), purpose: In(purposes), expiresAt: MoreThan(ctx.now) };
  const challenge = await ctx.db.findOneBy(Challenge, where);
  if (!challenge) throw identityErrors.LINK_EXPIRED();
  return challenge;
}

/** Call outside a transaction: the guess is counted first, and must stay counted. */
export async function challengeForCode(
  ctx: Context,
  { requestId, code }: { requestId: string; code: string },
  purposes: Purpose[],
): Promise<Challenge> {
  const where = { requestDigest: digest(requestId), purpose: In(purposes), expiresAt: MoreThan(ctx.now) };
  const { affected } = await ctx.db.increment(Challenge, { ...where, guesses: LessThan(MOST_GUESSES) }, 'guesses', 1);
  const challenge = affected ? await ctx.db.findOneBy(Challenge, where) : null;
  const typed = codeDigest(ctx, requestId, code.replace(/[\s-]/g, ''));
  if (!challenge || !isSameSecret(challenge.codeDigest, typed)) throw identityErrors.WRONG_CODE('code');
  // The right code is sent again with the answer to a question, so it is no guess.
  await ctx.db.decrement(Challenge, { id: challenge.id }, 'guesses', 1);
  return challenge;
}

/** Only one of two simultaneous uses succeeds. It also deletes the address's other links and pending sign-ups. */
export async function useUpChallenge(tx: Context, { id, address }: Challenge): Promise<void> {
  const [removed] = await tx.db.query<[{ id: string }[]]>('DELETE FROM challenge WHERE address = $1 RETURNING id', [
    address,
  ]);
  if (!removed.some((row) => row.id === id)) throw identityErrors.LINK_EXPIRED();
}

/** Ends every link and code that would sign this address in. */
export async function cancelSignInLinks({ db }: Context, address: string): Promise<void> {
  await db.delete(Challenge, { address, purpose: In(['sign-in', 'password']) });
}

export const sweepSignIns: JobHandler = {
  name: 'sign-in-sweep',
  schedule: '17 * * * *',
  run: async ({ db, now }) => {
    await db.delete(Challenge, { expiresAt: LessThan(now) });
    await db.delete(PasskeyChallenge, { expiresAt: LessThan(now) });
    await db.delete(Session, { expiresAt: LessThan(now) });
  },
};
