import type { PublicRoute } from '#shared/routing/routes.ts';

export const routes: PublicRoute[] = [
  { path: '/prayer', load: () => import('./pages/PrayerWallPage.tsx') },
  { path: '/prayer/:id', crumb: { en: 'Request', es: 'Petición' }, load: () => import('./pages/PrayerPage.tsx') },
];
