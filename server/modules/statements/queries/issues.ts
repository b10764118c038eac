import { Any, Not } from 'typeorm';
import { Message } from '#modules/messaging';
import type { Context } from '#platform/context.ts';
import { isId } from '#platform/input.ts';
import { StatementIssue } from '../entities/statement-issue.ts';
import { StatementRun } from '../entities/statement-run.ts';
import { keysOf, type Donor } from './donors.ts';

export interface Issue extends StatementIssue {
  /** It was emailed, and no copy is known to be sent or queued. */
  hasFailed: boolean;
  /** No copy has been sent yet, and one is still queued. */
  isWaiting: boolean;
}

/** Each donor's issues of the year, newest first. */
export async function issuesOf({ db }: Context, year: number, donors: Donor[]): Promise<Map<string, Issue[]>> {
  const keys = donors.flatMap(keysOf);
  const rows = await db.find(StatementIssue, {
    where: [
      { year, personId: Any(keys.filter(isId)) },
      { year, guestKey: Any(keys) },
    ],
    order: { sequence: 'DESC' },
  });
  const unsent = await db.find(Message, {
    select: { id: true, status: true },
    where: { id: Any(rows.flatMap(({ messageIds }) => messageIds)), status: Not(Any(['sent', 'delivered'])) },
  });
  const isQueued = new Map(unsent.map(({ id, status }) => [id, status === 'queued' || status === 'sending']));
  const issues = rows.map((row) => {
    const isUnsent = row.way === 'email' && row.messageIds.every((id) => isQueued.has(id));
    const isWaiting = isUnsent && row.messageIds.some((id) => isQueued.get(id));
    return { ...row, isWaiting, hasFailed: isUnsent && !isWaiting };
  });
  const theirs = (donor: Donor): Issue[] => {
    const own = keysOf(donor);
    return issues.filter(({ personId, guestKey }) => own.includes(personId ?? guestKey ?? ''));
  };
  return new Map(donors.map((donor) => [donor.id, theirs(donor)]));
}

export function latestRuns({ db }: Context, year: number): Promise<StatementRun[]> {
  return db.find(StatementRun, { where: { year }, order: { createdAt: 'DESC' }, take: 5 });
}

export async function finishedPrintRun({ db }: Context, id: string): Promise<StatementRun | null> {
  return isId(id) ? db.findOneBy(StatementRun, { id, way: 'print', status: 'done' }) : null;
}
