import type { AdminRoute } from '#shared/routing/routes.ts';

const scope = 'admin:content';
const label = { en: 'Sermons', es: 'Sermones' };

export const routes: AdminRoute[] = [
  { path: 'content/sermons', scope, label, tab: label, order: 10.2, load: () => import('./AdminSermonsPage.tsx') },
  {
    path: 'content/sermons/series',
    scope,
    label: { en: 'Series', es: 'Series' },
    load: () => import('./SeriesPage.tsx'),
  },
];
