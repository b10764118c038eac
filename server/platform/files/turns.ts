import pLimit, { type LimitFunction } from 'p-limit';
import type { Actor } from '#platform/access/actor.ts';
import { decodingErrors } from './errors.ts';

const MOST_MEMBERS_WAITING = 100;

const everyone = pLimit(1);
const members = pLimit(1);
const callers = new Map<string, { queue: LimitFunction; files: number }>();

export const callerOf = ({ kind, accountId, name }: Actor): string => `${kind} ${accountId ?? name}`;

/**
 * Reads files into memory one at a time. Each caller has one place in the queue, and all members together have one
 * among staff, so nobody waits behind more than one file of anybody else's.
 */
export async function inTurn<Result>(actor: Actor, work: () => Promise<Result>): Promise<Result> {
  const isMember = actor.kind === 'member';
  if (isMember && members.pendingCount >= MOST_MEMBERS_WAITING) throw decodingErrors.TOO_MANY_FILES_WAITING('file');
  const key = callerOf(actor);
  const own = callers.get(key) ?? { queue: pLimit(1), files: 0 };
  callers.set(key, own);
  own.files += 1;
  try {
    return await own.queue(() => (isMember ? members(() => everyone(work)) : everyone(work)));
  } finally {
    if ((own.files -= 1) === 0) callers.delete(key);
  }
}
