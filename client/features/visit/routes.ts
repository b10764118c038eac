import type { PublicRoute } from '#shared/routing/routes.ts';

export const routes: PublicRoute[] = [
  { path: '/plan-visit', load: () => import('./pages/PlanVisitPage.tsx') },
  { path: '/join-church', load: () => import('./pages/JoinChurchPage.tsx') },
  { path: '/meet-a-pastor', load: () => import('./pages/MeetPastorPage.tsx') },
];
