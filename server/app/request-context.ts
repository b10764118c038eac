import type { IncomingMessage, ServerResponse } from 'node:http';
import { parseCookie, stringifySetCookie } from 'cookie';
import type { Request, RequestHandler } from 'express';
import { GUEST, type Actor } from '#platform/access/actor.ts';
import { REQUEST, systemContext, type Context, type Services } from '#platform/context.ts';
import { acceptedLanguage, asLanguage, LANGUAGE_COOKIE, type Language } from '#platform/text/locale.ts';

export function requestLanguage({ url = '', headers }: IncomingMessage): Language {
  return (
    asLanguage(/[?&]lng=([^&]*)/.exec(url)?.[1]) ??
    asLanguage(parseCookie(headers.cookie ?? '')[LANGUAGE_COOKIE]) ??
    acceptedLanguage(headers['accept-language']) ??
    'en'
  );
}

/** An unknown or expired token makes a guest, whom the first protected field then refuses. */
export async function identify(ctx: Context, request: IncomingMessage): Promise<Actor> {
  const token = /^Bearer\s+(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  if (!token) return GUEST;
  for (const { authenticate } of ctx.modules) {
    const actor = await authenticate?.(ctx, token);
    if (actor) return actor;
  }
  return GUEST;
}

/** The route's pattern and never the address itself, which may hold a token or name a private row. */
export function routeOf({ baseUrl, route }: Request): string {
  return baseUrl + String((route as { path: string | RegExp } | undefined)?.path ?? '');
}

function logWhenAnswered({ log }: Context, response: ServerResponse, route: () => string): void {
  const began = performance.now();
  response.once('finish', () => {
    const { method } = response.req;
    log.debug(
      { method, path: route(), status: response.statusCode, ms: Math.round(performance.now() - began) },
      'Answered',
    );
  });
}

/** A request's context, before its token is read. */
export function guestContext(
  services: Services,
  response: ServerResponse,
  { ip, route }: { ip: string; route: () => string },
): Context {
  const { req: request } = response;
  const ctx = systemContext(services, REQUEST);
  ctx.actor = GUEST;
  ctx.language = requestLanguage(request);
  ctx.requestInfo = {
    ...ctx.requestInfo,
    ip,
    userAgent: request.headers['user-agent'] ?? '',
    cookies: parseCookie(request.headers.cookie ?? ''),
    setCookie: (name, value, options) =>
      void response.appendHeader('Set-Cookie', stringifySetCookie({ name, value, ...options })),
  };
  ctx.log = services.log.child({ requestId: ctx.requestInfo.id });
  response.setHeader('X-Request-Id', ctx.requestInfo.id);
  if (ctx.log.isLevelEnabled('debug')) logWhenAnswered(ctx, response, route);
  return ctx;
}

export function attachContext(services: Services): RequestHandler {
  return async (request, response, next) => {
    const ctx = guestContext(services, response, { ip: request.ip ?? '', route: () => routeOf(request) });
    response.locals.ctx = ctx;
    ctx.actor = await identify(ctx, request);
    next();
  };
}
