import { can, scopesOf, type Role, type Scope } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import type { Account } from './entities/account.ts';
import type { Session } from './entities/session.ts';

const SENSITIVE_SCOPES: Scope[] = ['admin:people', 'admin:giving', 'admin:pastoral', 'admin:users'];

export function isTwoFactorRequired({ config }: Context, roles: Role[]): boolean {
  const scopes = scopesOf(roles);
  return config.hasPublicAddress && SENSITIVE_SCOPES.some((scope) => can({ scopes }, scope));
}

export type Proofs = Pick<Session, 'codeProvedAt' | 'passkeyProvedAt'>;

export function owesSecondFactor({ hasTwoFactor }: Pick<Account, 'hasTwoFactor'>, session: Proofs): boolean {
  return hasTwoFactor && !session.codeProvedAt && !session.passkeyProvedAt;
}
