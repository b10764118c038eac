import type { PublicRoute } from '#shared/routing/routes.ts';

export const routes: PublicRoute[] = [
  { path: '/auth', load: () => import('./pages/AuthPage.tsx') },
  { path: '/auth/callback', load: () => import('./pages/AuthCallbackPage.tsx') },
  { path: '/auth/private', isForMembers: true, load: () => import('./pages/OwnWayPage.tsx') },
];
