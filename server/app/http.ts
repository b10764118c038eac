import type { RequestListener } from 'node:http';
import type { ApolloServer } from '@apollo/server';
import express, { type ErrorRequestHandler } from 'express';
import type { Context, Services } from '#platform/context.ts';
import { commonErrors, describeProblem } from '#platform/errors.ts';
import { withCrossOrigin } from './cross-origin.ts';
import { builtFiles, type FrontEnd } from './front-end.ts';
import { graphqlRoute } from './graphql-route.ts';
import { compressAndKeep, withGuestCache } from './guest-cache.ts';
import { renderPages } from './pages.ts';
import { routeBudget } from './pricing/route-budget.ts';
import { attachContext, requestLanguage, routeOf } from './request-context.ts';
import { securityHeaders } from './security-headers.ts';
import { smallQueries } from './small-queries.ts';
import type { OpenStreams } from './subscriptions/open-streams.ts';
import { streamRoute } from './subscriptions/stream-route.ts';

function answerFailure({ log }: Services): ErrorRequestHandler {
  return (error: Error & { status?: number; limit?: number }, request, response, next) => {
    if (response.headersSent) return next(error);
    const { status = 500 } = error;
    if (status === 413 && error.limit) {
      const { problems } = commonErrors.REQUEST_TOO_LARGE(undefined, { kilobytes: error.limit / 1024 });
      const language = requestLanguage(request);
      const errors = problems.map((problem) => ({ message: describeProblem(problem, language), extensions: problem }));
      return void response.status(status).json({ errors });
    }
    const ctx = response.locals.ctx as Context | undefined;
    if (status >= 500) (ctx?.log ?? log).error({ err: error, path: routeOf(request) }, 'A request failed');
    const code = status >= 500 ? 'INTERNAL_SERVER_ERROR' : 'BAD_REQUEST';
    const message = status >= 500 ? 'Something went wrong. Please try again.' : error.message;
    response.status(status).json({ errors: [{ message, extensions: { code, requestId: ctx?.requestInfo.id } }] });
  };
}

export function siteListener(
  services: Services,
  apollo: ApolloServer<Context>,
  frontEnd: FrontEnd,
  streams: OpenStreams,
): RequestListener {
  const app = express().set('trust proxy', services.config.trustProxy).set('etag', false);
  app.use(securityHeaders(services.config, frontEnd.isDevelopment));
  app.use('/graphql/sandbox', builtFiles('sandbox'));
  app.use(frontEnd.files);
  app.use(attachContext(services));
  app.use('/graphql/stream', streamRoute(streams));
  app.use('/graphql', graphqlRoute(apollo));
  app.use(routeBudget(services));
  // Left to itself, a proxy may keep an answer for days. A route that can be kept says so.
  const moduleRoutes = express.Router().use((_request, response, next) => {
    response.set('Cache-Control', 'no-cache');
    next();
  });
  for (const { routes } of services.modules) routes?.(moduleRoutes);
  app.use(moduleRoutes);
  app.get('/{*path}', compressAndKeep, renderPages(apollo, frontEnd));
  app.use(answerFailure(services));
  const site = frontEnd.isDevelopment
    ? app
    : withGuestCache(services.publicCache, app, smallQueries(services, apollo, app));
  return withCrossOrigin(services.config.corsOrigins, site);
}
