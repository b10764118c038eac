import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { ApolloServer } from '@apollo/server';
import express, { type ErrorRequestHandler, type Express, type Request } from 'express';
import type { Context, Services } from '#platform/context.ts';
import { withCrossOrigin } from './cross-origin.ts';
import { builtFiles, builtFolder, type FrontEnd } from './front-end.ts';
import { graphqlHandler, isApiRequest } from './graphql-handler.ts';
import { answerFromCache, compressAndCache } from './guest-cache.ts';
import { renderPages } from './pages.ts';
import { sendFailure } from './present-error.ts';
import { routeBudget } from './pricing/route-budget.ts';
import { attachContext, guestContext, routeOf } from './request-context.ts';
import { sandboxPolicy, securityHeaders } from './security-headers.ts';
import type { OpenStreams } from './subscriptions/open-streams.ts';
import { streamRoute } from './subscriptions/stream-route.ts';

function answerFailure(services: Services): ErrorRequestHandler {
  return (error: unknown, request, response, next) => {
    if (response.headersSent) return next(error);
    const route = (): string => routeOf(request);
    const ctx = (response.locals.ctx as Context | undefined) ?? guestContext(services, response, { ip: '', route });
    sendFailure(ctx, response, error, route());
  };
}

/** Files, streams, the modules' routes and pages. */
function expressApp(
  services: Services,
  apollo: ApolloServer<Context>,
  frontEnd: FrontEnd,
  streams: OpenStreams,
): Express {
  const app = express().set('trust proxy', services.config.trustProxy).set('etag', false);
  app.use(securityHeaders(services.config, frontEnd.isDevelopment));
  app.use('/graphql/sandbox', builtFiles('sandbox'));
  app.use(frontEnd.files);
  app.use(attachContext(services));
  app.use('/graphql/stream', streamRoute(streams));
  app.get('/graphql', (_request, response) => {
    response
      .set('Content-Security-Policy', sandboxPolicy)
      .sendFile('index.html', { root: join(builtFolder, 'sandbox') });
  });
  app.use(routeBudget(services));
  // Without this, a proxy may cache an answer for days. A cacheable route overrides it.
  const moduleRoutes = express.Router().use((_request, response, next) => {
    response.set('Cache-Control', 'no-cache');
    next();
  });
  for (const { routes } of services.modules) routes?.(moduleRoutes);
  app.use(moduleRoutes);
  app.get('/{*path}', compressAndCache, renderPages(apollo, frontEnd));
  return app.use(answerFailure(services));
}

/** By Express's own reading of TRUST_PROXY, so that the API and the pages agree on who is asking. */
function addressOf({ headers, socket }: IncomingMessage, app: Express): string {
  return (Object.create(app.request, { headers: { value: headers }, socket: { value: socket } }) as Request).ip ?? '';
}

export function siteListener(
  services: Services,
  apollo: ApolloServer<Context>,
  frontEnd: FrontEnd,
  streams: OpenStreams,
): RequestListener {
  const app = expressApp(services, apollo, frontEnd, streams);
  const secure = securityHeaders(services.config, false);
  const api = graphqlHandler(services, apollo, (response: ServerResponse) => {
    secure(response.req, response, () => undefined);
    return guestContext(services, response, { ip: addressOf(response.req, app), route: () => '/graphql' });
  });
  return withCrossOrigin(services.config.corsOrigins, (request, response) => {
    if (isApiRequest(request)) return api(request, response);
    // In development a page's code changes with each save.
    const isCacheable = request.method === 'GET' && !frontEnd.isDevelopment;
    if (!(isCacheable && answerFromCache(services.publicCache, response))) app(request, response);
  });
}
