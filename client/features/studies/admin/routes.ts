import type { AdminRoute } from '#shared/routing/routes.ts';

const scope = 'admin:content';
const studies = { en: 'Studies', es: 'Estudios' };

export const routes: AdminRoute[] = [
  { path: 'content/studies', scope, label: studies, tab: studies, order: 16, load: () => import('./GuidesPage.tsx') },
  {
    path: 'content/studies/devotionals',
    scope,
    label: { en: 'Devotionals', es: 'Devocionales' },
    load: () => import('./AdminDevotionalsPage.tsx'),
  },
  {
    path: 'content/studies/plans',
    scope,
    label: { en: 'Reading plans', es: 'Planes de lectura' },
    load: () => import('./PlansPage.tsx'),
  },
];
