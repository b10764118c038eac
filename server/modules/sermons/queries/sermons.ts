import { In, IsNull, Not, type SelectQueryBuilder } from 'typeorm';
import { parsePassage, passageName } from '#modules/bible';
import { audioShelf } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { paginate, type Order, type Page, type PageRequest } from '#platform/database/paging.ts';
import { publishedBy } from '#platform/database/publishing.ts';
import { isId, line, optional, readFields, type OptionalString } from '#platform/input.ts';
import type { ListedPage, SearchHit } from '#platform/module.ts';
import type { Language, SpokenLanguage } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { Sermon } from '../entities/sermon.ts';
import { chaptersOf } from '../places.ts';

type Sermons = SelectQueryBuilder<Sermon>;

const NEWEST_FIRST: Order = { by: 'sermon.day', descending: true };
/** Sorts by relevance, then by day. */
const BEST_FIRST: Order = {
  by: `(round((coalesce(ts_rank(sermon.words, bilingual_query(:search)), 0) + (sermon.places && :chapters)::int) * 100)::bigint
    * 10000000 + (sermon.day - date '1000-01-01'))`,
  descending: true,
};

export const sermonPath = ({ slug }: Pick<Sermon, 'slug'>): string => `/sermons/${slug}`;

const everySermon = ({ db }: Context): Sermons => db.createQueryBuilder(Sermon, 'sermon');

export const publishedSermons = (ctx: Context): Sermons => everySermon(ctx).where(publishedBy(ctx.now));

const heardIn = (language: string): object => ({ spokenLanguage: In([language, 'both']) });

/** Words in either language, or a reference such as "Jn 3:16", which finds the sermons on that chapter. */
function matching(query: Sermons, typed: OptionalString, language: Language): Order {
  const { search } = readFields({ search: typed }, { search: optional(line(200)) });
  if (!search) return NEWEST_FIRST;
  const reference = parsePassage(search, language);
  const chapters = reference ? chaptersOf(reference) : [];
  query.andWhere('(sermon.words @@ bilingual_query(:search) OR sermon.places && :chapters)', { search, chapters });
  return BEST_FIRST;
}

interface SermonListArgs extends PageRequest {
  search?: string | null;
  seriesId?: string | null;
  speaker?: string | null;
  spokenLanguage?: SpokenLanguage | null;
  book?: string | null;
  year?: number | null;
}

function pageOf({ language }: Context, query: Sermons, args: SermonListArgs): Promise<Page<Sermon>> {
  const { seriesId, speaker, spokenLanguage, book, year } = args;
  if (seriesId) query.andWhere(isId(seriesId) ? { seriesId } : 'false');
  if (speaker) query.andWhere({ speaker });
  if (spokenLanguage) query.andWhere(heardIn(spokenLanguage));
  if (book) query.andWhere(':book = ANY(sermon.places)', { book });
  if (year) query.andWhere('extract(year FROM sermon.day) = :year', { year });
  return paginate(query, args, matching(query, args.search, language));
}

export const listPublishedSermons = (ctx: Context, args: SermonListArgs): Promise<Page<Sermon>> =>
  pageOf(ctx, publishedSermons(ctx), args);

export const listAllSermons = (ctx: Context, args: SermonListArgs): Promise<Page<Sermon>> =>
  pageOf(ctx, everySermon(ctx), args);

export function publishedSermonAt(ctx: Context, slug: string): Promise<Sermon | null> {
  return publishedSermons(ctx).andWhere({ slug }).getOne();
}

/** Of the latest week that has something to play, the newest in the reader's language if there is one. */
export function latestSermon(ctx: Context): Promise<Sermon | null> {
  const playable = 'publish_at <= :now AND (audio_id IS NOT NULL OR video_url IS NOT NULL)';
  return everySermon(ctx)
    .where(`${playable} AND day > (SELECT max(day) - 7 FROM sermon WHERE ${playable})`, {
      now: ctx.now,
      language: ctx.language,
    })
    .orderBy(`(spoken_language IN (:language, 'both'))`, 'DESC')
    .addOrderBy('sermon.day', 'DESC')
    .addOrderBy('sermon.created_at', 'DESC')
    .limit(1)
    .getOne();
}

export function episodesIn(ctx: Context, language: Language, limit: number): Promise<Sermon[]> {
  const columns = ['id', 'slug', 'title', 'summary', 'day', 'speaker', 'passage', 'audioId', 'publishAt', 'isSample'];
  return publishedSermons(ctx)
    .select(columns.map((column) => `sermon.${column}`))
    .andWhere({ ...heardIn(language), audioId: Not(IsNull()) })
    .orderBy('sermon.day', 'DESC')
    .addOrderBy('sermon.id')
    .limit(limit)
    .getMany();
}

export async function sermonPages(ctx: Context): Promise<ListedPage[]> {
  const sermons = await publishedSermons(ctx).select('slug').getRawMany<Pick<Sermon, 'slug'>>();
  return ['/sermons', ...sermons.map(sermonPath)].map((path) => ({ path }));
}

/** Stands in for the summary of a sermon that has none. */
export function byline({ speaker, passage }: Sermon, language: Language): string {
  return [speaker, passage && passageName(passage, language)].filter(Boolean).join(' · ');
}

export async function searchSermons(ctx: Context, search: string, first: number): Promise<SearchHit[]> {
  const { nodes } = await listPublishedSermons(ctx, { search, first });
  return nodes.map((sermon) => ({
    kind: 'sermon',
    title: inLanguage(sermon.title, ctx.language),
    summary: inLanguage(sermon.summary, ctx.language) || byline(sermon, ctx.language),
    path: sermonPath(sermon),
    day: sermon.day,
  }));
}

export const sermonAudio = audioShelf('sermons', ({ db, now }, audioId) =>
  db.existsBy(Sermon, { audioId, ...publishedBy(now) }),
);
