import type { PublicRoute } from '#shared/routing/routes.ts';

export const routes: PublicRoute[] = [
  { path: '/fish-fry/order', load: () => import('./pages/FishFryOrderPage.tsx') },
  { path: '/fish-fry/counter', load: () => import('./counter/CounterPage.tsx') },
];
