import type { RequestListener } from 'node:http';
import cors from 'cors';

const API = /^\/graphql(\/stream)?\/?(\?|$)/;

/** Ahead of the guest cache, since the headers depend on who asks. Cookies are never allowed: other sites use tokens. */
export function withCrossOrigin(origins: string[], site: RequestListener): RequestListener {
  if (origins.length === 0) return site;
  const allow = cors({
    origin: origins.includes('*') ? '*' : origins,
    methods: ['GET', 'POST'],
    exposedHeaders: ['X-Request-Id', 'Retry-After', 'Idempotent-Replayed'],
    maxAge: 3600,
  });
  return (request, response) =>
    API.test(request.url ?? '') ? allow(request, response, () => site(request, response)) : site(request, response);
}
