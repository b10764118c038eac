import { LayoutDashboard } from 'lucide-react';
import type { AdminRoute, LoadPage } from '#shared/routing/routes.ts';

const load: LoadPage = () => import('./DashboardPage.tsx');
const dashboard = { scope: 'admin:portal', label: { en: 'Dashboard', es: 'Panel' }, load };
const attendance = { label: { en: 'Attendance', es: 'Asistencia' }, load: () => import('./AttendancePage.tsx') };

export const routes: AdminRoute[] = [
  {
    ...dashboard,
    path: '',
    menu: { group: 'today', icon: LayoutDashboard },
    tab: { en: 'Overview', es: 'Resumen' },
    order: 0,
  },
  { ...dashboard, path: 'dashboard' },
  {
    path: 'events/week',
    scope: 'admin:events',
    label: { en: 'This week', es: 'Esta semana' },
    load: () => import('./WeekPage.tsx'),
  },
  { ...attendance, path: 'groups/attendance', scope: 'admin:groups' },
  { ...attendance, path: 'event-registrations/attendance', scope: 'admin:events' },
  {
    path: 'welcome/finish',
    isForChanges: true,
    scope: 'admin:settings',
    label: { en: 'Set-up', es: 'Primeros pasos' },
    load: () => import('./WelcomeFinishPage.tsx'),
  },
];
