import { can } from '#platform/access/actor.ts';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { Person } from '../entities/person.ts';
import { personName } from '../names.ts';
import type { Author } from './holds.ts';
import { lockPerson } from './lock.ts';

export interface Move {
  id: string;
  from: string | null;
  /** Any that the move itself brought are no secret from its author. */
  hadAllergies: boolean;
}

/**
 * Parents read their children's allergies. So when someone who may not read them brings two people into one household,
 * the allergies of each are withheld from the other.
 */
export async function withholdAllergies(tx: Context, author: Author, moves: Move[]): Promise<void> {
  if (moves.length === 0 || can(author, 'admin:medical')) return;
  await tx.db.query(
    `WITH move AS (SELECT * FROM unnest($1::uuid[], $2::uuid[], $3::boolean[]) move (id, former, had_allergies)),
     member AS (
       SELECT id, household_id, coalesce(had_allergies, allergies IS NOT NULL) AS has_allergies,
         CASE WHEN move.id IS NULL THEN household_id ELSE coalesce(former, id) END AS origin
       FROM person LEFT JOIN move USING (id)
       WHERE household_id IN (SELECT household_id FROM person JOIN move USING (id)))
     UPDATE person SET allergies_withheld_from = allergies_withheld_from || strangers.ids
     FROM (SELECT patient.id, array_agg(other.id) AS ids FROM member patient JOIN member other USING (household_id)
       WHERE patient.has_allergies AND other.origin <> patient.origin GROUP BY 1) strangers
     WHERE person.id = strangers.id`,
    [moves.map(({ id }) => id), moves.map(({ from }) => from), moves.map(({ hadAllergies }) => hadAllergies)],
  );
}

export function shareAllergies(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const person = await lockPerson(tx, id);
    await tx.db.update(Person, { id }, { allergiesWithheldFrom: [] });
    await audit(tx, personName(person));
  });
}
