import type { ServerResponse } from 'node:http';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Context } from '#platform/context.ts';
import { commonErrors, describeProblem, type Problem, type UserError } from '#platform/errors.ts';
import { asUserError } from '#platform/graphql/finish-mutations.ts';
import type { Bilingual, Language } from '#platform/text/locale.ts';
import { locationsOf } from './pricing/check-document.ts';
import { asPastLimit } from './pricing/refusals.ts';

const UNEXPECTED: Bilingual = {
  en: 'Something went wrong. Please try again.',
  es: 'Algo salió mal. Vuelva a intentarlo.',
};

function asError(problem: Problem, language: Language): GraphQLFormattedError {
  const { code, field, params } = problem;
  return { message: describeProblem(problem, language), extensions: { code, field, params } };
}

/** Translates user errors, and masks unexpected ones behind the request's id. */
export function presentError(error: GraphQLError, given: GraphQLFormattedError, ctx: Context): GraphQLFormattedError {
  const pastLimit = asPastLimit(error);
  if (pastLimit) return { message: pastLimit.inLanguage(ctx.language), extensions: pastLimit.extensions };
  const formatted = { ...given, locations: given.locations ?? locationsOf(error) };
  const cause = error.originalError;
  const problem = asUserError(cause)?.problems[0];
  if (problem) return { ...formatted, ...asError(problem, ctx.language) };
  if (!error.path) return formatted;
  if (cause instanceof GraphQLError && cause.extensions.code) return formatted;
  ctx.log.error(
    { err: cause ?? error, path: error.path.filter((step) => typeof step === 'string').join('.') },
    'A GraphQL field failed',
  );
  const extensions = { code: 'INTERNAL_SERVER_ERROR', requestId: ctx.requestInfo.id };
  return { message: UNEXPECTED[ctx.language], path: error.path, extensions };
}

export function sendErrors(response: ServerResponse, status: number, errors: readonly object[]): void {
  response.statusCode = status;
  response.setHeader('content-type', 'application/json; charset=utf-8').end(JSON.stringify({ errors }));
}

export const errorsOf = ({ problems }: UserError, language: Language): GraphQLFormattedError[] =>
  problems.map((problem) => asError(problem, language));

/** In the shape that Express's own parsers throw. */
export const badRequest = (wording: Bilingual, status = 400): Error =>
  Object.assign(new Error(wording.en), { status, wording });

/** `limit` is the most bytes that would have been taken. */
export const tooLarge = (limit: number): Error => Object.assign(new Error('Too large'), { status: 413, limit });

/** Answers a request that failed outside any field, masking unexpected errors in the same way. */
export function sendFailure(ctx: Context, response: ServerResponse, err: unknown, path: string): void {
  const {
    status = 500,
    limit,
    message,
    wording,
  } = err as Error & { status?: number; limit?: number; wording?: Bilingual };
  const { log, language, requestInfo } = ctx;
  const isOurs = status >= 500;
  if (isOurs) log.error({ err, path }, 'A request failed');
  if (response.headersSent) return void response.destroy();
  if (status === 413 && limit) {
    const error = commonErrors.REQUEST_TOO_LARGE(undefined, { kilobytes: limit / 1024 });
    return sendErrors(response, status, errorsOf(error, language));
  }
  const extensions = { code: isOurs ? 'INTERNAL_SERVER_ERROR' : 'BAD_REQUEST', requestId: requestInfo.id };
  sendErrors(response, status, [{ message: (isOurs ? UNEXPECTED : wording)?.[language] ?? message, extensions }]);
}
