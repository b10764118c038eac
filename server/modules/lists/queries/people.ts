import { filterPeople, listPeople, Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { found } from '#platform/errors.ts';
import { selectedPeople, type PeopleSelection } from './selection.ts';

type Request = Parameters<typeof listPeople>[1] & { selection?: PeopleSelection | null };

/** The rules are worked out once, for the count and the page together: some add up years of gifts or attendance. */
export async function listSelected(ctx: Context, request: Request): Promise<Page<Person>> {
  if (!request.selection) return listPeople(ctx, request);
  const matching = await filterPeople(ctx, await selectedPeople(ctx, request.selection), request);
  const { ids, count } = found(
    await matching
      .select('CAST(array_agg(person.id) AS text) AS ids, CAST(count(*) AS integer) AS count')
      .getRawOne<{ ids: string | null; count: number }>(),
  );
  // IS TRUE makes it walk the order's index and stop at a full page, instead of fetching and sorting every match.
  const among = ctx.db
    .createQueryBuilder(Person, 'person')
    .where('(person.id IN (SELECT unnest(CAST(:ids AS uuid[])))) IS TRUE', { ids });
  return { ...(await listPeople(ctx, request, among)), totalCount: () => Promise.resolve(count) };
}
