import type { PublicRoute } from '#shared/routing/routes.ts';

export const routes: PublicRoute[] = [
  {
    path: '/community/directory',
    crumb: { en: 'Directory', es: 'Directorio' },
    isForMembers: true,
    load: () => import('./pages/DirectoryPage.tsx'),
  },
];
