import { setImmediate } from 'node:timers/promises';
import {
  createSourceEventStream,
  execute,
  type ExecutionArgs,
  type FormattedExecutionResult,
  type GraphQLError,
  type GraphQLSchema,
} from 'graphql';
import { GUEST, type Actor } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { refusal } from '#platform/errors.ts';
import { presentError } from '../present-error.ts';
import { Meter, meters } from '../pricing/meter.ts';
import { siteSchema } from '../schema.ts';
import { documentOf, readSubscription, type Wanted } from './read-subscription.ts';
import { sharedValues } from './shared-fields.ts';

export interface Subscriber {
  /** The context from when the stream opened. */
  ctx: Context;
  /** The stream's Authorization header. */
  credentials: string;
  /** Authenticates those credentials again. */
  identify: (ctx: Context) => Promise<Actor>;
  signal: AbortSignal;
}

type Result = FormattedExecutionResult;

interface Question extends Wanted {
  schema: GraphQLSchema;
  /** The same for identical operations. */
  key: string;
}

/** Subscribers who get the same result for an event: they share a language, and a token where it matters. */
interface Audience {
  ctx: Context;
  /** By operation key. */
  results: Map<string, Promise<Result>>;
  /** Operations run in sequence, so that each reuses the fields that earlier ones resolved. */
  latest: Promise<unknown>;
}

/** Yields to other requests after this many distinct operations. */
const OPERATIONS_AT_A_TIME = 128;

const audiencesOfEvent = new WeakMap<object, Map<string, Audience>>();

function presented(errors: readonly GraphQLError[], ctx: Context): Result {
  return { errors: errors.map((error) => presentError(error, error.toJSON(), ctx)) };
}

function executionOf(
  { schema, query, operationName, variables }: Question,
  ctx: Context,
  rootValue?: object,
): ExecutionArgs {
  const document = documentOf(query);
  return { schema, document, operationName, variableValues: variables, contextValue: ctx, rootValue };
}

/** The token is read again for each event. */
function audienceOf(event: object, { ctx: opened, credentials, identify }: Subscriber): Audience {
  const audiences = audiencesOfEvent.getOrInsertComputed(event, () => new Map());
  const key = opened.language + credentials;
  const known = audiences.get(key);
  if (known) return known;
  const ctx: Context = { ...opened, actor: GUEST, now: new Date(), loaders: new Map() };
  sharedValues.set(ctx, new Map());
  const audience: Audience = { ctx, results: new Map(), latest: identify(ctx).then((actor) => (ctx.actor = actor)) };
  audiences.set(key, audience);
  return audience;
}

function answer(audience: Audience, question: Question, event: object): Promise<Result> {
  const { ctx, results } = audience;
  const known = results.get(question.key);
  if (known) return known;
  const givesWay = (results.size + 1) % OPERATIONS_AT_A_TIME === 0;
  const result = audience.latest.then(async () => {
    if (givesWay) await setImmediate();
    meters.set(ctx, new Meter());
    const { data, errors } = await execute(executionOf(question, ctx, event));
    return { data, ...(errors && presented([...new Set(errors)], ctx)) };
  });
  results.set(question.key, result);
  audience.latest = result;
  return result;
}

function isRefusal({ errors = [] }: Result): boolean {
  return errors.some(
    ({ path = [], extensions }) =>
      path.length <= 1 && ['UNAUTHENTICATED', 'FORBIDDEN'].includes(String(extensions?.code)),
  );
}

const isBlank = ({ data, errors }: Result): boolean =>
  !errors && Object.values(data ?? {}).every((value) => value === null);

/** An invalid token, or one that the subscription ignores, counts as a guest. */
const asGuest = (subscriber: Subscriber): Subscriber => ({
  ...subscriber,
  credentials: '',
  identify: () => Promise.resolve(GUEST),
});

/** Subscribes, and returns the results to send, or a single result with the refusal. */
export async function follow(subscriber: Subscriber, wanted: Wanted): Promise<AsyncIterable<Result> | Result> {
  const { ctx, signal } = subscriber;
  const read = readSubscription(wanted);
  if ('errors' in read) return presented(read.errors, ctx);
  const key = JSON.stringify([wanted.query, wanted.operationName, wanted.variables]);
  const question = { ...wanted, schema: siteSchema(), key };
  const source = await createSourceEventStream(executionOf(question, ctx));
  if (!(Symbol.asyncIterator in source)) return presented(source.errors ?? [], ctx);

  const events = source as AsyncIterableIterator<object>;
  const stop = (): void => void events.return?.();
  if (signal.aborted) stop();
  signal.addEventListener('abort', stop);
  const { kind, isKnown } = read.isSameForEveryone ? GUEST : ctx.actor;
  const viewer = kind === 'guest' ? asGuest(subscriber) : subscriber;

  return (async function* results() {
    for await (const event of events) {
      const audience = audienceOf(event, viewer);
      const answered = await answer(audience, question, event);
      const { actor } = audience.ctx;
      // The stream ends if the caller has lost the access with which they subscribed.
      const hasSameAccess = actor.kind === kind && (actor.isKnown || !isKnown);
      const result = hasSameAccess ? answered : { errors: [refusal('UNAUTHENTICATED', ctx.language).toJSON()] };
      if (!isBlank(result)) yield result;
      if (isRefusal(result)) return;
    }
  })();
}
