import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import type { RequestHandler, Response } from 'express';
import type { Context } from '#platform/context.ts';
import type { CachedAnswer, EncodedAnswer, PublicCache } from '#platform/http/public-cache.ts';
import { contextOf } from '#platform/http/responses.ts';
import { requestLanguage } from './request-context.ts';

/** Per-request headers, which must not be cached for others. */
const PER_REQUEST_HEADERS = ['x-request-id', 'access-control-allow-origin'];

const reservations = new WeakMap<IncomingMessage, (answer: CachedAnswer) => void>();

const encodingFor = ({ headers }: IncomingMessage): keyof CachedAnswer =>
  headers['accept-encoding']?.includes('gzip') ? 'gzipped' : 'plain';

function encode(text: string, headers: OutgoingHttpHeaders, encoding: keyof CachedAnswer): EncodedAnswer {
  const body = encoding === 'gzipped' ? gzipSync(text) : Buffer.from(text);
  const stated = encoding === 'gzipped' ? { 'content-encoding': 'gzip' } : {};
  return { body, headers: { ...stated, 'content-length': body.length, ...headers } };
}

/** Compresses the text if the client accepts that, and caches it when it is the same for every guest. */
export function sendAndCache({ requestInfo }: Context, response: ServerResponse, text: string): void {
  const { req: request, statusCode } = response;
  response.setHeader('vary', [response.getHeader('vary') ?? [], 'Accept-Encoding'].flat().join(', '));
  const keep = statusCode === 200 && requestInfo.isCacheable && reservations.get(request);
  let answer: CachedAnswer | undefined;
  if (keep) {
    const shared = response.getHeaders();
    for (const name of PER_REQUEST_HEADERS) delete shared[name];
    answer = { plain: encode(text, shared, 'plain'), gzipped: encode(text, shared, 'gzipped') };
    keep(answer);
  }
  const { headers, body } = answer?.[encodingFor(request)] ?? encode(text, {}, encodingFor(request));
  response.writeHead(statusCode, headers).end(body);
}

/** `sendAndCache` for the text that the handlers after it send. */
export const compressAndCache: RequestHandler = (_request, response, next) => {
  response.send = (text: string): Response => {
    sendAndCache(contextOf(response), response, text);
    return response;
  };
  next();
};

/** Answers a guest from the cache, or else lets `sendAndCache` cache the answer. Requests with a token bypass it. */
export function answerFromCache(cache: PublicCache, response: ServerResponse, query = ''): boolean {
  const { req: request } = response;
  if (request.headers.authorization) return false;
  const key = `${requestLanguage(request)} ${request.url} ${query}`;
  const cached = cache.get(key)?.[encodingFor(request)];
  if (cached) response.writeHead(200, cached.headers).end(cached.body);
  else reservations.set(request, cache.reserve(key));
  return Boolean(cached);
}
