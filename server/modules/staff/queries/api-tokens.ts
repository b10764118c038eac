import { loadAccount, ownAccount } from '#modules/identity';
import { can, scopesOf, type Role } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { loaderById } from '#platform/database/loaders.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { ApiToken } from '../entities/api-token.ts';
import { standingOf, type TokenStanding } from '../token-standing.ts';

export interface ApiTokenFilter extends PageRequest {
  ownerId?: string | null;
  beyondRoles?: Role[] | null;
}

export const loadApiToken = loaderById(ApiToken);

export async function tokenStanding(ctx: Context, token: ApiToken): Promise<TokenStanding> {
  return standingOf(token, token.ownerId ? await loadAccount(ctx, token.ownerId) : null, ctx.now);
}

export function listApiTokens({ db, now }: Context, filter: ApiTokenFilter): Promise<Page<ApiToken>> {
  const { ownerId, beyondRoles } = filter;
  const query = db.createQueryBuilder(ApiToken, 'token');
  if (ownerId) query.andWhere({ ownerId });
  if (beyondRoles) {
    const scopes = scopesOf(beyondRoles);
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
  return tokens.filter((token) => standingOf(token, owner, ctx.now).scopes.length > 0).map(({ name }) => name);
}
