import { GraduationCap } from 'lucide-react';
import type { AdminRoute } from '#shared/routing/routes.ts';

export const routes: AdminRoute[] = [
  {
    path: 'classes',
    scope: 'admin:events',
    label: { en: 'Kingdom Builders', es: 'Edificadores del Reino' },
    menu: { group: 'ministry', icon: GraduationCap },
    order: 33,
    load: () => import('./TermsPage.tsx'),
  },
  {
    path: 'classes/:id',
    scope: 'admin:events',
    label: { en: 'Term', es: 'Curso' },
    load: () => import('./TermPage.tsx'),
  },
];
