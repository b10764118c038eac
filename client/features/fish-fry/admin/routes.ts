import { Fish } from 'lucide-react';
import type { AdminRoute } from '#shared/routing/routes.ts';

export const routes: AdminRoute[] = [
  {
    path: 'fish-fry-archive',
    scope: 'admin:events',
    label: { en: 'Fish Fry Archive', es: 'Archivo del pescado frito' },
    menu: { group: 'ministry', icon: Fish },
    order: 32,
    load: () => import('./ArchivePage.tsx'),
  },
  {
    path: 'fish-fry-archive/:id',
    scope: 'admin:events',
    label: { en: 'Fish fry', es: 'Pescado frito' },
    load: () => import('./FishFryPage.tsx'),
  },
];
