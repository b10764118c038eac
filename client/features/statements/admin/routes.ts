import type { AdminRoute } from '#shared/routing/routes.ts';

const label = { en: 'Statements', es: 'Constancias' };

export const routes: AdminRoute[] = [
  {
    path: 'giving/statements',
    scope: 'admin:giving',
    label,
    tab: label,
    order: 45,
    load: () => import('./StatementsPage.tsx'),
  },
];
