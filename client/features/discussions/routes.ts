import type { PublicRoute } from '#shared/routing/routes.ts';

export const routes: PublicRoute[] = [
  {
    path: '/community/discussions',
    crumb: { en: 'Discussions', es: 'Conversaciones' },
    isForMembers: true,
    load: () => import('./pages/DiscussionsPage.tsx'),
  },
  {
    path: '/community/discussions/mine',
    crumb: { en: 'My posts', es: 'Mis publicaciones' },
    isForMembers: true,
    load: () => import('./pages/OwnPostsPage.tsx'),
  },
  {
    path: '/community/discussions/:id',
    crumb: { en: 'Topic', es: 'Tema' },
    isForMembers: true,
    load: () => import('./pages/TopicPage.tsx'),
  },
];
