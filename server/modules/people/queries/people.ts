import type { SelectQueryBuilder } from 'typeorm';
import { churchDetails, churchToday } from '#modules/church';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { paginate, type Order, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { matchingFolded, matchingIndexed } from '#platform/database/search.ts';
import { isId, type OptionalString } from '#platform/input.ts';
import type { DayRange, DayTotal } from '#platform/time/day-totals.ts';
import { birthdaysThisWeek } from '../birth-dates.ts';
import { Household } from '../entities/household.ts';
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

const namelessLast = (name: string): Order => ({
  by: `CASE WHEN person.first_name = '' AND person.last_name = '' THEN 'zzzz' ELSE ${name} END`,
});

/** Each has an index on the very same expression. */
export const PERSON_ORDERS = {
  lastName: namelessLast('person.search_text'),
  firstName: namelessLast("fold_text(person.first_name || ' ' || person.last_name)"),
  newest: { by: 'person.created_at', descending: true },
  birthday: { by: "coalesce(right(person.birth_date, 5), '99')" },
} satisfies Record<string, Order>;

const TYPED_PHONE = /(?<!\S)\+?[\d(][\d\s().\p{Pd}]*[\d).\p{Pd}](?!\S)/gu;

/** "Muñoz, José" is two words, either apostrophe parts a name, and "(559) 555-0123" is one run of digits. */
export function searchWords(typed: OptionalString): OptionalString {
  return typed
    ?.slice(0, 1000)
    .replace(/[,;'’]/g, ' ')
    .replace(TYPED_PHONE, (phone) => phone.replace(/\D/g, ''));
}

const BIRTHDAY = 'right(person.birth_date, 5)';

/** January follows December. */
const birthdaysFrom = (today: string): Order => ({
  by: `CASE WHEN ${BIRTHDAY} < '${today.slice(5)}' THEN '1' ELSE '0' END || ${BIRTHDAY}`,
});

/** An import brings people whom the church already knew. */
const IS_NEW_VISITOR = `person.status = 'visitor' AND person.deleted_at IS NULL AND NOT person.is_organization
  AND NOT EXISTS (
  SELECT FROM people_import_change WHERE person_id = person.id AND kind = 'added')`;

interface PersonFilter extends SearchRequest {
  status?: Person['status'] | null;
  tag?: OptionalString;
  hasBirthdayThisWeek: boolean;
  newVisitorsSince?: OptionalString;
  sort: keyof typeof PERSON_ORDERS;
}

export async function listPeople(ctx: Context, args: PersonFilter): Promise<Page<Person>> {
  let order: Order = PERSON_ORDERS[args.sort];
  const query = visiblePeople(ctx);
  if (args.status) query.andWhere({ status: args.status });
  if (args.tag) query.andWhere(':tag = ANY(person.tags)', { tag: args.tag });
  if (args.newVisitorsSince) {
    const since = { from: args.newVisitorsSince, zone: (await churchDetails(ctx)).timeZone };
    query.andWhere(`${IS_NEW_VISITOR} AND person.created_at >= CAST(:from AS timestamp) AT TIME ZONE :zone`, since);
  }
  if (args.hasBirthdayThisWeek) {
    const today = await churchToday(ctx);
    query.andWhere(`${BIRTHDAY} = ANY(:days) AND person.status <> 'deceased'`, { days: birthdaysThisWeek(today) });
    if (args.sort === 'birthday') order = birthdaysFrom(today);
  }
  return paginate(matchingIndexed(query, 'person.search_text', searchWords(args.search)), args, order);
}

/** Those who are visitors now, by the day on which they were added. */
export async function newVisitorsByDay(ctx: Context, { from, to }: DayRange): Promise<DayTotal[]> {
  return ctx.db.query(
    `SELECT (created_at AT TIME ZONE $3)::date AS day, count(*)::int AS total FROM person
     WHERE ${IS_NEW_VISITOR} AND created_at >= $1::date::timestamp AT TIME ZONE $3
       AND created_at < ($2::date + 1)::timestamp AT TIME ZONE $3 GROUP BY 1`,
    [from, to, (await churchDetails(ctx)).timeZone],
  );
}

const HOUSEHOLD_TEXT = `concat_ws(' ',
  fold_text(concat_ws(' ', household.name, household.street, household.city, household.postal_code)),
  (SELECT string_agg(search_text, ' ') FROM person WHERE household_id = household.id AND deleted_at IS NULL))`;

/** "Familia Muñoz" and "The Bakers" are filed under M and B. */
const BY_FAMILY_NAME: Order = { by: "regexp_replace(fold_text(household.name), '^(familia|the|los) ', '')" };

export function listHouseholds({ db }: Context, args: SearchRequest): Promise<Page<Household>> {
  const query = db.createQueryBuilder(Household, 'household');
  return paginate(matchingFolded(query, HOUSEHOLD_TEXT, searchWords(args.search)), args, BY_FAMILY_NAME);
}

export async function tagsInUse({ db }: Context): Promise<string[]> {
  const rows = await db.query<{ tag: string }[]>(
    `SELECT tag FROM (SELECT DISTINCT unnest(tags) AS tag FROM person WHERE tags <> '{}' AND deleted_at IS NULL) used
     ORDER BY fold_text(tag), tag`,
  );
  return rows.map(({ tag }) => tag);
}

/** A mistyped id names nobody, like any other. */
export async function findPerson(ctx: Context, id: string): Promise<Person | null> {
  return isId(id) ? visiblePeople(ctx).andWhere({ id }).getOne() : null;
}
