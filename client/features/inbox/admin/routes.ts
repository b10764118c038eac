import { CalendarHeart, Inbox } from 'lucide-react';
import type { AdminRoute } from '#shared/routing/routes.ts';
import { UnreadMeetings, UnreadSignUps } from './unread-badges.tsx';

export const routes: AdminRoute[] = [
  {
    path: 'inbox/signups',
    scope: 'admin:inbox',
    label: { en: 'Event Signups', es: 'Inscripciones' },
    menu: { group: 'today', icon: Inbox, Badge: UnreadSignUps },
    order: 10,
    load: () => import('./SignUpsPage.tsx'),
  },
  {
    path: 'inbox/signups/:id',
    scope: 'admin:inbox',
    label: { en: 'Signup', es: 'Inscripción' },
    load: () => import('./SignUpPage.tsx'),
  },
  {
    path: 'inbox/meetings',
    scope: 'admin:pastoral',
    label: { en: 'Meeting Requests', es: 'Solicitudes de cita' },
    menu: { group: 'today', icon: CalendarHeart, Badge: UnreadMeetings },
    order: 11,
    load: () => import('./MeetingRequestsPage.tsx'),
  },
  {
    path: 'inbox/meetings/:id',
    scope: 'admin:pastoral',
    label: { en: 'Request', es: 'Solicitud' },
    load: () => import('./MeetingRequestPage.tsx'),
  },
];
