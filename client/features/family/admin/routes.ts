import { lazy } from 'react';
import type { AdminRoute } from '#shared/routing/routes.ts';

export const routes: AdminRoute[] = [
  {
    path: 'members/corrections',
    scope: 'admin:people',
    label: { en: 'Changes by families', es: 'Cambios de las familias' },
    tab: { en: 'Changes', es: 'Cambios' },
    order: 22,
    load: () => import('./CorrectionsPage.tsx'),
    PersonCard: lazy(() => import('./person-relatives-card.tsx')),
  },
];
