import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { Person } from '../entities/person.ts';

/** Until the transaction ends, no other can change the person or add a row that refers to them. */
export async function lockPerson({ db }: Context, id: string): Promise<Person> {
  return found(await db.findOne(Person, { where: { id }, lock: { mode: 'pessimistic_write' } }));
}
