import { BOOKS, describePassage, type PassageType } from '#modules/bible';
import type { Context } from '#platform/context.ts';
import type { Series } from '../entities/series.ts';
import { Sermon } from '../entities/sermon.ts';
import { publishedSeries } from './series.ts';
import { publishedSermons } from './sermons.ts';

export interface SermonFilters {
  series: Series[];
  speakers: string[];
  books: PassageType[];
  years: number[];
}

async function distinct<Value>(ctx: Context, expression: string): Promise<Value[]> {
  const rows = await publishedSermons(ctx)
    .select(expression, 'value')
    .distinct()
    .orderBy('value')
    .getRawMany<{ value: Value | null }>();
  return rows.flatMap(({ value }) => value ?? []);
}

export async function sermonFilters(ctx: Context): Promise<SermonFilters> {
  const [series, speakers, places, years] = await Promise.all([
    publishedSeries(ctx),
    distinct<string>(ctx, 'speaker'),
    distinct<string>(ctx, 'unnest(places)'),
    distinct<number>(ctx, 'extract(year FROM day)::int'),
  ]);
  const books = BOOKS.filter(({ osis }) => places.includes(osis)).map(({ osis }) =>
    describePassage(osis, ctx.language),
  );
  return { series, speakers, books, years: years.reverse() };
}

/** Drafts count too, so that a name is spelt the same way each time. */
export async function knownSpeakers({ db }: Context): Promise<string[]> {
  const query = db
    .createQueryBuilder(Sermon, 'sermon')
    .select('speaker')
    .where('speaker IS NOT NULL AND NOT is_sample');
  const rows = await query.groupBy('speaker').orderBy('max(day)', 'DESC').limit(50).getRawMany<{ speaker: string }>();
  return rows.map(({ speaker }) => speaker);
}
