import { Subscription, UseMiddleware, type PubSub } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { refusal, UserError } from '#platform/errors.ts';
import type { Topic } from '#platform/jobs/pub-sub.ts';

interface Options<Args> {
  description: string;
  /** Lets the method return null for an event that is not for this subscriber, who is then sent nothing. */
  nullable?: boolean;
  /**
   * Which of the topic's keys the caller follows. Check row access here and throw: it runs when the
   * subscription opens and again before each event, where a refusal ends it.
   */
  key: (ctx: Context, args: Args) => string | Promise<string>;
}

/**
 * A subscription field, whose method gets the published payload as its `@Root()`. With `@SameForEveryGuest()`
 * each event is resolved once, as a guest, for all subscribers; otherwise once for each of them.
 */
export function OnTopic<Payload extends object, Args = object>(
  topic: Topic<Payload>,
  type: Parameters<typeof Subscription>[0],
  { key, ...options }: Options<Args>,
): MethodDecorator {
  return (target, name, descriptor) => {
    Subscription(type, {
      ...options,
      subscribe: async ({ context, args }: { context: Context; args: Args }) =>
        topic.subscribe(context, await key(context, args)),
    })(target, name, descriptor);
    UseMiddleware(async ({ context, args }: { context: Context; args: object }, next: () => Promise<unknown>) => {
      try {
        await key(context, args as Args);
      } catch (error) {
        throw error instanceof UserError ? refusal('FORBIDDEN', context.language) : error;
      }
      return next();
    })(target, name, descriptor);
  };
}

function refuse(): never {
  throw new Error('Declare subscriptions with @OnTopic');
}

/** type-graphql demands one, though every subscription here brings its own source. */
export const NO_PUB_SUB: PubSub = { publish: refuse, subscribe: refuse };
