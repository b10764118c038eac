import { ExternalLink, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { adminPath, sectionAt } from '#shared/admin/admin-page.tsx';
import { useAdmin } from '#shared/admin/admin.ts';
import { useAdminTexts } from '#shared/admin/texts.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { confirmLeaving } from '#shared/routing/guarded-history.ts';
import { MENU_GROUPS } from '#shared/routing/routes.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { useLeavePortal } from './admin-guard.tsx';

const ITEM =
  'tap hover:bg-cream/8 aria-[current=page]:bg-cream/12 aria-[current=page]:text-gold gap-3 rounded-lg px-3 text-left leading-tight';

/** With a mouse, the entries share the height of the window, so that an administrator's 22 fit in 800 pixels. */
const ENTRY = `${ITEM} lg:pointer-fine:max-h-10 lg:pointer-fine:min-h-6.5 lg:pointer-fine:grow`;

export function AdminMenu(): ReactNode {
  const t = useAdminTexts();
  const common = useCommonTexts();
  const { language } = useLanguage();
  const { routes, session, can } = useAdmin();
  const leave = useLeavePortal();
  const current = sectionAt(routes, useLocation().pathname);
  const groups = MENU_GROUPS.map((name) => ({
    name,
    entries: routes.filter(({ menu }) => menu?.group === name && !(menu.unless && can(menu.unless))),
  }));
  return (
    <nav aria-label={t('portal')} className="flex flex-1 flex-col text-base lg:text-[0.9375rem]">
      {groups
        .filter(({ entries }) => entries.length > 0)
        .map(({ name, entries }) => (
          <div key={name} className="contents">
            <p className="text-soft mt-4 mb-0.5 px-3 text-xs lg:mt-2 font-semibold tracking-widest uppercase">
              {t(`group.${name}`)}
            </p>
            {entries.map(
              (route) =>
                route.menu && (
                  <Link
                    key={route.path}
                    to={adminPath(route)}
                    aria-current={route === current ? 'page' : undefined}
                    className={ENTRY}
                  >
                    <route.menu.icon className="size-4.5" />
                    <span className="flex-1">{route.label[language]}</span>
                    {route.menu.Badge && <route.menu.Badge />}
                  </Link>
                ),
            )}
          </div>
        ))}
      <div className="mt-auto pt-2">
        <div className="border-line flex flex-wrap justify-between border-t pt-1 text-sm">
          <Link to="/" className={`${ITEM} gap-2!`}>
            <ExternalLink className="size-4" /> {t('viewSite')}
          </Link>
          <button type="button" title={session.name} className={`${ITEM} gap-2!`} onClick={() => confirmLeaving(leave)}>
            <LogOut className="size-4" /> {common('signOut')}
          </button>
        </div>
      </div>
    </nav>
  );
}
