import type { ReactNode } from 'react';
import { matchPath, Navigate, Route, Routes, useLocation, type Path } from 'react-router-dom';
import { LoadingPage, LoadingScreen } from '#shared/ui/states.tsx';
import { PageBoundary, RouteFailure } from './layout/page-failures.tsx';
import { RootLayout } from './layout/root-layout.tsx';
import { SiteLayout } from './layout/site-layout.tsx';
import { ADMIN_PATH, usePageCode } from './page-code.ts';
import { publicRoutes } from './public-routes.ts';

/** The redirect for a URL that has no page of its own. */
export function redirectOf({ pathname, search }: Path): string | undefined {
  return matchPath('/gallery', pathname) ? `/community${search}` : undefined;
}

function CurrentPage({ meanwhile = <LoadingPage /> }: { meanwhile?: ReactNode }): ReactNode {
  const code = usePageCode();
  if (!code) return meanwhile;
  return 'error' in code ? <RouteFailure error={code.error} /> : <code.Page />;
}

function UnknownAddress(): ReactNode {
  const redirect = redirectOf(useLocation());
  return redirect ? <Navigate replace to={redirect} /> : <CurrentPage />;
}

export function SiteRoutes(): ReactNode {
  return (
    <Routes>
      <Route element={<RootLayout />}>
        <Route element={<SiteLayout />}>
          <Route element={<PageBoundary />}>
            {publicRoutes.map(({ path }) => (
              <Route key={path} path={path} element={<CurrentPage />} />
            ))}
            <Route path="*" element={<UnknownAddress />} />
          </Route>
        </Route>
        <Route path={ADMIN_PATH} element={<CurrentPage meanwhile={<LoadingScreen />} />} />
      </Route>
    </Routes>
  );
}
