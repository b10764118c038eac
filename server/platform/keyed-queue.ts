import pLimit, { type LimitFunction } from 'p-limit';

export type KeyedQueue = <Result>(key: string, work: () => Promise<Result>) => Promise<Result>;

/** Runs work with the same key one at a time, and forgets a key once its work is done. */
export function keyedQueue(): KeyedQueue {
  const lines = new Map<string, { queue: LimitFunction; length: number }>();
  return (key, work) => {
    const line = lines.get(key) ?? { queue: pLimit(1), length: 0 };
    lines.set(key, line);
    line.length += 1;
    return line.queue(work).finally(() => (line.length -= 1) === 0 && lines.delete(key));
  };
}
