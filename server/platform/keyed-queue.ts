import pLimit, { type LimitFunction } from 'p-limit';

export type KeyedQueue = <Result>(key: string, work: () => Promise<Result>) => Promise<Result>;

/** Runs work with the same key one at a time, and forgets a key once its work is done. */
export function keyedQueue(): KeyedQueue {
  const queues = new Map<string, { queue: LimitFunction; length: number }>();
  return (key, work) => {
    const entry = queues.get(key) ?? { queue: pLimit(1), length: 0 };
    queues.set(key, entry);
    entry.length += 1;
    return entry.queue(work).finally(() => (entry.length -= 1) === 0 && queues.delete(key));
  };
}
