import { CalendarDays, ClipboardCheck } from 'lucide-react';
import type { AdminRoute } from '#shared/routing/routes.ts';

const scope = 'admin:events';

export const routes: AdminRoute[] = [
  {
    path: 'events',
    scope,
    label: { en: 'Events', es: 'Eventos' },
    menu: { group: 'ministry', icon: CalendarDays },
    order: 1,
    load: () => import('./AdminEventsPage.tsx'),
  },
  {
    path: 'events/new',
    isForChanges: true,
    scope,
    label: { en: 'New event', es: 'Nuevo evento' },
    load: () => import('./NewEventPage.tsx'),
  },
  { path: 'events/:id', scope, label: { en: 'Event', es: 'Evento' }, load: () => import('./AdminEventPage.tsx') },
  {
    path: 'event-registrations',
    scope,
    label: { en: 'Event Registrations', es: 'Asistentes a eventos' },
    menu: { group: 'ministry', icon: ClipboardCheck },
    order: 2,
    load: () => import('./RegistrationsPage.tsx'),
  },
  {
    path: 'event-registrations/check-in',
    isForChanges: true,
    scope,
    label: { en: 'Check-in', es: 'Registro de llegada' },
    load: () => import('./CheckInPage.tsx'),
  },
  {
    path: 'event-registrations/:id',
    scope,
    label: { en: 'Attendees', es: 'Asistentes' },
    load: () => import('./RosterPage.tsx'),
  },
];
