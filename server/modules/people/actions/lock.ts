import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { isId } from '#platform/input.ts';
import { Household } from '../entities/household.ts';
import { Person } from '../entities/person.ts';
import { visiblePeople } from '../queries/visible.ts';

/**
 * Until the transaction ends, no other can change the person or add a row that refers to them.
 * A deleted record that a pastor still sees comes back when they change it.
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
