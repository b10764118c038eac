import type { SelectQueryBuilder } from 'typeorm';
import { churchDetails, churchToday } from '#modules/church';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { paginate, type Order, type Page, type PageRequest, type SearchRequest } from '#platform/database/paging.ts';
import { matchingFolded, matchingIndexed } from '#platform/database/search.ts';
import { day, isId, readFields, type OptionalString } from '#platform/input.ts';
import { readPhone } from '#platform/text/phone.ts';
import type { DayRange, DayTotal } from '#platform/time/day-totals.ts';
import { birthdaysWithin } from '../birth-dates.ts';
import { Household } from '../entities/household.ts';
import { Person } from '../entities/person.ts';

/** An SQL condition on `person`. A deleted record has such rows only when the office undid the import that added it. */
const HAS_PASTORAL_ROWS = `(EXISTS (SELECT FROM person_note WHERE person_id = person.id AND is_pastoral)
  OR EXISTS (SELECT FROM inbox_item WHERE person_id = person.id AND is_confidential)
  OR EXISTS (SELECT FROM prayer WHERE person_id = person.id AND NOT is_anonymous AND audience = 'pastors'))`;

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

/** A whole foreign number is searched for as it is stored, without the prefixes that it was dialed with. */
function searchedDigits(typed: string): string {
  const phone = readPhone(typed);
  return (phone && !phone.startsWith('+1') ? phone : typed).replace(/\D/g, '');
}

const TYPED_PHONE = /(?<!\S)\+?[\d(][\d\s().\p{Pd}]*[\d).\p{Pd}](?!\S)/gu;

/** "Muñoz, José" is two words, either apostrophe parts a name, and "(559) 555-0123" is one run of digits. */
export function searchWords(typed: OptionalString): OptionalString {
  return typed
    ?.slice(0, 1000)
    .replace(/[,;'’]/g, ' ')
    .replace(TYPED_PHONE, (phone) => searchedDigits(phone));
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

export interface PersonFilter {
  search?: OptionalString;
  status?: Person['status'] | null;
  tag?: OptionalString;
  hasBirthdayThisWeek?: boolean | null;
  newVisitorsSince?: OptionalString;
}

export async function filterPeople(
  ctx: Context,
  query: SelectQueryBuilder<Person>,
  filter: PersonFilter,
): Promise<SelectQueryBuilder<Person>> {
  if (filter.status) query.andWhere({ status: filter.status });
  if (filter.tag) query.andWhere(':tag = ANY(person.tags)', { tag: filter.tag });
  if (filter.newVisitorsSince) {
    const from = readFields(filter, { newVisitorsSince: day }).newVisitorsSince;
    const since = { from, zone: (await churchDetails(ctx)).timeZone };
    query.andWhere(`${IS_NEW_VISITOR} AND person.created_at >= CAST(:from AS timestamp) AT TIME ZONE :zone`, since);
  }
  if (filter.hasBirthdayThisWeek) {
    const days = birthdaysWithin(await churchToday(ctx), 6);
    query.andWhere(`${BIRTHDAY} = ANY(:days) AND person.status <> 'deceased'`, { days });
  }
  return matchingIndexed(query, 'person.search_text', searchWords(filter.search));
}

export async function listPeople(
  ctx: Context,
  args: PersonFilter & PageRequest & { sort: keyof typeof PERSON_ORDERS },
  among = visiblePeople(ctx),
): Promise<Page<Person>> {
  const isByNearest = args.hasBirthdayThisWeek && args.sort === 'birthday';
  const order = isByNearest ? birthdaysFrom(await churchToday(ctx)) : PERSON_ORDERS[args.sort];
  return paginate(await filterPeople(ctx, among, args), args, order);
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
