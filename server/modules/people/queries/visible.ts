import type { SelectQueryBuilder } from 'typeorm';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { Person } from '../entities/person.ts';

/** An SQL condition on `person`. A deleted record has such rows only when the office undid the import that added it. */
const HAS_PASTORAL_ROWS = `(EXISTS (SELECT FROM person_note WHERE person_id = person.id AND is_pastoral)
  OR EXISTS (SELECT FROM inbox_item WHERE person_id = person.id AND kind = 'meeting'))`;

/** Everyone who is not deleted. Pastors also see deleted people who have pastoral rows. */
export function visiblePeople({ db, actor }: Context): SelectQueryBuilder<Person> {
  const query = db.createQueryBuilder(Person, 'person');
  if (!can(actor, 'admin:pastoral')) return query;
  return query.withDeleted().where(`(person.deleted_at IS NULL OR ${HAS_PASTORAL_ROWS})`);
}
