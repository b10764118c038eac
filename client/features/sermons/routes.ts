import type { PublicRoute } from '#shared/routing/routes.ts';

export const routes: PublicRoute[] = [
  { path: '/sermons', load: () => import('./pages/SermonsPage.tsx') },
  { path: '/sermons/:slug', crumb: { en: 'Sermon', es: 'Sermón' }, load: () => import('./pages/SermonPage.tsx') },
];
