import type { PublicRoute } from '#shared/routing/routes.ts';

export const routes: PublicRoute[] = [
  {
    path: '/my/family',
    crumb: { en: 'My family', es: 'Mi familia' },
    isForMembers: true,
    load: () => import('./pages/FamilyPage.tsx'),
  },
];
