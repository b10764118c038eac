import type { Account } from '#modules/identity';
import { can, scopesOf, type Scope } from '#platform/access/actor.ts';
import type { ApiToken } from './entities/api-token.ts';

export type TokenStatus = 'working' | 'narrowed' | 'expired' | 'ownerDisabled' | 'ownerDemoted' | 'ownerGone';

export interface TokenStanding {
  status: TokenStatus;
  /** Empty once the token has stopped. */
  scopes: Scope[];
}

/** What a token may do at this moment: never more than its owner. */
export function standingOf(token: ApiToken, owner: Account | null, now: Date): TokenStanding {
  if (token.expiresAt && token.expiresAt <= now) return { status: 'expired', scopes: [] };
  if (token.isFromCommand) return { status: 'working', scopes: token.scopes };
  if (!owner) return { status: 'ownerGone', scopes: [] };
  if (owner.isDisabled) return { status: 'ownerDisabled', scopes: [] };
  const held = { scopes: scopesOf(owner.roles) };
  if (token.scopes.every((scope) => can(held, scope))) return { status: 'working', scopes: token.scopes };
  const scopes = held.scopes.filter((scope) => can(token, scope));
  return { status: scopes.length > 0 ? 'narrowed' : 'ownerDemoted', scopes };
}
