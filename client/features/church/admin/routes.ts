import { Settings } from 'lucide-react';
import type { AdminRoute } from '#shared/routing/routes.ts';

const scope = 'admin:settings';
const messaging = { en: 'Test messages', es: 'Mensajes de prueba' };
const welcome = { en: 'Set-up', es: 'Primeros pasos' };

export const routes: AdminRoute[] = [
  {
    path: 'settings',
    scope,
    label: { en: 'Settings', es: 'Configuración' },
    tab: { en: 'The church', es: 'La iglesia' },
    menu: { group: 'site', icon: Settings },
    order: 60,
    load: () => import('./ChurchSettingsPage.tsx'),
  },
  {
    path: 'settings/messaging',
    isForChanges: true,
    scope,
    label: messaging,
    tab: messaging,
    order: 61,
    load: () => import('./MessagingSettingsPage.tsx'),
  },
  { path: 'welcome', isForChanges: true, scope, label: welcome, load: () => import('./WelcomeDetailsPage.tsx') },
  { path: 'welcome/times', isForChanges: true, scope, label: welcome, load: () => import('./WelcomeTimesPage.tsx') },
];
