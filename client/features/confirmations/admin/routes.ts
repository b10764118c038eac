import type { AdminRoute } from '#shared/routing/routes.ts';

export const routes: AdminRoute[] = [
  {
    path: 'confirmations',
    isForChanges: true,
    scope: 'admin:portal',
    label: { en: 'Changes to confirm', es: 'Cambios por confirmar' },
    load: () => import('./ConfirmationsPage.tsx'),
  },
];
