import { EventEmitter } from 'node:events';
import type { Context } from '#platform/context.ts';

export const TOPIC_CHANNEL = 'topic';

/** Hands what PostgreSQL announces to this process's subscribers. All of them get the very same payload object. */
export class PubSub {
  private readonly lines = new EventEmitter().setMaxListeners(0);

  deliver(notice: string): void {
    const [line, payload] = JSON.parse(notice) as [string, object];
    this.lines.emit(line, payload);
  }

  /**
   * Listens from this call on, not from the first `next`, so that nothing falls between the two.
   * Node's `events.on` would do, but it reserves 32 KB for each listener.
   */
  open<Payload>(line: string): AsyncIterableIterator<Payload> {
    const unread: Payload[] = [];
    let isOpen = true;
    let wake: (() => void) | undefined;
    const hear = (payload: Payload): void => {
      unread.push(payload);
      wake?.();
    };
    this.lines.on(line, hear);
    const payloads: AsyncIterableIterator<Payload> = {
      [Symbol.asyncIterator]: () => payloads,
      async next() {
        if (isOpen && unread.length === 0) await new Promise<void>((resolve) => (wake = resolve));
        return isOpen ? { value: unread.shift() as Payload } : { done: true, value: undefined };
      },
      return: () => {
        isOpen = false;
        this.lines.off(line, hear);
        wake?.();
        return Promise.resolve({ done: true, value: undefined });
      },
    };
    return payloads;
  }
}

export interface Topic<Payload extends object> {
  /** Commits with the transaction and reaches every process. Send ids, never content: the limit is 8 kB. */
  publish: (tx: Context, key: string, payload: Payload) => Promise<void>;
  subscribe: (ctx: Context, key: string) => AsyncIterableIterator<Payload>;
}

/** Something that pages follow as it happens. The key narrows it to one group, account or the like. */
export function defineTopic<Payload extends object>(name: string): Topic<Payload> {
  const lineOf = (key: string): string => `${name}:${key.toLowerCase()}`;
  return {
    async publish({ db }, key, payload) {
      await db.query('SELECT pg_notify($1, $2)', [TOPIC_CHANNEL, JSON.stringify([lineOf(key), payload])]);
    },
    subscribe: ({ pubSub }, key) => pubSub.open(lineOf(key)),
  };
}
