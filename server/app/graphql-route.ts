import { join } from 'node:path';
import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type RequestHandler, type Router } from 'express';
import graphqlUploadExpress from 'graphql-upload/graphqlUploadExpress.mjs';
import type { Context } from '../platform/context.ts';
import { refusal } from '../platform/errors.ts';
import { contextOf } from '../platform/http.ts';
import { builtFolder } from './front-end.ts';
import { compressAndKeep } from './guest-cache.ts';
import { sandboxPolicy } from './security-headers.ts';

const MEGABYTE = 1024 * 1024;

/** Outer bounds on what reaches the disk. Each mutation states its own, lower limit by name. */
const memberUploads = graphqlUploadExpress({ maxFiles: 1, maxFileSize: 40 * MEGABYTE });
const staffUploads = graphqlUploadExpress({ maxFiles: 2, maxFileSize: 400 * MEGABYTE });

const acceptUploads: RequestHandler = (request, response, next) => {
  if (!request.is('multipart/form-data')) return next();
  const { actor, language } = contextOf(response);
  if (actor.kind === 'guest') return void response.status(401).json({ errors: [refusal('UNAUTHENTICATED', language)] });
  // Apollo's guard against forged forms; the bearer token above has already ruled those out.
  request.headers['apollo-require-preflight'] = 'true';
  return (actor.kind === 'member' ? memberUploads : staffUploads)(request, response, next);
};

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
    acceptUploads,
    express.json({ limit: MEGABYTE }),
    compressAndKeep,
    (request, response, next) => {
      request.body ??= {};
      response.set('Cache-Control', 'no-store');
      next();
    },
    expressMiddleware(apollo, { context: ({ res }) => Promise.resolve(contextOf(res)) }),
  );
  return router;
}
