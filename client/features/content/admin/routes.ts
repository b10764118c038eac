import { Languages } from 'lucide-react';
import type { AdminRoute, LoadPage } from '#shared/routing/routes.ts';

function tab(path: string, order: number, en: string, es: string, load: LoadPage): AdminRoute {
  return { path: `content/${path}`, scope: 'admin:content', label: { en, es }, tab: { en, es }, order, load };
}

export const routes: AdminRoute[] = [
  tab('texts', 11, 'Page texts', 'Textos', () => import('./PageTextsPage.tsx')),
  tab('announcements', 12, 'Announcements', 'Anuncios', () => import('./HeroSlidesPage.tsx')),
  tab('leaders', 13, 'Leaders', 'Líderes', () => import('./LeadersPage.tsx')),
  tab('banners', 14, 'Banner', 'Aviso', () => import('./BannersPage.tsx')),
  // Whoever can edit anything translated may open it; the server lists only what their scopes cover.
  {
    ...tab('translations', 19, 'Needs translation', 'Por traducir', () => import('./TranslationsPage.tsx')),
    scope: 'admin:portal',
  },
  {
    path: 'translations',
    scope: 'admin:translations',
    label: { en: 'Needs translation', es: 'Por traducir' },
    menu: { group: 'site', icon: Languages, unless: 'admin:content' },
    load: () => import('./TranslationsPage.tsx'),
  },
  {
    path: 'welcome/leaders',
    isForChanges: true,
    scope: 'admin:content',
    label: { en: 'Set-up', es: 'Primeros pasos' },
    load: () => import('./WelcomeLeadersPage.tsx'),
  },
];
