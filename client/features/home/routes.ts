import type { PublicRoute } from '#shared/routing/routes.ts';

export const routes: PublicRoute[] = [{ path: '/about', load: () => import('./pages/AboutPage.tsx') }];
