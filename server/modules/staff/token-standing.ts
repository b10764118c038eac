import type { Account } from '#modules/identity';
import { can, type Scope } from '#platform/access/actor.ts';
import { scopesOf } from '#platform/access/roles.ts';
import type { Context } from '#platform/context.ts';
import type { ApiToken } from './entities/api-token.ts';

export type TokenStatus = 'working' | 'narrowed' | 'expired' | 'ownerDisabled' | 'ownerDemoted' | 'ownerGone';

export interface TokenStanding {
  status: TokenStatus;
  /** Empty once the token has stopped. */
  scopes: Scope[];
}

/** What a token may do at this moment: never more than its owner may change. */
export async function standingOf(ctx: Context, token: ApiToken, owner: Account | null): Promise<TokenStanding> {
  if (token.expiresAt && token.expiresAt <= ctx.now) return { status: 'expired', scopes: [] };
  if (token.isFromCommand) return { status: 'working', scopes: token.scopes };
  if (!owner) return { status: 'ownerGone', scopes: [] };
  if (owner.isDisabled) return { status: 'ownerDisabled', scopes: [] };
  const held = { scopes: await scopesOf(ctx, owner.roles) };
  if (token.scopes.every((scope) => can(held, scope))) return { status: 'working', scopes: token.scopes };
  const scopes = held.scopes.filter((scope) => can(token, scope));
  return { status: scopes.length > 0 ? 'narrowed' : 'ownerDemoted', scopes };
}
