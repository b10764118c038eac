import type { SelectQueryBuilder } from 'typeorm';
import { filterPeople, Person, type PersonFilter } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { refusal } from '#platform/errors.ts';
import { isId } from '#platform/input.ts';
import { rulesSql } from '../rules-sql.ts';
import type { Rules } from '../rules.ts';
import { catalogOf, maySee } from './criteria.ts';
import { workingList } from './lists.ts';
import { readRules, type GivenRules } from './read-rules.ts';

/** A person must pass each part that is given, so none of them means everyone. */
export interface PeopleSelection {
  listId?: string | null;
  rules?: GivenRules | null;
  /** An empty list is nobody. */
  personIds?: string[] | null;
  filter?: PersonFilter | null;
}

/** Those who meet all of these rules, whoever asks. A deleted record is on no list. */
export async function peopleMeeting(ctx: Context, rules: Rules[]): Promise<SelectQueryBuilder<Person>> {
  const query = ctx.db.createQueryBuilder(Person, 'person');
  for (const each of rules) query.andWhere(rulesSql(query, await catalogOf(ctx), each));
  return query;
}

/** As `person`; narrow it with `andWhere`. It refuses a list or a criterion that the caller may not see. */
export async function selectedPeople(
  ctx: Context,
  selection: PeopleSelection | null | undefined,
): Promise<SelectQueryBuilder<Person>> {
  const { listId, rules, personIds, filter } = selection ?? {};
  if (filter && !maySee(ctx, {})) throw refusal('FORBIDDEN', ctx.language);
  const query = await peopleMeeting(ctx, [
    ...(typeof listId === 'string' ? [(await workingList(ctx, listId)).rules] : []),
    ...(rules ? [await readRules(ctx, rules)] : []),
  ]);
  if (personIds) query.andWhere('person.id = ANY(:selectedIds)', { selectedIds: personIds.filter(isId) });
  return filter ? filterPeople(ctx, query, filter) : query;
}
