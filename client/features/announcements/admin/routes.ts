import type { AdminRoute } from '#shared/routing/routes.ts';

const label = { en: 'Community', es: 'Comunidad' };

export const routes: AdminRoute[] = [
  {
    path: 'content/community',
    scope: 'admin:content',
    label,
    tab: label,
    order: 15,
    load: () => import('./CommunityAnnouncementsPage.tsx'),
  },
];
