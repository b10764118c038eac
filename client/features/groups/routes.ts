import type { PublicRoute } from '#shared/routing/routes.ts';

export const routes: PublicRoute[] = [
  { path: '/community/groups', crumb: { en: 'Groups', es: 'Grupos' }, load: () => import('./pages/GroupsPage.tsx') },
  {
    path: '/community/groups/:id/lead',
    crumb: { en: 'Lead', es: 'Dirigir' },
    isForMembers: true,
    load: () => import('./leader/LeadGroupPage.tsx'),
  },
];
