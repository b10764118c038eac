import type { ServerResponse } from 'node:http';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Context } from '#platform/context.ts';
import { describeProblem } from '#platform/errors.ts';
import { asUserError } from '#platform/graphql/finish-mutations.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { locationsOf } from './pricing/check-document.ts';
import { asPastLimit } from './pricing/refusals.ts';

const UNEXPECTED: Bilingual = {
  en: 'Something went wrong. Please try again.',
  es: 'Algo salió mal. Vuelva a intentarlo.',
};

/** Translates what the caller got wrong, and masks what we got wrong behind the request's id. */
export function presentError(error: GraphQLError, given: GraphQLFormattedError, ctx: Context): GraphQLFormattedError {
  const pastLimit = asPastLimit(error);
  if (pastLimit) return { message: pastLimit.inLanguage(ctx.language), extensions: pastLimit.extensions };
  const formatted = { ...given, locations: given.locations ?? locationsOf(error) };
  const cause = error.originalError;
  const problem = asUserError(cause)?.problems[0];
  if (problem) return { ...formatted, message: describeProblem(problem, ctx.language), extensions: { ...problem } };
  if (!error.path) return formatted;
  if (cause instanceof GraphQLError && cause.extensions.code) return formatted;
  ctx.log.error(
    { err: cause ?? error, path: error.path.filter((step) => typeof step === 'string').join('.') },
    'A GraphQL field failed',
  );
  const extensions = { code: 'INTERNAL_SERVER_ERROR', requestId: ctx.requestInfo.id };
  return { message: UNEXPECTED[ctx.language], path: error.path, extensions };
}

/** The same mask for a request that failed outside any field. */
export function sendFault(
  { log, language, requestInfo }: Context,
  response: ServerResponse,
  err: unknown,
  path: string,
): void {
  log.error({ err, path }, 'A request failed');
  if (response.headersSent) return void response.destroy();
  const extensions = { code: 'INTERNAL_SERVER_ERROR', requestId: requestInfo.id };
  response.writeHead(500, { 'content-type': 'application/json; charset=utf-8' });
  response.end(JSON.stringify({ errors: [{ message: UNEXPECTED[language], extensions }] }));
}
