import { Readable } from 'node:stream';
import express, { type Request, type Response, type Router } from 'express';
import type { ExecutionResult, FormattedExecutionResult } from 'graphql';
import { createHandler, type RequestParams } from 'graphql-sse';
import { z } from 'zod';
import { commonErrors } from '#platform/errors.ts';
import { networkOf } from '#platform/http/network.ts';
import { contextOf } from '#platform/http/responses.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { acquireBudget, refuseRequest, ROUTE_COST } from '../pricing/route-budget.ts';
import { identify } from '../request-context.ts';
import { follow, type Subscriber } from './follow.ts';
import type { OpenStreams } from './open-streams.ts';
import { refused } from './read-subscription.ts';

const MOST_SUBSCRIPTIONS = 8;
const MOST_UNREAD_BYTES = 1024 * 1024;

const TOO_MANY: Bilingual = {
  en: `A stream takes up to ${MOST_SUBSCRIPTIONS} subscriptions: its own, and a list of { query, variables } in extensions.alongside.`,
  es: `Un flujo admite hasta ${MOST_SUBSCRIPTIONS} suscripciones: la suya y una lista de { query, variables } en extensions.alongside.`,
};

const alongside = z
  .array(z.object({ query: z.string(), variables: z.record(z.string(), z.unknown()).nullish() }))
  .max(MOST_SUBSCRIPTIONS - 1)
  .optional();

type Listener = Subscriber & { drop: () => void };
type Results = AsyncIterable<ExecutionResult>;

/** The request's subscription and those alongside it, as one series of results. */
async function followAll(subscriber: Listener, params: RequestParams): Promise<Results | ExecutionResult> {
  const { data: others, success } = alongside.safeParse(params.extensions?.alongside);
  if (!success) {
    const message = TOO_MANY[subscriber.ctx.language];
    return { data: null, ...refused('BAD_REQUEST', message) };
  }
  const feeds = await Promise.all([params, ...(others ?? [])].map((wanted) => follow(subscriber, wanted)));
  const merged = new Readable({ objectMode: true, read: () => undefined });
  const forwarding = feeds.map(async (feed, index) => {
    const results: AsyncIterable<FormattedExecutionResult> | FormattedExecutionResult[] =
      Symbol.asyncIterator in feed ? feed : [feed];
    for await (const result of results) merged.push(others ? { ...result, extensions: { index } } : result);
  });
  void Promise.all(forwarding)
    .catch((err: unknown) => {
      subscriber.ctx.log.error({ err }, 'A subscription failed');
      subscriber.drop();
    })
    .finally(() => merged.push(null));
  return merged;
}

const handle = createHandler<Request, Listener>({
  // No token means one connection for each request. The protocol's other mode would tie a client to one process.
  authenticate: () => null,
  onSubscribe: ({ context }, params) => followAll(context, params),
});

async function relay(events: AsyncGenerator<string>, response: Response, signal: AbortSignal): Promise<void> {
  signal.addEventListener('abort', () => void events.return(undefined));
  for await (const text of events) {
    if (signal.aborted) break;
    if (response.writableLength > MOST_UNREAD_BYTES) return void response.destroy();
    response.write(text);
  }
  response.end();
}

export function streamRoute(streams: OpenStreams): Router {
  return express.Router().all('/', express.json({ limit: '8kb' }), async (request, response) => {
    const ctx = contextOf(response);
    const stream = streams.open(networkOf(ctx));
    if (!stream) return refuseRequest(response, commonErrors.RATE_LIMITED(undefined, { minutes: 1 }));
    const { signal } = stream;
    const drop = (): void => stream.abort();
    if (response.closed) drop();
    response.once('close', drop);
    const opened = await acquireBudget(response, ROUTE_COST);
    if (!opened) return;
    const [body, { status, headers }] = await handle({
      method: request.method,
      url: request.url,
      headers: { get: (name) => request.get(name) },
      body: (request.body as Record<string, unknown> | undefined) ?? null,
      raw: request,
      context: {
        ctx,
        signal,
        drop,
        credentials: request.get('authorization') ?? '',
        identify: (now) => identify(now, request),
      },
    }).finally(opened);
    response.status(status).set({
      'Content-Type': headers?.['content-type'] ?? 'text/plain',
      'Cache-Control': 'no-store, no-transform',
      'X-Accel-Buffering': 'no',
    });
    if (body === null || typeof body === 'string') response.end(body);
    else await relay(body, response, signal);
  });
}
