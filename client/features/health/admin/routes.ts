import { Activity } from 'lucide-react';
import type { AdminRoute } from '#shared/routing/routes.ts';

export const routes: AdminRoute[] = [
  {
    path: 'health',
    scope: 'admin:health',
    label: { en: 'System Health', es: 'Estado del sistema' },
    menu: { group: 'site', icon: Activity },
    order: 85,
    load: () => import('./HealthPage.tsx'),
  },
];
