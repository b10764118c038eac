import type { ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { SiteBanner } from '#features/content/components/site-banner.tsx';
import { InstallPrompt } from '#features/install/install-prompt.tsx';
import { ThemeSong } from '#features/theme-song/theme-song.tsx';
import { ErrorBoundary } from '#shared/errors/error-boundary.tsx';
import { useSession } from '#shared/session/session.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { RetryNotice } from '#shared/ui/states.tsx';
import { Breadcrumbs, useTrail } from './breadcrumbs.tsx';
import { Footer } from './footer.tsx';
import { Greetings } from './greetings.tsx';
import { Header } from './header.tsx';
import { OfflineNotice } from './offline-notice.tsx';

export function SiteLayout(): ReactNode {
  const t = useCommonTexts();
  const { failure } = useSession();
  const trail = useTrail(useLocation().pathname);
  return (
    <div className="flex min-h-dvh flex-col">
      <SiteBanner />
      <Header />
      <InstallPrompt />
      {/* On a phone the footer starts below the screen, so that a page which is still loading does not push it about. */}
      <main id="content" tabIndex={-1} className="flex-1 max-md:min-h-[calc(100svh-69px)]">
        <OfflineNotice />
        {failure && <RetryNotice {...failure} title={t('accountNotLoaded')} className="rounded-none!" />}
        <div className="on-ink">
          <Breadcrumbs className="shell" trail={trail} />
        </div>
        <Outlet />
      </main>
      <ErrorBoundary level="component">
        <ThemeSong />
      </ErrorBoundary>
      <ErrorBoundary level="section">
        <Footer />
      </ErrorBoundary>
      <Greetings />
    </div>
  );
}
