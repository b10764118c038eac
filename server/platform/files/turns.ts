import pLimit from 'p-limit';
import type { Actor } from '#platform/access/actor.ts';
import { keyedQueue } from '#platform/keyed-queue.ts';
import { decodingErrors } from './errors.ts';

const MOST_MEMBERS_WAITING = 100;

const everyone = pLimit(1);
const members = pLimit(1);
const callers = keyedQueue();

export const callerOf = ({ kind, accountId, name }: Actor): string => `${kind} ${accountId ?? name}`;

/**
 * Reads files into memory one at a time. Each caller has one place in the queue, and all members share one among staff,
 * so nobody waits behind more than one file from anyone else.
 */
export async function inTurn<Result>(actor: Actor, work: () => Promise<Result>): Promise<Result> {
  const isMember = actor.kind === 'member';
  if (isMember && members.pendingCount >= MOST_MEMBERS_WAITING) throw decodingErrors.TOO_MANY_FILES_WAITING('file');
  return callers(callerOf(actor), () => (isMember ? members(() => everyone(work)) : everyone(work)));
}
