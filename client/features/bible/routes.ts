import type { PublicRoute } from '#shared/routing/routes.ts';

export const routes: PublicRoute[] = [
  {
    path: '/study/notebook',
    crumb: { en: 'My notebook', es: 'Mi cuaderno' },
    isForMembers: true,
    load: () => import('./pages/NotebookPage.tsx'),
  },
];
