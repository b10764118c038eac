import { Images } from 'lucide-react';
import type { AdminRoute } from '#shared/routing/routes.ts';

export const routes: AdminRoute[] = [
  {
    path: 'content',
    scope: 'admin:content',
    label: { en: 'Content', es: 'Contenido' },
    tab: { en: 'Photos', es: 'Fotos' },
    menu: { group: 'site', icon: Images },
    order: 10,
    load: () => import('./PhotosPage.tsx'),
  },
];
