import type { PublicRoute } from '#shared/routing/routes.ts';

export const routes: PublicRoute[] = [
  { path: '/welcome', crumb: { en: 'Welcome', es: 'Bienvenida' }, load: () => import('./pages/WelcomePage.tsx') },
];
