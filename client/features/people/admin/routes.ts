import { Contact } from 'lucide-react';
import type { AdminRoute } from '#shared/routing/routes.ts';

export const routes: AdminRoute[] = [
  {
    path: 'members',
    scope: 'admin:people',
    label: { en: 'Member Management', es: 'Gestión de miembros' },
    tab: { en: 'People', es: 'Personas' },
    menu: { group: 'people', icon: Contact },
    order: 20,
    load: () => import('./PeoplePage.tsx'),
  },
  {
    path: 'members/lists',
    scope: 'admin:people',
    label: { en: 'Lists', es: 'Listas' },
    tab: { en: 'Lists', es: 'Listas' },
    order: 20,
    load: () => import('./lists/ListsPage.tsx'),
  },
  {
    path: 'members/households',
    scope: 'admin:people',
    label: { en: 'Households', es: 'Hogares' },
    tab: { en: 'Households', es: 'Hogares' },
    order: 20,
    load: () => import('./HouseholdsPage.tsx'),
  },
  {
    path: 'members/fields',
    scope: 'admin:people',
    label: { en: 'Custom fields', es: 'Campos propios' },
    tab: { en: 'Fields', es: 'Campos' },
    order: 29,
    load: () => import('./CustomFieldsPage.tsx'),
  },
  {
    path: 'members/:id',
    scope: 'admin:people',
    label: { en: 'Profile', es: 'Ficha' },
    load: () => import('./profile/PersonPage.tsx'),
  },
];
