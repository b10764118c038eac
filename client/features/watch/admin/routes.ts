import { MessagesSquare } from 'lucide-react';
import type { AdminRoute } from '#shared/routing/routes.ts';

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
    menu: { group: 'ministry', icon: MessagesSquare },
    order: 45,
    load: () => import('./ChatModerationPage.tsx'),
  },
];
