import type { AdminRoute } from '#shared/routing/routes.ts';

const label = { en: 'Import and export', es: 'Importar y exportar' };

export const routes: AdminRoute[] = [
  {
    path: 'members/import',
    isForChanges: true,
    scope: 'admin:people',
    label,
    tab: label,
    order: 29,
    load: () => import('./TransferPage.tsx'),
  },
];
