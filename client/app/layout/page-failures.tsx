import { useEffect, type ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { ErrorBoundary, Reloading } from '#shared/errors/error-boundary.tsx';
import { isCuredByReload } from '#shared/errors/missing-code.ts';
import { RoutingError } from '#shared/errors/screens.tsx';

/** Navigating to another page resets the error boundary. */
export function PageBoundary({ children = <Outlet /> }: { children?: ReactNode }): ReactNode {
  return (
    <ErrorBoundary level="page" resetKey={useLocation().pathname}>
      {children}
    </ErrorBoundary>
  );
}

export function RouteFailure({ error }: { error: unknown }): ReactNode {
  const isCurable = isCuredByReload(error);
  useEffect(() => {
    if (!isCurable) console.error('Unexpected Application Error!', error);
  }, [error, isCurable]);
  return isCurable ? <Reloading /> : <RoutingError />;
}
