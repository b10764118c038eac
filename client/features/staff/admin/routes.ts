import { History, KeyRound, UserCog } from 'lucide-react';
import type { AdminRoute } from '#shared/routing/routes.ts';

export const routes: AdminRoute[] = [
  {
    path: 'users',
    scope: 'admin:users',
    label: { en: 'User Management', es: 'Gestión de usuarios' },
    tab: { en: 'Users', es: 'Usuarios' },
    menu: { group: 'site', icon: UserCog },
    order: 70,
    load: () => import('./users/UsersPage.tsx'),
  },
  {
    path: 'users/roles',
    scope: 'admin:users',
    label: { en: 'Roles', es: 'Roles' },
    tab: { en: 'Roles', es: 'Roles' },
    load: () => import('./users/RolesPage.tsx'),
  },
  {
    path: 'users/tokens',
    scope: 'admin:users',
    label: { en: 'API tokens', es: 'Tokens de API' },
    tab: { en: 'API tokens', es: 'Tokens de API' },
    load: () => import('./users/ApiTokensPage.tsx'),
  },
  {
    path: 'audit',
    scope: 'admin:audit',
    label: { en: 'Audit Log', es: 'Registro de cambios' },
    menu: { group: 'site', icon: History },
    order: 80,
    load: () => import('./AuditPage.tsx'),
  },
  {
    path: 'session-update',
    isOwnSignIn: true,
    scope: 'admin:portal',
    label: { en: 'My sign-in', es: 'Mi acceso' },
    menu: { group: 'site', icon: KeyRound },
    order: 90,
    load: () => import('./session/SessionPage.tsx'),
  },
];
