import type { PublicRoute } from '#shared/routing/routes.ts';

export const routes: PublicRoute[] = [
  { path: '/events', load: () => import('./pages/EventsPage.tsx') },
  {
    path: '/events/rsvp',
    crumb: { en: 'Your RSVP', es: 'Su inscripción' },
    load: () => import('./pages/RsvpPage.tsx'),
  },
];
