import { useEffect, useRef, type ReactNode } from 'react';
import { Outlet, useLocation, useNavigationType } from 'react-router-dom';
import { ChurchProvider } from '#shared/church/church.tsx';
import { ErrorBoundary } from '#shared/errors/error-boundary.tsx';
import { usePageCode } from '../page-code.ts';
import { useShellTexts } from '../texts.ts';

/** After a move to another page: back to the top, focus on its content, and its title read out. */
function RouteAnnouncer(): ReactNode {
  const { pathname, hash } = useLocation();
  const isHistoryMove = String(useNavigationType()) === 'POP';
  const hasArrived = usePageCode() !== undefined;
  const shown = useRef(pathname);
  const liveRegion = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (shown.current === pathname || !hasArrived) return;
    shown.current = pathname;
    if (!isHistoryMove) scrollTo(0, 0);
    document.getElementById(hash.slice(1))?.scrollIntoView();
    // On a slow line a menu can be opened before the page arrives, and losing the focus would close it.
    const isMenuOpen = document.querySelector('header:not(#content *) [aria-expanded=true]');
    if (!isMenuOpen) document.getElementById('content')?.focus({ preventScroll: true });
    const timer = setTimeout(() => liveRegion.current?.replaceChildren(document.title), 300);
    return () => clearTimeout(timer);
  }, [pathname, hash, isHistoryMove, hasArrived]);
  return <p ref={liveRegion} aria-live="polite" className="sr-only" />;
}

export function RootLayout(): ReactNode {
  const t = useShellTexts();
  // Tells tests and scripts that the page now answers clicks.
  useEffect(() => void document.documentElement.toggleAttribute('data-hydrated', true), []);
  return (
    <>
      <a href="#content" className="button button-primary fixed top-2 left-2 z-[1200] not-focus:-translate-y-[200%]">
        {t('skip')}
      </a>
      <ErrorBoundary level="app">
        <ChurchProvider>
          <Outlet />
        </ChurchProvider>
      </ErrorBoundary>
      <RouteAnnouncer />
    </>
  );
}
