import type { PublicRoute } from '#shared/routing/routes.ts';

export const routes: PublicRoute[] = [
  { path: '/past-bible-studies', load: () => import('./pages/PastStudiesPage.tsx') },
  {
    path: '/study/devotionals',
    crumb: { en: 'Devotionals', es: 'Devocionales' },
    load: () => import('./pages/DevotionalsPage.tsx'),
  },
  {
    path: '/study/devotionals/:id',
    crumb: { en: 'Devotional', es: 'Devocional' },
    load: () => import('./pages/DevotionalPage.tsx'),
  },
  {
    path: '/study/plans/:id',
    crumb: { en: 'Reading plan', es: 'Plan de lectura' },
    load: () => import('./pages/ReadingPlanPage.tsx'),
  },
];
