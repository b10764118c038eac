import type { PublicRoute } from '#shared/routing/routes.ts';

export const routes: PublicRoute[] = [
  { path: '/kingdom-builders-class', load: () => import('./pages/ClassPage.tsx') },
  { path: '/kingdom-builders-class/my-class', isForMembers: true, load: () => import('./pages/MyClassPage.tsx') },
];
