import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { unstable_HistoryRouter as HistoryRouter } from 'react-router-dom';
import { ssrExchange } from 'urql';
import { listenForInstallOffer } from '#features/install/install-offer.ts';
import { createApiClient } from '#shared/api/client.ts';
import { ErrorBoundary } from '#shared/errors/error-boundary.tsx';
import { logFailedImages, reportErrors } from '#shared/errors/report.ts';
import { asLanguage } from '#shared/i18n/language.ts';
import { canTranslate, startTranslations } from '#shared/i18n/texts.ts';
import { stateOf } from '#shared/offline/saved-answers.ts';
import { guardedHistory } from '#shared/routing/guarded-history.ts';
import { memberCredentials } from '#shared/session/member-token.ts';
import { keepFocusWithin } from '#shared/ui/keep-focus.ts';
import { loadPageCode } from './page-code.ts';
import { Providers } from './providers.tsx';
import { SiteRoutes } from './routes.tsx';

export async function hydrate(installOffer: Event | undefined): Promise<void> {
  const root = document.getElementById('root');
  if (!root) {
    document.body.textContent = 'Root element not found';
    throw new Error('Root element not found');
  }
  listenForInstallOffer(installOffer);
  keepFocusWithin(root);
  logFailedImages();
  const rendered = asLanguage(document.documentElement.lang) ?? 'en';
  // The server's HTML stays on screen until the page's code has arrived to hydrate it.
  const [code] = await Promise.all([loadPageCode(location.pathname), startTranslations()]);

  const language = canTranslate() ? rendered : 'en';
  const initialState = language === rendered ? stateOf(document) : {};
  const client = createApiClient(language, memberCredentials, ssrExchange({ isClient: true, initialState }));
  const app = (
    <ErrorBoundary level="app">
      <Providers first={{ client, language }}>
        <HistoryRouter history={guardedHistory()}>
          <SiteRoutes />
        </HistoryRouter>
      </Providers>
    </ErrorBoundary>
  );
  const isSamePage = language === rendered && 'Page' in code && !root.querySelector('[data-unrendered]');
  const report = reportErrors(client);
  function onCaughtError(error: unknown): void {
    console.error(error);
    report(error);
  }
  // As a transition, hydration runs in short slices, between which the browser can scroll and paint.
  if (isSamePage) startTransition(() => void hydrateRoot(root, app, { onCaughtError }));
  else createRoot(root, { onCaughtError }).render(app);
}
