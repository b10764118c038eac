import type { AdminRoute } from '#shared/routing/routes.ts';

const label = { en: 'Theme song', es: 'Canción lema' };

export const routes: AdminRoute[] = [
  {
    path: 'content/song',
    scope: 'admin:content',
    label,
    tab: label,
    order: 17,
    load: () => import('./ThemeSongPage.tsx'),
  },
];
