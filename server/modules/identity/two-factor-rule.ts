import { can, scopesOf, type Role, type Scope } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';

const SENSITIVE_SCOPES: Scope[] = ['admin:people', 'admin:giving', 'admin:pastoral', 'admin:users'];

export function isTwoFactorRequired({ config }: Context, roles: Role[]): boolean {
  const scopes = scopesOf(roles);
  return config.hasPublicAddress && SENSITIVE_SCOPES.some((scope) => can({ scopes }, scope));
}
