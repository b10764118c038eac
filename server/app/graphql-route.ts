import { join } from 'node:path';
import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type RequestHandler, type Router } from 'express';
import type { Context } from '#platform/context.ts';
import { contextOf } from '#platform/http/responses.ts';
import { builtFolder } from './front-end.ts';
import { compressAndKeep } from './guest-cache.ts';
import { presentError } from './present-error.ts';
import { PastLimit, QUERY_LIMITS } from './pricing/refusals.ts';
import { sandboxPolicy } from './security-headers.ts';
import { withUploads } from './uploads.ts';

const MEGABYTE = 1024 * 1024;

/** Before the parser, whose count of tokens leaves out comments and spaces. Every other way in takes far less. */
function unlessTooLong(execute: RequestHandler): RequestHandler {
  return (request, response, next) => {
    const { query } = request.body as { query?: unknown };
    if (typeof query !== 'string' || query.length <= QUERY_LIMITS.characters) return execute(request, response, next);
    const error = new PastLimit('characters');
    return response.status(400).json({ errors: [presentError(error, error.toJSON(), contextOf(response))] });
  };
}

export function graphqlRoute(apollo: ApolloServer<Context>): Router {
  const router = express.Router();
  router.get('/', (request, response, next) => {
    if (!request.headers.accept?.includes('text/html')) return next();
    response
      .set('Content-Security-Policy', sandboxPolicy)
      .sendFile('index.html', { root: join(builtFolder, 'sandbox') });
  });
  router.all(
    '/',
    express.json({ limit: MEGABYTE }),
    compressAndKeep,
    (request, response, next) => {
      request.body ??= {};
      response.set('Cache-Control', 'no-store');
      next();
    },
    withUploads(unlessTooLong(expressMiddleware(apollo, { context: ({ res }) => Promise.resolve(contextOf(res)) }))),
  );
  return router;
}
