import type { AdminRoute } from '#shared/routing/routes.ts';

export const routes: AdminRoute[] = [
  {
    path: 'confirmations',
    scope: 'admin:portal',
    label: { en: 'Changes to confirm', es: 'Cambios por confirmar' },
    load: () => import('./ConfirmationsPage.tsx'),
  },
];
