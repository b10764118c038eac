import { advisoryLock, type Context } from '#platform/context.ts';
import { Person } from '../entities/person.ts';
import type { HistoryScope } from '../history-scopes.ts';
import { detailIsVouched } from '../queries/holds.ts';
import { withdrawalAt } from '../queries/withdrawals.ts';
import { holdSignUp } from './hold-names.ts';

export type Introduction = Pick<Person, 'firstName' | 'lastName' | 'email' | 'phone' | 'language'>;

/** Held by whatever finds, merges or erases a person. Take it before any row that those may go on to lock. */
export function lockPeople(tx: Context): Promise<void> {
  return advisoryLock(tx, 'recognise-person');
}

/** The one with exactly this name and one of these addresses. One that is held for `scope` may be someone else's. */
export function knownPerson(ctx: Context, introduction: Introduction, scope?: HistoryScope): Promise<Person | null> {
  const has = (detail: 'email' | 'phone'): string =>
    `person.${detail} = :${detail} AND ${scope ? detailIsVouched(detail, scope) : 'TRUE'}`;
  return ctx.db
    .createQueryBuilder(Person, 'person')
    .where(`(${has('email')} OR ${has('phone')})`, introduction)
    .andWhere(
      'fold_text(person.first_name) = fold_text(:firstName) AND fold_text(person.last_name) = fold_text(:lastName)',
    )
    .orderBy('person.created_at')
    .getOne();
}

/**
 * The person behind a public form: a known one, or else a new visitor. A form is unverified, so it never changes an
 * existing person, and the result must not reach the guest.
 */
export async function recognisePerson(tx: Context, introduction: Introduction, scope?: HistoryScope): Promise<Person> {
  await lockPeople(tx);
  const known = await knownPerson(tx, introduction, scope);
  if (known) return known;
  // Another spelling of a name must not restart news that the address declined.
  const wantsEmail = !(await withdrawalAt(tx, 'email', introduction.email));
  const person = await tx.db.save(Person, { ...introduction, wantsEmail, addressTrust: 'form' });
  await holdSignUp(tx, person.id);
  return person;
}
