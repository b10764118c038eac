import { ChevronDown } from 'lucide-react';
import { use, useState, type ReactNode } from 'react';
import { Link, matchPath, useLocation } from 'react-router-dom';
import { useLanguage } from '#shared/i18n/language.ts';
import { PageMeta } from '#shared/routing/page-meta.tsx';
import type { AdminRoute } from '#shared/routing/routes.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { ReadOnly } from '#shared/ui/read-only.ts';
import { useAdmin } from './admin.ts';
import { useAdminTexts } from './texts.ts';

export const adminPath = ({ path }: Pick<AdminRoute, 'path'>): string => (path ? `/admin/${path}` : '/admin');

/** The menu entry that an address is, or lies under. */
export function sectionAt(routes: AdminRoute[], pathname: string): AdminRoute | undefined {
  const named = routes.find(
    (route) => route.section !== undefined && matchPath({ path: adminPath(route), end: false }, pathname),
  );
  if (named) return routes.find(({ path }) => path === named.section);
  return routes.findLast((route) => route.menu && matchPath({ path: adminPath(route), end: !route.path }, pathname));
}

/** More than this would fill several rows of a phone, so there they fold behind a button. */
const TABS_ON_A_PHONE = 3;
/** With more tabs than this, the spacing shrinks so that they fit one row on a laptop. */
const TABS_AT_FULL_SIZE = 10;

function SectionTabs(): ReactNode {
  const t = useAdminTexts();
  const { language } = useLanguage();
  const { routes } = useAdmin();
  const { pathname } = useLocation();
  const [isOpen, setOpen] = useState(false);
  const section = sectionAt(routes, pathname);
  const others = routes.filter(
    (route) => route.tab && route !== section && sectionAt(routes, adminPath(route)) === section,
  );
  if (!section || others.length === 0) return null;
  const tabs = [section, ...others];
  const current = others.find((route) => matchPath({ path: adminPath(route), end: false }, pathname)) ?? section;
  const nameOf = ({ tab, label }: AdminRoute): string => (tab ?? label)[language];
  const folds = tabs.length > TABS_ON_A_PHONE;
  return (
    <nav
      aria-label={t('sections')}
      className={`border-line mb-6 border-b print:hidden ${folds ? 'max-sm:rounded-2xl max-sm:border max-sm:bg-white max-sm:px-4' : ''}`}
    >
      {folds && (
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
          className="tap w-full text-left sm:hidden"
        >
          <span className="min-w-0 flex-1 font-semibold">{nameOf(current)}</span>{' '}
          <span className="text-soft text-sm">{t('moreSections', { count: others.length })}</span>
          <ChevronDown className={`size-5 ${isOpen ? 'rotate-180' : ''}`} />
        </button>
      )}
      <div
        className={`flex flex-wrap gap-x-5 ${tabs.length > TABS_AT_FULL_SIZE ? 'sm:gap-x-3.5 sm:text-[0.9375rem]' : ''} ${folds ? `grid-cols-2 max-sm:pb-2 ${isOpen ? 'max-sm:grid' : 'max-sm:hidden'}` : ''}`}
      >
        {tabs.map((route) => (
          <Link
            key={route.path}
            to={adminPath(route)}
            aria-current={route === current ? 'page' : undefined}
            onClick={() => setOpen(false)}
            className="tap text-soft hover:text-ink aria-[current=page]:border-clay aria-[current=page]:text-ink -mb-px border-b-2 border-transparent leading-tight font-semibold"
          >
            {nameOf(route)}
          </Link>
        ))}
      </div>
    </nav>
  );
}

interface Props {
  title: string;
  description: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function AdminPage({ title, description, actions, children }: Props): ReactNode {
  const t = useAdminTexts();
  return (
    <>
      <PageMeta isUnlisted title={title} description={description} />
      <SectionTabs />
      {use(ReadOnly) && <Notice className="mb-5 py-2! print:hidden">{t('readOnly')}</Notice>}
      <div className="mb-6 flex flex-wrap items-end justify-between gap-4">
        <div>
          <h1 className="text-3xl">{title}</h1>
          <p className="text-soft mt-1 max-w-[65ch] text-pretty">{description}</p>
        </div>
        {actions && <div className="flex flex-wrap gap-2 empty:hidden max-sm:w-full print:hidden">{actions}</div>}
      </div>
      <div className="grid grid-cols-1 gap-5 print:block print:space-y-5">{children}</div>
    </>
  );
}
