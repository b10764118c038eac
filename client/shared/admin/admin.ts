import type { AdminSessionQuery } from '#generated/admin-session.ts';
import { requiredContext } from '#shared/required-context.ts';
import type { AdminRoute } from '#shared/routing/routes.ts';

type AdminSession = AdminSessionQuery['adminSession'];

/** Decides what to show. The server decides what is allowed. */
export interface Permissions {
  isSuper: boolean;
  can: (scope: string) => boolean;
  canAny: (scopes: string[]) => boolean;
  /** False too for a scope that only a read-only role gives. */
  canChange: (scope: string) => boolean;
}

export function permissionsOf(scopes: string[], readOnlyScopes: string[] = []): Permissions {
  const isSuper = scopes.includes('admin:*');
  const can = (scope: string): boolean => isSuper || scopes.includes(scope);
  return {
    isSuper,
    can,
    canAny: (wanted) => wanted.some(can),
    canChange: (scope) => can(scope) && !readOnlyScopes.includes(scope),
  };
}

export interface Admin extends Permissions {
  session: AdminSession;
  /** The pages that this session may open. */
  routes: AdminRoute[];
}

export const [AdminContext, useAdmin] = requiredContext<Admin>('admin');
