import type { PublicRoute } from '#shared/routing/routes.ts';

export const routes: PublicRoute[] = [
  { path: '/search', crumb: { en: 'Search', es: 'Buscar' }, load: () => import('./pages/SearchPage.tsx') },
];
