import { churchDetails } from '#modules/church';
import { inTransaction, type Context } from '#platform/context.ts';
import { addDays } from '#platform/time/days.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { FirstVisit } from '../entities/first-visit.ts';
import type { InboxItem } from '../entities/inbox-item.ts';
import { firstVisitSteps } from '../queries/first-visit-steps.ts';
import { staffOf } from '../queries/staff.ts';
import { insertFollowUps, type Subject } from './insert-follow-ups.ts';

interface Visit {
  day: string;
  /** Who has the visit, and so the steps that name nobody. */
  assigneeId?: string | null;
}

/** An SQL condition on `inbox_item`: the steps of the person `$1` on which nobody has worked. */
const UNTOUCHED = `person_id = $1 AND kind = 'firstVisit' AND status = 'new' AND message IS NULL
  AND NOT EXISTS (SELECT FROM inbox_entry WHERE item_id = inbox_item.id)`;

/** Starts the church's steps for those who are visitors and never had them. Call it for any visit, first or not. */
export function startFirstVisits(ctx: Context, personIds: readonly string[], visit: Visit): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const newcomers = await tx.db.query<Subject[]>(
      `WITH started AS (
         INSERT INTO first_visit (person_id)
         SELECT id FROM person WHERE id = ANY($1) AND status = 'visitor' AND deleted_at IS NULL ORDER BY id
         ON CONFLICT DO NOTHING RETURNING person_id)
       SELECT id, language FROM person JOIN started ON person_id = id`,
      [personIds],
    );
    if (newcomers.length === 0) return;
    const staff = (await staffOf(tx, 'followUps')).map(({ id }) => id);
    const steps = (await firstVisitSteps(tx)).map(({ title: { en, es }, daysAfter, assigneeId }) => ({
      kind: 'firstVisit' as const,
      isConfidential: false,
      subject: { en, es },
      dueOn: addDays(visit.day, daysAfter),
      assigneeId: [assigneeId, visit.assigneeId].find((id) => id && staff.includes(id)) ?? null,
    }));
    await insertFollowUps(tx, newcomers, steps);
  });
}

/** A planned visit counts its steps from the day of its service. */
export async function startStepsAfter(tx: Context, { kind, personId, startsAt, assigneeId }: InboxItem): Promise<void> {
  if (kind !== 'visit' || !personId || !startsAt) return;
  await startFirstVisits(tx, [personId], { day: dayAt(startsAt, (await churchDetails(tx)).timeZone), assigneeId });
}

/** A visit that was spam or a mistake takes its steps along, unless the person has another or work on them began. */
async function takeBackSteps({ db }: Context, personId: string): Promise<void> {
  const has = async (kinds: string): Promise<boolean> => {
    const items = `SELECT FROM inbox_item WHERE person_id = $1 AND kind IN (${kinds}) AND status <> 'spam' LIMIT 1`;
    return (await db.query<unknown[]>(items, [personId])).length > 0;
  };
  if (await has("'visit', 'visitorCard'")) return;
  await db.query(`DELETE FROM inbox_item WHERE ${UNTOUCHED}`, [personId]);
  if (!(await has("'firstVisit'"))) await db.delete(FirstVisit, { personId });
}

/** After any change to an item, or with null its deletion. Only a visit or a visitor's card has steps. */
export async function keepStepsWithVisit(tx: Context, before: InboxItem, after: InboxItem | null): Promise<void> {
  const { kind, personId, isConfidential } = after ?? before;
  if ((kind !== 'visit' && kind !== 'visitorCard') || !personId || isConfidential) return;
  if (!after || after.status === 'spam') return takeBackSteps(tx, personId);
  if (before.status === 'spam') await startStepsAfter(tx, after);
  if (!after.assigneeId || after.assigneeId === before.assigneeId) return;
  await tx.db.query(
    `UPDATE inbox_item SET assignee_id = $2, version = version + 1
     WHERE person_id = $1 AND kind = 'firstVisit' AND status <> 'done' AND assignee_id IS NULL AND NOT is_confidential`,
    [personId, after.assigneeId],
  );
}

/** Of two records that both have a step, the merged one keeps one copy, and any on which someone has worked. */
export async function mergeFirstVisits({ db }: Context, fromId: string, intoId: string): Promise<void> {
  for (const pair of [
    [fromId, intoId],
    [intoId, fromId],
  ]) {
    await db.query(
      `DELETE FROM inbox_item WHERE ${UNTOUCHED} AND NOT is_confidential AND EXISTS (SELECT FROM inbox_item twin
         WHERE twin.person_id = $2 AND twin.kind = 'firstVisit' AND twin.subject = inbox_item.subject
           AND NOT twin.is_confidential)`,
      pair,
    );
  }
  await db.query('INSERT INTO first_visit SELECT $2 FROM first_visit WHERE person_id = $1 ON CONFLICT DO NOTHING', [
    fromId,
    intoId,
  ]);
}
