import { loadAccount, ownAccount } from '#modules/identity';
import { can } from '#platform/access/actor.ts';
import { scopesOf } from '#platform/access/roles.ts';
import type { Context } from '#platform/context.ts';
import { loaderById } from '#platform/database/loaders.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { ApiToken } from '../entities/api-token.ts';
import { standingOf, type TokenStanding } from '../token-standing.ts';

export interface ApiTokenFilter extends PageRequest {
  ownerId?: string | null;
  beyondRoles?: string[] | null;
  beyondRoleIds?: string[] | null;
}

export const loadApiToken = loaderById(ApiToken);

export async function tokenStanding(ctx: Context, token: ApiToken): Promise<TokenStanding> {
  return standingOf(ctx, token, token.ownerId ? await loadAccount(ctx, token.ownerId) : null);
}

export async function listApiTokens(ctx: Context, filter: ApiTokenFilter): Promise<Page<ApiToken>> {
  const { db, now } = ctx;
  const { ownerId } = filter;
  const beyondRoles = filter.beyondRoleIds ?? filter.beyondRoles;
  const query = db.createQueryBuilder(ApiToken, 'token');
  if (ownerId) query.andWhere({ ownerId });
  if (beyondRoles) {
    const scopes = await scopesOf(ctx, beyondRoles);
    query
      .andWhere(can({ scopes }, 'admin:*') ? 'false' : 'NOT token.scopes <@ :scopes', { scopes })
      .andWhere("coalesce(token.expires_at, 'infinity') > :now", { now });
  }
  return paginate(query, filter, { by: 'token.created_at', descending: true });
}

/** The names of the caller's active tokens, which would stop working without their owner. */
export async function tokensRestingOnCaller(ctx: Context): Promise<string[]> {
  const owner = await ownAccount(ctx);
  const tokens = await ctx.db.find(ApiToken, {
    where: { ownerId: owner.id, isFromCommand: false },
    order: { name: 'ASC' },
  });
  const standings = await Promise.all(tokens.map((token) => standingOf(ctx, token, owner)));
  return tokens.filter((_, index) => standings[index]?.scopes.length).map(({ name }) => name);
}
