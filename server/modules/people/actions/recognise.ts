import { lockName, type Context } from '../../../platform/context.ts';
import { Person } from '../entities/person.ts';

export type Introduction = Pick<Person, 'firstName' | 'lastName' | 'email' | 'phone' | 'language'>;

/**
 * The person behind a public form: the one who has this name and one of these addresses, or else a new visitor.
 * Nothing on a form is verified, so it never changes an existing person, and the answer must not reach the guest.
 */
export async function recognisePerson(tx: Context, introduction: Introduction): Promise<Person> {
  await lockName(tx, 'recognise-person');
  const known = await tx.db
    .createQueryBuilder(Person, 'person')
    .where('(person.email = :email OR person.phone = :phone)', introduction)
    .andWhere(
      'fold_text(person.first_name) = fold_text(:firstName) AND fold_text(person.last_name) = fold_text(:lastName)',
    )
    .orderBy('person.created_at')
    .getOne();
  return known ?? tx.db.save(Person, { ...introduction, addressTrust: 'form' });
}
