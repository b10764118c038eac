import type { IncomingMessage, ServerResponse } from 'node:http';
import { HeaderMap, type ApolloServer } from '@apollo/server';
import type { Express, Request } from 'express';
import type { Context, Services } from '#platform/context.ts';
import { sendAndKeep, type QueryListener } from './guest-cache.ts';
import { sendFault } from './present-error.ts';
import { guestContext, identify } from './request-context.ts';
import { securityHeaders } from './security-headers.ts';

const PATH = '/graphql';

/** Apollo answers what is not JSON as it does an empty request. */
function bodyOf(json: string): unknown {
  try {
    return JSON.parse(json) ?? {};
  } catch {
    return {};
  }
}

/** By Express's own reading of TRUST_PROXY, so that both ways in agree on who is asking. */
function addressOf({ headers, socket }: IncomingMessage, app: Express): string {
  return (Object.create(app.request, { headers: { value: headers }, socket: { value: socket } }) as Request).ip ?? '';
}

/** Hands a query straight to Apollo. Express would cost more than most queries do, and has nothing to add to one. */
export function smallQueries(services: Services, apollo: ApolloServer<Context>, app: Express): QueryListener {
  const secure = securityHeaders(services.config, false);

  async function answer(ctx: Context, request: IncomingMessage, response: ServerResponse, json: string): Promise<void> {
    ctx.actor = await identify(ctx, request);
    const headers = new HeaderMap(Object.entries(request.headers).map(([name, value]) => [name, String(value)]));
    const answered = await apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: { method: 'POST', headers, search: '', body: bodyOf(json) },
      context: () => Promise.resolve(ctx),
    });
    if (answered.body.kind !== 'complete') throw new Error('The schema has no incremental delivery');
    response.setHeader('cache-control', 'no-store').statusCode = answered.status ?? 200;
    for (const [name, value] of answered.headers) response.setHeader(name, value);
    sendAndKeep(ctx, response, answered.body.string);
  }

  return (request, response, json) =>
    secure(request, response, () => {
      const ctx = guestContext(services, response, { ip: addressOf(request, app), route: () => PATH });
      answer(ctx, request, response, json).catch((err: unknown) => sendFault(ctx, response, err, PATH));
    });
}
