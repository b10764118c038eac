import { useEffect, useState, type ComponentType } from 'react';
import { matchRoutes, useLocation } from 'react-router-dom';
import type { LoadPage } from '#shared/routing/routes.ts';
import { publicRoutes } from './public-routes.ts';

export type PageCode = { Page: ComponentType } | { error: unknown };

export const ADMIN_PATH = '/admin/*';

const loadNotFound: LoadPage = () => import('#shared/routing/NotFoundPage.tsx');
const routes = [...publicRoutes, { path: ADMIN_PATH, load: () => import('./admin/AdminApp.tsx') }];
const arrived = new Map<LoadPage, PageCode>();

const loaderOf = (pathname: string): LoadPage => matchRoutes(routes, pathname)?.[0]?.route.load ?? loadNotFound;

/** Awaited before the first render, so that the server's HTML and the browser's both have the page. Never fails. */
export async function loadPageCode(pathname: string): Promise<PageCode> {
  const load = loaderOf(pathname);
  const code = await load().then(
    (module) => ({ Page: module.default }),
    (error: unknown) => ({ error }),
  );
  arrived.set(load, code);
  return code;
}

/** The code of the page at the present address, once it has arrived. */
export function usePageCode(): PageCode | undefined {
  const { pathname } = useLocation();
  const [, onArrival] = useState<PageCode>();
  const code = arrived.get(loaderOf(pathname));
  useEffect(() => {
    if (!code) void loadPageCode(pathname).then(onArrival);
  }, [code, pathname]);
  return code;
}
