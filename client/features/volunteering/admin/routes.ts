import { HandHeart } from 'lucide-react';
import type { AdminRoute } from '#shared/routing/routes.ts';

export const routes: AdminRoute[] = [
  {
    path: 'volunteering',
    scope: 'admin:events',
    label: { en: 'Volunteers', es: 'Voluntarios' },
    menu: { group: 'ministry', icon: HandHeart },
    order: 34,
    load: () => import('./OpportunitiesPage.tsx'),
  },
  {
    path: 'volunteering/:id',
    scope: 'admin:events',
    label: { en: 'Shifts', es: 'Turnos' },
    load: () => import('./OpportunityPage.tsx'),
  },
];
