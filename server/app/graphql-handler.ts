import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { HeaderMap, type ApolloServer } from '@apollo/server';
import type { Context, Services } from '#platform/context.ts';
import { MEGABYTE } from '#platform/files/upload.ts';
import { answerFromCache, sendAndCache } from './guest-cache.ts';
import { badRequest, presentError, sendErrors, sendFailure, tooLarge } from './present-error.ts';
import { PastLimit, QUERY_LIMITS } from './pricing/refusals.ts';
import { identify } from './request-context.ts';
import { leaveUnread, withUploads } from './uploads.ts';

const PATH = /^\/graphql\/?(\?|$)/i;
const JSON_TYPE = /^application\/json\s*(;|$)/i;
const LONGEST_CACHED_BODY = 8192;
const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** Everything at /graphql but a browser's visit, which gets the sandbox. */
export const isApiRequest = ({ method, url = '', headers }: IncomingMessage): boolean =>
  PATH.test(url) && !((method === 'GET' || method === 'HEAD') && headers.accept?.includes('text/html'));

function textOf(bytes: Buffer): string | Error {
  try {
    return UTF8.decode(bytes);
  } catch {
    return badRequest({ en: 'Send the body in UTF-8.', es: 'Envíe el cuerpo en UTF-8.' }, 415);
  }
}

/** Yields the text of a JSON body, or the reason to refuse it. Uses callbacks to keep cache hits cheap. */
function readJson(request: IncomingMessage, done: (json: string | Error) => void): void {
  const { 'content-type': type = '', 'content-encoding': encoding = 'identity' } = request.headers;
  if (!JSON_TYPE.test(type)) return done('');
  if (encoding !== 'identity') {
    return done(badRequest({ en: 'Send the body uncompressed.', es: 'Envíe el cuerpo sin comprimir.' }, 415));
  }
  const chunks: Buffer[] = [];
  let size = 0;
  const finish = (): void => done(textOf(Buffer.concat(chunks)));
  request.on('end', finish).on('data', function take(chunk: Buffer) {
    if ((size += chunk.length) <= MEGABYTE) return void chunks.push(chunk);
    leaveUnread(request.off('end', finish).off('data', take));
    done(tooLarge(MEGABYTE));
  });
}

function bodyOf(json: string): object {
  try {
    return (JSON.parse(json || '{}') as object | null) ?? {};
  } catch (error) {
    const { message } = error as SyntaxError;
    throw badRequest({ en: `The body is not valid JSON: ${message}`, es: `El cuerpo no es JSON válido: ${message}` });
  }
}

/**
 * The one way into Apollo over HTTP. It stands ahead of Express, which would cost more than most queries do.
 * `begin` gives the request its headers and a guest's context.
 */
export function graphqlHandler(
  { publicCache }: Services,
  apollo: ApolloServer<Context>,
  begin: (response: ServerResponse) => Context,
): RequestListener {
  async function execute(ctx: Context, response: ServerResponse, body: { query?: unknown }): Promise<void> {
    // Before the parser, whose count of tokens leaves out comments and spaces.
    if (typeof body.query === 'string' && body.query.length > QUERY_LIMITS.characters) {
      const error = new PastLimit('characters');
      return sendErrors(response, 400, [presentError(error, error.toJSON(), ctx)]);
    }
    const { method = '', url = '', headers: given } = response.req;
    const headers = new HeaderMap(Object.entries(given).map(([name, value]) => [name, String(value)]));
    const answered = await apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: { method, headers, search: url.replace(/^[^?]*/, ''), body },
      context: () => Promise.resolve(ctx),
    });
    if (answered.body.kind !== 'complete') throw new Error('The schema has no incremental delivery');
    response.statusCode = answered.status ?? 200;
    for (const [name, value] of answered.headers) response.setHeader(name, value);
    sendAndCache(ctx, response, answered.body.string);
  }

  async function answer(ctx: Context, response: ServerResponse, json: string | Error): Promise<void> {
    response.setHeader('cache-control', 'no-store');
    if (json instanceof Error) throw json;
    ctx.actor = await identify(ctx, response.req);
    const isForm = /^multipart\/form-data/i.test(response.req.headers['content-type'] ?? '');
    await (isForm
      ? withUploads(ctx, response, (body) => execute(ctx, response, body))
      : execute(ctx, response, bodyOf(json)));
  }

  return (request, response) =>
    readJson(request, (json) => {
      const isShort =
        request.method === 'POST' && json && typeof json === 'string' && json.length <= LONGEST_CACHED_BODY;
      if (isShort && answerFromCache(publicCache, response, `${request.headers.accept} ${json}`)) return;
      const ctx = begin(response);
      answer(ctx, response, json).catch((error: unknown) => sendFailure(ctx, response, error, '/graphql'));
    });
}
