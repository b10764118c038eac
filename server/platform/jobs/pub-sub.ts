import { EventEmitter } from 'node:events';
import type { EntityManager } from 'typeorm';

export const TOPIC_CHANNEL = 'topic';

/** Passes PostgreSQL's notifications to this process's subscribers. All of them get the very same payload object. */
export class PubSub {
  private readonly emitter = new EventEmitter().setMaxListeners(0);

  deliver(notice: string): void {
    const [topic, payload] = JSON.parse(notice) as [string, object];
    this.emitter.emit(topic, payload);
  }

  /**
   * Listens from this call on, not from the first `next`, so that nothing falls between the two.
   * Node's `events.on` would do, but it reserves 32 KB for each listener.
   */
  open<Payload>(topic: string): AsyncIterableIterator<Payload> {
    const unread: Payload[] = [];
    let isOpen = true;
    let wake: (() => void) | undefined;
    const onPayload = (payload: Payload): void => {
      unread.push(payload);
      wake?.();
    };
    this.emitter.on(topic, onPayload);
    const payloads: AsyncIterableIterator<Payload> = {
      [Symbol.asyncIterator]: () => payloads,
      async next() {
        if (isOpen && unread.length === 0) await new Promise<void>((resolve) => (wake = resolve));
        return isOpen ? { value: unread.shift() as Payload } : { done: true, value: undefined };
      },
      return: () => {
        isOpen = false;
        this.emitter.off(topic, onPayload);
        wake?.();
        return Promise.resolve({ done: true, value: undefined });
      },
    };
    return payloads;
  }
}

export interface Topic<Payload extends object> {
  /** Commits with the transaction and reaches every process. Send ids, never content: the limit is 8 kB. */
  publish: (tx: { db: EntityManager }, key: string, payload: Payload) => Promise<void>;
  subscribe: (ctx: { pubSub: PubSub }, key: string) => AsyncIterableIterator<Payload>;
}

/** A pub/sub topic for live updates. The key narrows it to one group, account or the like. */
export function defineTopic<Payload extends object>(name: string): Topic<Payload> {
  const topicOf = (key: string): string => `${name}:${key.toLowerCase()}`;
  return {
    async publish({ db }, key, payload) {
      await db.query('SELECT pg_notify($1, $2)', [TOPIC_CHANNEL, JSON.stringify([topicOf(key), payload])]);
    },
    subscribe: ({ pubSub }, key) => pubSub.open(topicOf(key)),
  };
}
