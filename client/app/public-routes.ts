import type { PublicRoute } from '#shared/routing/routes.ts';

const features = import.meta.glob<PublicRoute[]>('../features/*/routes.ts', { eager: true, import: 'routes' });

export const publicRoutes: PublicRoute[] = [
  ...Object.values(features).flat(),
  { path: '/', load: () => import('./pages/HomePage.tsx') },
  { path: '/watch', load: () => import('./pages/WatchPage.tsx') },
  { path: '/community', load: () => import('./pages/CommunityPage.tsx') },
  { path: '/community/groups/:id', crumb: { en: 'Group', es: 'Grupo' }, load: () => import('./pages/GroupPage.tsx') },
  { path: '/events/:slug', crumb: { en: 'Event', es: 'Evento' }, load: () => import('./pages/EventPage.tsx') },
  { path: '/study', load: () => import('./pages/StudyPage.tsx') },
  {
    path: '/study/guides/:id',
    crumb: { en: 'Study guide', es: 'Guía de estudio' },
    load: () => import('./pages/StudyGuidePage.tsx'),
  },
  { path: '/settings', isForMembers: true, load: () => import('./pages/SettingsPage.tsx') },
  { path: '/my', isForMembers: true, load: () => import('./pages/MyChurchPage.tsx') },
  {
    path: '/give/history',
    isForMembers: true,
    crumb: { en: 'Your giving', es: 'Sus donativos' },
    load: () => import('./pages/GivingHistoryPage.tsx'),
  },
  { path: '/offline', load: () => import('./pages/OfflinePage.tsx') },
  { path: '/admin-test', load: () => import('./pages/AdminTestPage.tsx') },
];
