import { Account } from '#modules/identity';
import { can, SCOPES, type Actor, type Scope } from '#platform/access/actor.ts';
import { audit } from '#platform/access/audit.ts';
import { digest, randomToken } from '#platform/access/secrets.ts';
import type { Context } from '#platform/context.ts';
import { commonErrors, found } from '#platform/errors.ts';
import { line, readFields } from '#platform/input.ts';
import { ApiToken } from '../entities/api-token.ts';
import { staffErrors } from '../errors.ts';
import { standingOf } from '../token-standing.ts';
import { changingAccess, requireOwnScopes } from './change-access.ts';

const PREFIX = 'ff_';
const LAST_USE_PRECISION_MS = 60_000;

export interface NewApiToken {
  name: string;
  scopes: string[];
  expiresAt?: Date | null;
}

export function knownScopes(given: string[]): Scope[] {
  if (given.length === 0) throw commonErrors.REQUIRED();
  const unknown = given.find((scope) => !SCOPES.includes(scope as Scope));
  if (unknown !== undefined) throw staffErrors.UNKNOWN_SCOPE(undefined, { scope: unknown, scopes: SCOPES.join(', ') });
  return SCOPES.filter((scope) => given.includes(scope));
}

async function makerOf(tx: Context): Promise<Partial<ApiToken>> {
  const { kind, accountId, apiToken } = tx.actor;
  if (!apiToken) return { ownerId: accountId, isFromCommand: kind === 'system' };
  const { id, ownerId, isFromCommand } = await tx.db.findOneByOrFail(ApiToken, { id: apiToken.id });
  return { parentId: id, ownerId, isFromCommand };
}

/** Only a digest is stored, so this is the one time that the token can be seen. */
export async function createApiToken(ctx: Context, input: NewApiToken): Promise<{ token: string; apiToken: ApiToken }> {
  const { name, scopes } = readFields(input, { name: line(80), scopes: knownScopes });
  if (input.expiresAt && input.expiresAt <= ctx.now) throw staffErrors.EXPIRY_IN_PAST('expiresAt');
  if (!scopes.every((scope) => can(ctx.actor, scope))) throw staffErrors.BEYOND_OWN_ACCESS();
  const latest = ctx.actor.apiToken?.expiresAt ?? null;
  const expiresAt = input.expiresAt && (!latest || input.expiresAt < latest) ? input.expiresAt : latest;
  const token = PREFIX + randomToken();
  return changingAccess(ctx, async (tx) => {
    const apiToken = await tx.db.save(ApiToken, {
      ...(await makerOf(tx)),
      name,
      scopes,
      expiresAt,
      digest: digest(token),
    });
    await audit(tx, name, { scopes });
    return { token, apiToken };
  });
}

/** The tokens that it made go with it. */
export function revokeApiToken(ctx: Context, id: string): Promise<void> {
  return changingAccess(ctx, async (tx) => {
    const { name, scopes } = found(await tx.db.findOneBy(ApiToken, { id }));
    requireOwnScopes(tx, scopes);
    await tx.db.delete(ApiToken, { id });
    await audit(tx, name);
  });
}

/** The caller becomes the owner of the token and of those that it made. Secrets, scopes and expiries stay. */
export function takeOverApiToken(ctx: Context, id: string): Promise<ApiToken> {
  return changingAccess(ctx, async (tx) => {
    const { accountId } = tx.actor;
    if (!accountId) throw staffErrors.TOKEN_OWNER_NOT_A_PERSON();
    const { name, scopes } = found(await tx.db.findOneBy(ApiToken, { id }));
    requireOwnScopes(tx, scopes);
    await tx.db.query(
      `WITH RECURSIVE family AS (
         SELECT $1::uuid AS id UNION SELECT child.id FROM api_token child JOIN family ON child.parent_id = family.id)
       UPDATE api_token SET owner_id = $2, is_from_command = false, parent_id = CASE WHEN id <> $1 THEN parent_id END
       WHERE id IN (SELECT id FROM family)`,
      [id, accountId],
    );
    await audit(tx, name, { scopes });
    return tx.db.findOneByOrFail(ApiToken, { id });
  });
}

/** The owner is read on every request, so a change to their account takes effect at once. */
export async function authenticateIntegrator(ctx: Context, bearer: string): Promise<Actor | undefined> {
  if (!bearer.startsWith(PREFIX)) return undefined;
  const token: (ApiToken & { owner?: Account | null }) | null = await ctx.db
    .createQueryBuilder(ApiToken, 'token')
    .leftJoinAndMapOne('token.owner', Account, 'owner', 'owner.id = token.owner_id')
    .where('token.digest = :digest', { digest: digest(bearer) })
    .getOne();
  if (!token) return undefined;
  const { scopes } = await standingOf(ctx, token, token.owner ?? null);
  if (scopes.length === 0) return undefined;
  const { id, name, ownerId, expiresAt, lastUsedAt } = token;
  if (ctx.now.getTime() - (lastUsedAt?.getTime() ?? 0) > LAST_USE_PRECISION_MS) {
    await ctx.db.update(ApiToken, { id }, { lastUsedAt: ctx.now });
  }
  return { kind: 'integrator', name, scopes, apiToken: { id, ownerId, expiresAt } };
}
