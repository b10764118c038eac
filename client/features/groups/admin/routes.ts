import { UsersRound } from 'lucide-react';
import type { AdminRoute } from '#shared/routing/routes.ts';
import { UnattendedRequests } from './unattended-requests.tsx';

export const routes: AdminRoute[] = [
  {
    path: 'groups',
    scope: 'admin:groups',
    label: { en: 'Groups', es: 'Grupos' },
    menu: { group: 'ministry', icon: UsersRound, Badge: UnattendedRequests },
    order: 35,
    load: () => import('./AdminGroupsPage.tsx'),
  },
  {
    path: 'groups/:id',
    scope: 'admin:groups',
    label: { en: 'Group', es: 'Grupo' },
    load: () => import('./AdminGroupPage.tsx'),
  },
];
