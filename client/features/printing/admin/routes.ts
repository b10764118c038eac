import { lazy } from 'react';
import type { AdminRoute } from '#shared/routing/routes.ts';

const label = { en: 'Print', es: 'Imprimir' };

export const routes: AdminRoute[] = [
  {
    path: 'members/print',
    isForChanges: true,
    scope: 'admin:people',
    label,
    tab: label,
    order: 28,
    load: () => import('./PrintPage.tsx'),
    PersonCard: lazy(() => import('./CertificatesCard.tsx')),
  },
];
