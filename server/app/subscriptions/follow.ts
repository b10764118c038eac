import {
  createSourceEventStream,
  execute,
  GraphQLError,
  type ExecutionArgs,
  type FormattedExecutionResult,
} from 'graphql';
import { GUEST, type Actor } from '../../platform/access.ts';
import type { Context } from '../../platform/context.ts';
import { refusal } from '../../platform/errors.ts';
import { presentError } from '../present-error.ts';
import { siteSchema } from '../schema.ts';
import { readSubscription, type ReadSubscription } from './read-subscription.ts';

export interface Wanted {
  query: string;
  operationName?: string | null;
  variables?: Record<string, unknown> | null;
}

export interface Subscriber {
  /** As it was when the stream opened. */
  ctx: Context;
  /** Who the stream's token is by now. */
  identify: (ctx: Context) => Promise<Actor>;
  signal: AbortSignal;
}

type Result = FormattedExecutionResult;

/** For each event, its results by the question asked. */
const sharedResults = new WeakMap<object, Map<string, Promise<Result>>>();

function presented(errors: readonly GraphQLError[], ctx: Context): Result {
  return { errors: errors.map((error) => presentError(error, error.toJSON(), ctx)) };
}

const afresh = (ctx: Context): Context => ({ ...ctx, actor: GUEST, now: new Date(), loaders: new Map() });

async function resolveEvent(args: ExecutionArgs, ctx: Context): Promise<Result> {
  const { data, errors } = await execute({ ...args, contextValue: ctx });
  return { data, ...(errors && presented(errors, ctx)) };
}

function resolveOnce(question: string, payload: object, resolve: () => Promise<Result>): Promise<Result> {
  const results = sharedResults.get(payload) ?? new Map<string, Promise<Result>>();
  const result = results.get(question) ?? resolve();
  sharedResults.set(payload, results.set(question, result));
  return result;
}

async function resolveFor(subscriber: Subscriber, args: ExecutionArgs): Promise<Result> {
  const ctx = afresh(subscriber.ctx);
  ctx.actor = await subscriber.identify(ctx);
  const { kind, isKnown } = subscriber.ctx.actor;
  // What the stream follows was chosen for who they were when it opened.
  if (ctx.actor.kind === kind && (ctx.actor.isKnown || !isKnown)) return resolveEvent(args, ctx);
  return { errors: [refusal('UNAUTHENTICATED', ctx.language).toJSON()] };
}

function isRefusal({ errors = [] }: Result): boolean {
  return errors.some(
    ({ path = [], extensions }) =>
      path.length <= 1 && ['UNAUTHENTICATED', 'FORBIDDEN'].includes(String(extensions?.code)),
  );
}

const isBlank = ({ data, errors }: Result): boolean =>
  !errors && Object.values(data ?? {}).every((value) => value === null);

/** Read anew for each event, nearly always from a cache, because a parsed query weighs a hundred times its text. */
function executionOf({ query, operationName, variables }: Wanted, rootValue?: object): ExecutionArgs {
  const { document } = readSubscription(query, operationName) as ReadSubscription;
  return { schema: siteSchema(), document, operationName, variableValues: variables, rootValue };
}

/** Starts listening, and gives the results to send, or the one result that says why not. */
export async function follow(subscriber: Subscriber, wanted: Wanted): Promise<AsyncIterable<Result> | Result> {
  const { ctx, signal } = subscriber;
  const read = readSubscription(wanted.query, wanted.operationName);
  if ('errors' in read) return presented(read.errors, ctx);
  const { isSameForEveryone } = read;
  const source = await createSourceEventStream({ ...executionOf(wanted), contextValue: ctx });
  if (!(Symbol.asyncIterator in source)) return presented(source.errors ?? [], ctx);

  const payloads = source as AsyncIterableIterator<object>;
  const stop = (): void => void payloads.return?.();
  if (signal.aborted) stop();
  signal.addEventListener('abort', stop);
  const question = JSON.stringify([ctx.language, wanted.query, wanted.operationName, wanted.variables]);

  return (async function* results() {
    for await (const rootValue of payloads) {
      const result = await (isSameForEveryone
        ? resolveOnce(question, rootValue, () => resolveEvent(executionOf(wanted, rootValue), afresh(ctx)))
        : resolveFor(subscriber, executionOf(wanted, rootValue)));
      if (!isBlank(result)) yield result;
      if (isRefusal(result)) return;
    }
  })();
}
