import type { SelectQueryBuilder } from 'typeorm';
import { Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { defineLoader, loaderById, prime } from '#platform/database/loaders.ts';
import { paginate, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';
import { found } from '#platform/errors.ts';
import { isId } from '#platform/input.ts';
import type { ListUse } from '../criterion.ts';
import { PeopleList } from '../entities/people-list.ts';
import { listErrors } from '../errors.ts';
import { rulesSql } from '../rules-sql.ts';
import { catalogOf, rulesAreBroken, rulesAreVisible } from './criteria.ts';

/** Whoever asks. */
export const loadList = loaderById(PeopleList);

export async function visibleLists(ctx: Context): Promise<SelectQueryBuilder<PeopleList>> {
  return ctx.db.createQueryBuilder(PeopleList, 'list').where(await rulesAreVisible(ctx, 'list.rules'));
}

export async function listLists(ctx: Context, args: SearchRequest): Promise<Page<PeopleList>> {
  const query = matchingWords(await visibleLists(ctx), ['list.name'], args.search);
  return paginate(query, args, { by: 'fold_text(list.name)' });
}

/** A list that the caller may not see is like one that does not exist. */
export async function findList(ctx: Context, id: string): Promise<PeopleList | null> {
  return isId(id) ? (await visibleLists(ctx)).andWhere({ id }).getOne() : null;
}

export async function workingList(ctx: Context, id: string, field = 'listId'): Promise<PeopleList> {
  const list = found(await findList(ctx, id), field);
  if (await rulesAreBroken(ctx, list.rules)) throw listErrors.LIST_BROKEN(field, { name: list.name });
  return list;
}

/** One pass over the people counts a whole page of lists. */
const loadCount = defineLoader(async (ctx, ids): Promise<number[]> => {
  const [catalog, lists] = await Promise.all([catalogOf(ctx), Promise.all(ids.map((id) => loadList(ctx, id)))]);
  const query = ctx.db.createQueryBuilder(Person, 'person');
  const counts = lists.map((list) => `count(*) FILTER (WHERE ${rulesSql(query, catalog, found(list).rules)})`);
  query.select(`CAST(ARRAY[${counts.join(', ')}] AS integer[])`, 'counts');
  return found(await query.getRawOne<{ counts: number[] }>()).counts;
});

export async function countOf(ctx: Context, list: PeopleList): Promise<number | null> {
  prime(ctx, list);
  return (await rulesAreBroken(ctx, list.rules)) ? null : loadCount(ctx, list.id);
}

export async function usesOf(ctx: Context, listId: string): Promise<ListUse[]> {
  return (await Promise.all(ctx.modules.map(async (each) => each.listUses?.(ctx, listId) ?? []))).flat();
}
