import { signedInAs, type Context } from '#platform/context.ts';
import type { Account } from '../entities/account.ts';
import { Session } from '../entities/session.ts';
import { identityErrors } from '../errors.ts';

const FRESH_MS = 10 * 60_000;

type Proof = 'createdAt' | 'addressProvedAt' | 'codeProvedAt' | 'passkeyProvedAt';

/** Whether the session has given any of these proofs in the last ten minutes. */
export async function hasFresh(ctx: Context, proofs: Proof[]): Promise<boolean> {
  const session = await ctx.db.findOneBy(Session, { id: signedInAs(ctx).sessionId });
  return proofs.some((proof) => ctx.now.getTime() - (session?.[proof]?.getTime() ?? 0) < FRESH_MS);
}

/** A link, a code sent to the account's address, or a passkey stands in for the password. */
export function hasFreshProof(ctx: Context): Promise<boolean> {
  return hasFresh(ctx, ['addressProvedAt', 'passkeyProvedAt']);
}

async function needsSecondFactor(ctx: Context, { hasTwoFactor }: Account): Promise<boolean> {
  return hasTwoFactor && !(await hasFresh(ctx, ['codeProvedAt', 'passkeyProvedAt']));
}

/** Call before anything that could take the account from its owner. A password or a mailbox alone fails it. */
export async function requireFreshFactor(ctx: Context, account: Account): Promise<void> {
  if (await needsSecondFactor(ctx, account)) throw identityErrors.SECOND_FACTOR_NEEDED();
}
