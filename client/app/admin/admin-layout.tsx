import { Menu, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { matchPath, useLocation } from 'react-router-dom';
import { QuickSearch } from '#features/dashboard/admin/search/quick-search.tsx';
import { adminPath, sectionAt } from '#shared/admin/admin-page.tsx';
import { useAdminTexts } from '#shared/admin/texts.ts';
import { useToday } from '#shared/admin/use-today.ts';
import { Brand } from '#shared/church/brand.tsx';
import { useChurch } from '#shared/church/church.tsx';
import { useFormat } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { LanguageToggle } from '#shared/session/language-toggle.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Modal } from '#shared/ui/dialog.tsx';
import { Breadcrumbs, type Crumb } from '../layout/breadcrumbs.tsx';
import { PageBoundary } from '../layout/page-failures.tsx';
import { AdminMenu } from './admin-menu.tsx';
import { AdminPages } from './admin-pages.tsx';
import { adminRoutes } from './admin-routes.ts';

function useTrail(): Crumb[] {
  const t = useAdminTexts();
  const { language } = useLanguage();
  const { pathname } = useLocation();
  if (matchPath('/admin', pathname)) return [{ label: t('adminDashboard') }];
  const matches = adminRoutes.filter((route) => matchPath(adminPath(route), pathname));
  const page = matches.find(({ path }) => !path.includes(':')) ?? matches[0];
  if (!page) return [];
  const steps = [...new Set([sectionAt(adminRoutes, pathname) ?? page, page])];
  return [
    { label: t('admin'), to: '/admin' },
    ...steps.map((route) => ({ label: route.label[language], to: adminPath(route) })),
  ];
}

function PhoneMenu(): ReactNode {
  const t = useAdminTexts();
  const common = useCommonTexts();
  const [isOpen, setOpen] = useState(false);
  return (
    <header className="on-ink sticky top-0 z-30 flex flex-wrap items-center justify-end gap-x-1 py-2 pr-2 pl-4 lg:hidden print:hidden">
      <div className="mr-auto flex min-w-0 flex-[1_1_7rem]">
        <Brand />
      </div>
      <LanguageToggle />
      <button
        type="button"
        className="icon-button"
        aria-label={t('menu')}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Menu />
      </button>
      {isOpen && (
        <Modal
          aria-label={t('menu')}
          onClose={() => setOpen(false)}
          onClick={({ target }) => (target as Element).closest('a, button') && setOpen(false)}
          className="on-ink backdrop:bg-night/70 ml-auto flex h-dvh max-h-none w-full max-w-xs flex-col overflow-y-auto p-2"
        >
          <button type="button" className="icon-button self-end" aria-label={common('close')}>
            <X />
          </button>
          <AdminMenu />
        </Modal>
      )}
    </header>
  );
}

/** On paper there is no menu to say whose figures these are. */
function Letterhead(): ReactNode {
  const t = useAdminTexts();
  const day = useFormat().day(useToday());
  return (
    <p className="border-gold mb-5 hidden items-baseline justify-between border-b-2 pb-1 print:flex">
      <span className="font-display text-xl">{useChurch().name}</span>
      <span className="text-soft text-sm">{t('printedOn', { day })}</span>
    </p>
  );
}

export function AdminLayout(): ReactNode {
  return (
    <div className="min-h-dvh text-base lg:grid lg:grid-cols-[min(16.5rem,30vw)_minmax(0,1fr)] print:block print:min-h-0">
      <aside className="on-ink sticky top-0 hidden h-dvh flex-col gap-1 overflow-y-auto px-3 pt-3 pb-1 lg:flex print:hidden">
        <div className="flex px-2">
          <Brand />
        </div>
        <AdminMenu />
      </aside>
      <PhoneMenu />
      <main
        id="content"
        tabIndex={-1}
        className="admin-sheet mx-auto w-full max-w-[1120px] px-4 pt-2 pb-20 sm:px-8 lg:pt-3 print:p-0"
      >
        <div className="mb-3 flex flex-wrap items-center justify-end gap-x-3 print:hidden">
          <Breadcrumbs trail={useTrail()} className="admin-trail flex-[1_1_11rem]" />
          <QuickSearch />
          <div className="-mr-2 max-lg:hidden">
            <LanguageToggle />
          </div>
        </div>
        <PageBoundary>
          <Letterhead />
          <AdminPages />
        </PageBoundary>
      </main>
    </div>
  );
}
