import { CalendarHeart, Inbox } from 'lucide-react';
import { lazy } from 'react';
import type { AdminRoute } from '#shared/routing/routes.ts';
import { UnreadMeetings, UnreadSignUps } from './unread-badges.tsx';

export const routes: AdminRoute[] = [
  {
    path: 'my-follow-ups',
    isForChanges: true,
    scope: ['admin:inbox', 'admin:pastoral', 'admin:moderation'],
    label: { en: 'My follow-ups', es: 'Mis seguimientos' },
    section: '',
    tab: { en: 'My follow-ups', es: 'Mis seguimientos' },
    order: 1,
    load: () => import('./MyFollowUpsPage.tsx'),
  },
  {
    path: 'follow-ups',
    scope: 'admin:inbox',
    label: { en: 'Care and visitors', es: 'Cuidado y visitas' },
    section: '',
    tab: { en: 'Care', es: 'Cuidado' },
    order: 2,
    load: () => import('./FollowUpsPage.tsx'),
    PersonCard: lazy(() => import('./person-card.tsx')),
  },
  {
    path: 'follow-ups/steps',
    scope: 'admin:inbox',
    label: { en: 'First-visit steps', es: 'Primera visita' },
    load: () => import('./FirstVisitStepsPage.tsx'),
  },
  {
    path: 'follow-ups/:id',
    scope: 'admin:inbox',
    label: { en: 'Follow-up', es: 'Seguimiento' },
    load: () => import('./FollowUpPage.tsx'),
  },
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
