import { matchRoutes } from 'react-router-dom';
import { useLanguage } from '#shared/i18n/language.ts';
import { TRAILS } from '../navigation.ts';
import { publicRoutes } from '../public-routes.ts';
import { useShellTexts } from '../texts.ts';
import type { Crumb } from './breadcrumbs.tsx';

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
