import { LessThanOrEqual, type SelectQueryBuilder } from 'typeorm';
import { matchingSearch, passageName } from '#modules/bible';
import { churchToday } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { paginate, type Order, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { publishedBy } from '#platform/database/publishing.ts';
import { isId } from '#platform/input.ts';
import type { SearchHit } from '#platform/module.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { Devotional } from '../entities/devotional.ts';

const LATEST_FIRST: Order = { by: 'devotional.day', descending: true };

export const devotionalPath = ({ id }: Devotional): string => `/study/devotionals/${id}`;

const allDevotionals = ({ db }: Context): SelectQueryBuilder<Devotional> =>
  db.createQueryBuilder(Devotional, 'devotional');

async function openDevotionals(ctx: Context): Promise<SelectQueryBuilder<Devotional>> {
  return allDevotionals(ctx).where({ ...publishedBy(ctx.now), day: LessThanOrEqual(await churchToday(ctx)) });
}

export async function listOpenDevotionals(ctx: Context, args: SearchRequest): Promise<Page<Devotional>> {
  return paginate(matchingSearch(await openDevotionals(ctx), args.search), args, LATEST_FIRST);
}

export async function findOpenDevotional(ctx: Context, id: string): Promise<Devotional | null> {
  return isId(id) ? (await openDevotionals(ctx)).andWhere({ id }).getOne() : null;
}

export function listAllDevotionals(ctx: Context, args: SearchRequest): Promise<Page<Devotional>> {
  return paginate(matchingSearch(allDevotionals(ctx), args.search), args, LATEST_FIRST);
}

export async function devotionalHits(ctx: Context, search: string, first: number): Promise<SearchHit[]> {
  return (await listOpenDevotionals(ctx, { search, first })).nodes.map((devotional) => ({
    kind: 'study',
    title: inLanguage(devotional.title, ctx.language),
    summary: passageName(devotional.passage, ctx.language),
    path: devotionalPath(devotional),
    day: devotional.day,
  }));
}
