import { SCOPES, type Actor, type Scope } from '../../../platform/access.ts';
import { audit } from '../../../platform/audit.ts';
import { inTransaction, type Context } from '../../../platform/context.ts';
import { commonErrors, found } from '../../../platform/errors.ts';
import { line, readFields } from '../../../platform/input.ts';
import { digest, randomToken } from '../../../platform/secrets.ts';
import { ApiToken } from '../entities/api-token.ts';
import { staffErrors } from '../errors.ts';
import { requireOwnScopes } from './users.ts';

const PREFIX = 'ff_';
const LAST_USE_PRECISION_MS = 60_000;

export interface NewApiToken {
  name: string;
  scopes: string[];
  expiresAt?: Date | null;
}

function knownScopes(given: string[]): Scope[] {
  if (given.length === 0) throw commonErrors.REQUIRED();
  const unknown = given.find((scope) => !SCOPES.includes(scope as Scope));
  if (unknown !== undefined) throw staffErrors.UNKNOWN_SCOPE(undefined, { scope: unknown, scopes: SCOPES.join(', ') });
  return SCOPES.filter((scope) => given.includes(scope));
}

/** Only a digest is stored, so this is the one time that the token can be seen. */
export async function createApiToken(ctx: Context, input: NewApiToken): Promise<string> {
  const { name, scopes } = readFields(input, { name: line(80), scopes: knownScopes });
  if (input.expiresAt && input.expiresAt <= ctx.now) throw staffErrors.EXPIRY_IN_PAST('expiresAt');
  requireOwnScopes(ctx, scopes);
  const token = PREFIX + randomToken();
  await inTransaction(ctx, async (tx) => {
    await tx.db.insert(ApiToken, { name, scopes, digest: digest(token), expiresAt: input.expiresAt ?? null });
    await audit(tx, name, { scopes });
  });
  return token;
}

export function revokeApiToken(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { name, scopes } = found(await tx.db.findOneBy(ApiToken, { id }));
    requireOwnScopes(tx, scopes);
    await tx.db.delete(ApiToken, { id });
    await audit(tx, name);
  });
}

export async function authenticateIntegrator({ db, now }: Context, token: string): Promise<Actor | undefined> {
  const row = token.startsWith(PREFIX) ? await db.findOneBy(ApiToken, { digest: digest(token) }) : null;
  if (!row || (row.expiresAt && row.expiresAt <= now)) return undefined;
  if (now.getTime() - (row.lastUsedAt?.getTime() ?? 0) > LAST_USE_PRECISION_MS) {
    await db.update(ApiToken, { id: row.id }, { lastUsedAt: now });
  }
  return { kind: 'integrator', name: row.name, scopes: row.scopes };
}
