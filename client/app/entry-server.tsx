import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { prerender } from 'react-dom/static.edge';
import { StaticRouter } from 'react-router-dom';
import {
  cacheExchange,
  createClient,
  makeResult,
  ssrExchange,
  stringifyDocument,
  type Exchange,
  type ExecutionResult,
} from 'urql';
import { filter, fromPromise, mergeMap, pipe } from 'wonka';
import type { PageRequest, RenderedPage, RenderPage } from '#server/app/page-contract.ts';
import { LanguageContext } from '#shared/i18n/language.ts';
import { startTranslations } from '#shared/i18n/texts.ts';
import { ALWAYS_SAVED } from '#shared/offline/page-copies.ts';
import { ReportPageFacts, type PageFacts } from '#shared/routing/page-meta.tsx';
import { LoadingScreen } from '#shared/ui/states.tsx';
import { loadPageCode } from './page-code.ts';
import { Providers } from './providers.tsx';
import { redirectOf, SiteRoutes } from './routes.tsx';

const COMMON_CHUNKS = ['shell', 'i18next'];

await startTranslations();

function inProcess(execute: PageRequest['execute']): Exchange {
  return () => (operations) =>
    pipe(
      operations,
      filter(({ kind }) => kind === 'query'),
      mergeMap((operation) => {
        const answer = execute(stringifyDocument(operation.query), { ...operation.variables });
        return fromPromise(answer.then((result) => makeResult(operation, result as ExecutionResult)));
      }),
    );
}

function headOf({ title, tags }: PageFacts): string {
  return renderToStaticMarkup(
    <>
      <title>{title}</title>
      {tags.map(({ name, attributes, json }, key) =>
        createElement(name, {
          ...attributes,
          key,
          'data-page': '',
          ...(json && { dangerouslySetInnerHTML: { __html: json } }),
        }),
      )}
    </>,
  );
}

const renderPage: RenderPage = async ({ url, language, execute, onError }) => {
  const { pathname, search } = new URL(url);
  const location = { pathname, search, hash: '' };
  const redirect = redirectOf(location);
  if (redirect) return { redirect };
  const code = await loadPageCode(pathname);
  if ('error' in code) throw code.error;
  const results = ssrExchange({ isClient: false });
  const client = createClient({
    url: '/graphql',
    suspense: true,
    exchanges: [cacheExchange, results, inProcess(execute)],
  });
  // Stays a 500 if the page's query fails before `PageMeta` renders.
  let facts: PageFacts = { status: 500, isListed: false, title: '', tags: [] };
  const { prelude } = await prerender(
    <ReportPageFacts value={(reported) => (facts = reported)}>
      <Providers first={{ client, language }}>
        <StaticRouter location={location}>
          <SiteRoutes />
        </StaticRouter>
      </Providers>
    </ReportPageFacts>,
    // Without this, React would move a long page behind an inline script.
    { onError, progressiveChunkSize: Infinity },
  );
  const state = results.extractData();
  const isWhole = facts.status === 200 && Object.values(state).every(({ error }) => !error);
  return {
    body: await new Response(prelude).text(),
    status: facts.status,
    canSaveOffline: isWhole && (facts.isListed || ALWAYS_SAVED.includes(pathname)),
    head: headOf(facts),
    state,
    chunks: [...COMMON_CHUNKS, code.Page.name],
  };
};

/** After a server error the browser renders the page, where error boundaries confine the failure. */
function clientOnlyPage({ language }: PageRequest): RenderedPage {
  const body = renderToStaticMarkup(
    <LanguageContext value={{ language, setLanguage: () => undefined }}>
      <main data-unrendered>
        <LoadingScreen />
      </main>
    </LanguageContext>,
  );
  return { body, status: 500, canSaveOffline: false, head: '', state: {}, chunks: COMMON_CHUNKS };
}

export const render: RenderPage = (request) =>
  renderPage(request).catch((error: unknown) => {
    request.onError(error);
    return clientOnlyPage(request);
  });
