import { randomInt } from 'node:crypto';
import { officialName, ownAccount } from '#modules/identity';
import { audit } from '#platform/access/audit.ts';
import { spendAttempt, type RateLimit } from '#platform/access/rate-limit.ts';
import { isSameSecret } from '#platform/access/secrets.ts';
import { inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { line, readFields, type OptionalString } from '#platform/input.ts';
import { WELCOME_CODE_ID, WelcomeCode } from '../entities/welcome-code.ts';
import { approvalErrors } from '../errors.ts';
import { vouchFor } from './approve.ts';

/** No vowels, so it spells nothing, and no two signs that look alike. Eight of them give 10^11 codes. */
const ALPHABET = 'CDFHJKMNPQRTVWXY23456789';

/** For the account, not the network, which a whole congregation shares on a Sunday. */
const GUESSES: RateLimit = { name: 'welcome-code', attempts: 10, minutes: 60 };

function drawCode(): WelcomeCode {
  const half = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  return { id: WELCOME_CODE_ID, code: `${half()}-${half()}` };
}

/** Created on first use, so a church that shows no code has none to guess. */
export async function currentCode({ db }: Context): Promise<WelcomeCode> {
  await db.createQueryBuilder().insert().into(WelcomeCode).values(drawCode()).orIgnore().execute();
  return db.findOneByOrFail(WelcomeCode, { id: WELCOME_CODE_ID });
}

export function replaceCode(ctx: Context): Promise<WelcomeCode> {
  return inTransaction(ctx, async (tx) => {
    const welcomeCode = drawCode();
    await tx.db.upsert(WelcomeCode, welcomeCode, ['id']);
    await audit(tx, null);
    return welcomeCode;
  });
}

const bare = (code: string): string => code.toUpperCase().replace(/[^\p{L}\p{N}]/gu, '');

export async function redeemCode(ctx: Context, input: { code: OptionalString }): Promise<void> {
  const { accountId } = signedInAs(ctx);
  if (ctx.actor.isKnown) return;
  const { code } = readFields(input, { code: line(40) });
  await spendAttempt(ctx, GUESSES, accountId);
  const current = await ctx.db.findOneBy(WelcomeCode, { id: WELCOME_CODE_ID });
  if (!current || !isSameSecret(bare(code), bare(current.code))) throw approvalErrors.WELCOME_CODE_WRONG('code');
  await inTransaction(ctx, async (tx) => {
    if (!(await vouchFor(tx, accountId))) throw approvalErrors.WELCOME_CODE_DECLINED('code');
    await audit(tx, officialName(await ownAccount(tx)));
  });
}
