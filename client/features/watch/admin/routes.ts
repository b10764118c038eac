import { MessagesSquare } from 'lucide-react';
import type { AdminRoute } from '#shared/routing/routes.ts';
import { WaitingChatReports } from './waiting-chat-reports.tsx';

const MUTED = { en: 'Muted', es: 'Silenciados' };

export const routes: AdminRoute[] = [
  {
    path: 'content/live',
    scope: 'admin:content',
    label: { en: 'Live stream', es: 'Transmisión en vivo' },
    tab: { en: 'Live', es: 'En vivo' },
    order: 10.1,
    load: () => import('./StreamsPage.tsx'),
  },
  {
    path: 'chat',
    scope: 'admin:moderation',
    label: { en: 'Live Chat', es: 'Chat en vivo' },
    tab: { en: 'Messages', es: 'Mensajes' },
    menu: { group: 'ministry', icon: MessagesSquare, Badge: WaitingChatReports },
    order: 45,
    load: () => import('./ChatModerationPage.tsx'),
  },
  {
    path: 'chat/muted',
    scope: 'admin:moderation',
    label: MUTED,
    tab: MUTED,
    order: 46,
    load: () => import('./ChatMutesPage.tsx'),
  },
];
