import type { PublicRoute } from '#shared/routing/routes.ts';

export const routes: PublicRoute[] = [{ path: '/privacy', load: () => import('./pages/PrivacyPage.tsx') }];
