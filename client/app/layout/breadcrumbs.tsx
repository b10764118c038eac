import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, matchRoutes } from 'react-router-dom';
import { useLanguage } from '#shared/i18n/language.ts';
import { TRAILS } from '../navigation.ts';
import { publicRoutes } from '../public-routes.ts';
import { useShellTexts } from '../texts.ts';

/** The breadcrumbs after Home: a menu page's own, or the parent page's followed by this page's name. */
export function useTrail(pathname: string): Crumb[] {
  const t = useShellTexts();
  const { language } = useLanguage();
  function trailTo(path: string): Crumb[] {
    const labels = TRAILS.get(path);
    if (labels) return labels.map((label) => ({ label: t(label), to: label === labels.at(-1) ? path : undefined }));
    const crumb = matchRoutes(publicRoutes, path)?.[0]?.route.crumb;
    const above = path.includes('/', 1) ? trailTo(path.slice(0, path.lastIndexOf('/'))) : [];
    return crumb ? [...above, { label: crumb[language], to: path }] : above;
  }
  return matchRoutes(publicRoutes, pathname) ? trailTo(pathname.replace(/(.)\/+$/, '$1')) : [];
}

export interface Crumb {
  label: string;
  to?: string;
}

/** `trail` is the breadcrumbs after Home. */
export function Breadcrumbs({ trail, className = '' }: { trail: Crumb[]; className?: string }): ReactNode {
  const t = useShellTexts();
  if (trail.length === 0) return null;
  const crumbs: Crumb[] = [{ label: t('page.home'), to: '/' }, ...trail];
  return (
    <nav aria-label={t('nav.breadcrumbs')} className={className}>
      <ol className="text-soft flex flex-wrap items-center gap-x-1.5 text-sm sm:gap-x-2 sm:text-base">
        {crumbs.map(({ label, to }, index) => (
          <li key={index} className="flex min-h-8 items-center gap-1.5 sm:gap-2">
            {to && index < trail.length ? (
              <Link to={to} className="tap -mx-1 min-w-11 px-1 underline underline-offset-4">
                {label}
              </Link>
            ) : (
              <span aria-current={index === trail.length ? 'page' : undefined}>{label}</span>
            )}
            {index < trail.length && <ChevronRight className="size-4" />}
          </li>
        ))}
      </ol>
    </nav>
  );
}
