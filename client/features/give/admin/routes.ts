import type { AdminRoute } from '#shared/routing/routes.ts';

const scope = 'admin:giving';

export const routes: AdminRoute[] = [
  {
    path: 'giving/online',
    scope,
    label: { en: 'Online payments', es: 'Pagos en línea' },
    tab: { en: 'Online', es: 'En línea' },
    order: 60,
    load: () => import('./GiftPaymentsPage.tsx'),
  },
  {
    path: 'giving/recurring',
    scope,
    label: { en: 'Recurring gifts', es: 'Donativos recurrentes' },
    tab: { en: 'Recurring', es: 'Recurrentes' },
    order: 61,
    load: () => import('./RecurringGiftsPage.tsx'),
  },
  {
    path: 'giving/settings',
    scope,
    label: { en: 'Giving settings', es: 'Ajustes de donativos' },
    tab: { en: 'Settings', es: 'Ajustes' },
    order: 200,
    load: () => import('./GivingSettingsPage.tsx'),
  },
];
