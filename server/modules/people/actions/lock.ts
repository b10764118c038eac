import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { isId } from '#platform/input.ts';
import { Household } from '../entities/household.ts';
import { Person } from '../entities/person.ts';
import { visiblePeople } from '../queries/people.ts';

/**
 * Locks the person against changes and new referring rows until the transaction ends. A soft-deleted record that a
 * pastor can still see is restored when they edit it.
 */
export async function lockPerson(tx: Context, id: string): Promise<Person> {
  const person = found(
    isId(id) ? await visiblePeople(tx).andWhere({ id }).setLock('pessimistic_write').getOne() : null,
  );
  if (!person.deletedAt) return person;
  await tx.db.restore(Person, { id });
  if (person.householdId) await tx.db.restore(Household, { id: person.householdId });
  return { ...person, deletedAt: null };
}
