import type { PublicRoute } from '#shared/routing/routes.ts';

export const routes: PublicRoute[] = [
  {
    path: '/community/volunteer',
    crumb: { en: 'Volunteer', es: 'Voluntariado' },
    load: () => import('./pages/VolunteerPage.tsx'),
  },
  {
    path: '/community/volunteer/roster',
    crumb: { en: 'Roster', es: 'Lista' },
    isForMembers: true,
    load: () => import('./pages/RosterPage.tsx'),
  },
];
