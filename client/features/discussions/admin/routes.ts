import { ShieldAlert } from 'lucide-react';
import type { AdminRoute } from '#shared/routing/routes.ts';
import { WaitingReports } from './waiting-reports.tsx';

const scope = 'admin:moderation';
const TOPICS = { en: 'Topics', es: 'Temas' };
const MUTED = { en: 'Muted', es: 'Silenciados' };

export const routes: AdminRoute[] = [
  {
    path: 'moderation',
    scope,
    label: { en: 'Discussions', es: 'Conversaciones' },
    tab: { en: 'Reports', es: 'Reportes' },
    menu: { group: 'today', icon: ShieldAlert, Badge: WaitingReports },
    order: 14,
    load: () => import('./ReportQueuePage.tsx'),
  },
  {
    path: 'moderation/topics',
    scope,
    label: TOPICS,
    tab: TOPICS,
    order: 15,
    load: () => import('./AdminTopicsPage.tsx'),
  },
  {
    path: 'moderation/topics/:id',
    scope,
    label: { en: 'Topic', es: 'Tema' },
    load: () => import('./AdminTopicPage.tsx'),
  },
  { path: 'moderation/muted', scope, label: MUTED, tab: MUTED, order: 16, load: () => import('./MutesPage.tsx') },
];
