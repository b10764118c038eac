import type { SelectQueryBuilder } from 'typeorm';
import { churchToday } from '#modules/church';
import { hasHistory, loadHousehold, Person, searchWords } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { paginate, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { matchingIndexed } from '#platform/database/search.ts';
import { isId } from '#platform/input.ts';
import { centsOf } from '../actions/record-gift.ts';
import { yearOf } from '../gift-days.ts';
import { givingTotals } from './totals.ts';

export const MOST_MATCHES = 8;

/** One subquery, since for two joined by OR the planner reads every gift. */
const HAS_GIVEN = `EXISTS (SELECT FROM gift WHERE person_id = person.id
  UNION ALL SELECT FROM pledge WHERE person_id = person.id)`;

/** Includes people whom the office deleted, since the treasurer still needs them. */
const everyone = (db: Context['db']): SelectQueryBuilder<Person> =>
  db.createQueryBuilder(Person, 'person').withDeleted();

/** An SQL condition on `person`. A record that was deleted may also have been kept for the pastors alone. */
export const canBeDonor = (ctx: Context): string =>
  `(person.deleted_at IS NULL OR ${hasHistory(ctx, 'admin:giving', 'person.id')})`;

/** A few people by name or email, those who have given first. It is no way to page through the directory. */
export async function searchDonors(ctx: Context, typed: string): Promise<Person[]> {
  const words = searchWords(typed)?.trim() ?? '';
  if (words.length < 2) return [];
  return matchingIndexed(everyone(ctx.db).where(canBeDonor(ctx)), 'person.search_text', words)
    .orderBy(
      "strpos(fold_text(person.first_name || ' ' || person.last_name) || ' ', fold_text(:words) || ' ') = 1",
      'DESC',
    )
    .addOrderBy('person.deleted_at IS NULL', 'DESC')
    .addOrderBy(HAS_GIVEN, 'DESC')
    .addOrderBy('person.search_text')
    .setParameters({ words })
    .limit(MOST_MATCHES)
    .getMany();
}

/** Steps through the index from one giver to the next, which reads neither every gift nor every person. */
const DONOR_COUNT = `WITH RECURSIVE giver AS (
    (SELECT person_id FROM gift ORDER BY 1 LIMIT 1)
    UNION ALL SELECT (SELECT person_id FROM gift WHERE person_id > giver.person_id ORDER BY 1 LIMIT 1)
    FROM giver WHERE person_id IS NOT NULL)
  SELECT count(person_id)::int FROM (TABLE giver UNION SELECT person_id FROM pledge) donor`;

export async function listDonors({ db }: Context, args: SearchRequest): Promise<Page<Person>> {
  const query = everyone(db).where(HAS_GIVEN);
  matchingIndexed(query, 'person.search_text', searchWords(args.search));
  const page = await paginate(query, args, { by: 'person.search_text' });
  const countAll = async (): Promise<number> => (await db.query<[{ count: number }]>(DONOR_COUNT))[0].count;
  return args.search ? page : { ...page, totalCount: countAll };
}

export async function findDonor({ db }: Context, id: string): Promise<Person | null> {
  return isId(id) ? db.findOne(Person, { where: { id }, withDeleted: true }) : null;
}

export async function addressOf(ctx: Context, { householdId }: Person): Promise<string | null> {
  const home = householdId ? await loadHousehold(ctx, householdId) : null;
  if (!home?.street) return null;
  return [home.street, home.city, [home.region, home.postalCode].join(' ').trim()].filter(Boolean).join(', ');
}

export const loadPersonGiving = defineLoader(async (ctx, personIds) => {
  const thisYear = yearOf(await churchToday(ctx));
  const totals = await givingTotals(ctx, { personIds }, ['personId', 'year']);
  return personIds.map((id) => {
    const years = totals.filter(({ personId }) => personId === id).sort((a, b) => b.year - a.year);
    const centsIn = (wanted: number): number => centsOf(years.filter(({ year }) => year === wanted));
    return { years, cents: centsOf(years), thisYearCents: centsIn(thisYear), lastYearCents: centsIn(thisYear - 1) };
  });
});
