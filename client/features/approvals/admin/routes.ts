import { lazy } from 'react';
import type { AdminRoute } from '#shared/routing/routes.ts';

export const routes: AdminRoute[] = [
  {
    path: 'members/approvals',
    scope: 'admin:people',
    label: { en: 'Approvals', es: 'Aprobaciones' },
    tab: { en: 'Approvals', es: 'Aprobaciones' },
    order: 21,
    load: () => import('./ApprovalsPage.tsx'),
    DashboardCard: lazy(() => import('./waiting-card.tsx')),
  },
  {
    path: 'members/approvals/code',
    isForChanges: true,
    scope: 'admin:people',
    label: { en: 'Welcome code', es: 'Código de bienvenida' },
    load: () => import('./WelcomeCodePage.tsx'),
  },
];
