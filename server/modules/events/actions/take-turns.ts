import { keyedQueue, type KeyedQueue } from '#platform/keyed-queue.ts';

/**
 * Runs work with the same key one at a time in this process. The database's lock is what keeps the count right; this
 * only stops a crowd that waits for it from holding every connection, and so the rest of the site.
 */
export const inTurn: KeyedQueue = keyedQueue();
