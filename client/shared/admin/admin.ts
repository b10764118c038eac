import type { AdminSessionQuery } from '#generated/admin-session.ts';
import { requiredContext } from '#shared/required-context.ts';
import type { AdminRoute } from '#shared/routing/routes.ts';

type AdminSession = AdminSessionQuery['adminSession'];

/** Decides what to show. The server decides what is allowed. */
export interface Permissions {
  isSuper: boolean;
  can: (scope: string) => boolean;
  canAny: (scopes: string[]) => boolean;
  /** False too for a scope that only a read-only role gives. Of several, any one is enough. */
  canChange: (scope: string | string[]) => boolean;
}

export function permissionsOf(scopes: string[], readOnlyScopes: string[] = []): Permissions {
  const isSuper = scopes.includes('admin:*');
  const can = (scope: string): boolean => isSuper || scopes.includes(scope);
  const changing = scopes.filter((scope) => scope !== 'admin:portal' && !readOnlyScopes.includes(scope));
  const changesNothing = readOnlyScopes.length > 0 && changing.length === 0;
  const canChange = (wanted: string | string[]): boolean =>
    !changesNothing && [wanted].flat().some((scope) => can(scope) && !readOnlyScopes.includes(scope));
  return { isSuper, can, canChange, canAny: (wanted) => wanted.some(can) };
}

export interface Admin extends Permissions {
  session: AdminSession;
  /** The pages that this session may open. */
  routes: AdminRoute[];
}

export const [AdminContext, useAdmin] = requiredContext<Admin>('admin');
