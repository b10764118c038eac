import type { PublicRoute } from '#shared/routing/routes.ts';

export const routes: PublicRoute[] = [
  { path: '/give', load: () => import('./pages/GivePage.tsx') },
  {
    path: '/give/thanks',
    crumb: { en: 'Your gift', es: 'Su donativo' },
    load: () => import('./pages/GiftThanksPage.tsx'),
  },
  {
    path: '/give/recurring',
    crumb: { en: 'Recurring gift', es: 'Donativo recurrente' },
    load: () => import('./pages/RecurringGiftPage.tsx'),
  },
];
