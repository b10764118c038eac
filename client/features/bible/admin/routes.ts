import type { AdminRoute } from '#shared/routing/routes.ts';

const label = { en: 'Bible', es: 'Biblia' };

export const routes: AdminRoute[] = [
  {
    path: 'content/bible',
    scope: 'admin:content',
    label,
    tab: label,
    order: 17,
    load: () => import('./BiblesPage.tsx'),
  },
];
