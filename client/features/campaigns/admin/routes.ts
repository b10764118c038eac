import { Send } from 'lucide-react';
import type { AdminRoute } from '#shared/routing/routes.ts';

const scope = 'admin:messages';

export const routes: AdminRoute[] = [
  {
    path: 'email',
    scope,
    label: { en: 'Email and texts', es: 'Correos y textos' },
    menu: { group: 'people', icon: Send },
    order: 40,
    load: () => import('./CampaignsPage.tsx'),
  },
  {
    path: 'email/new',
    isForChanges: true,
    scope,
    label: { en: 'New message', es: 'Mensaje nuevo' },
    load: () => import('./CampaignEditPage.tsx'),
  },
  { path: 'email/:id', scope, label: { en: 'Message', es: 'Mensaje' }, load: () => import('./CampaignPage.tsx') },
  {
    path: 'email/:id/edit',
    isForChanges: true,
    scope,
    label: { en: 'Edit', es: 'Editar' },
    load: () => import('./CampaignEditPage.tsx'),
  },
];
