import { Between, In, LessThan, MoreThanOrEqual, type SelectQueryBuilder } from 'typeorm';
import { matchingSearch, passageName } from '#modules/bible';
import { churchToday } from '#modules/church';
import { audioShelf, type AudioShelf } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { defineLoader, type Loader } from '#platform/database/loaders.ts';
import { paginate, type Order, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { publishedBy } from '#platform/database/publishing.ts';
import { isId } from '#platform/input.ts';
import type { ListedPage, SearchHit } from '#platform/module.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { addDays } from '#platform/time/days.ts';
import { StudyGuide } from '../entities/study-guide.ts';
import { StudyQuestion } from '../entities/study-question.ts';

const LATEST_FIRST: Order = { by: 'guide.day', descending: true };

export const guidePath = ({ id }: Pick<StudyGuide, 'id'>): string => `/study/guides/${id}`;

function publishedGuides({ db, now }: Context): SelectQueryBuilder<StudyGuide> {
  return db.createQueryBuilder(StudyGuide, 'guide').where(publishedBy(now));
}

/** Null for a draft or one still scheduled, as for one that is gone. */
export const loadPublishedGuide: Loader<StudyGuide | null> = defineLoader(async (ctx, ids) => {
  const guides = await publishedGuides(ctx)
    .andWhere({ id: In(ids.filter(isId)) })
    .getMany();
  return ids.map((id) => guides.find((guide) => guide.id === id) ?? null);
});

export const loadQuestions: Loader<StudyQuestion[]> = defineLoader(async ({ db }, ids) => {
  const questions = await db.find(StudyQuestion, { where: { guideId: In(ids) }, order: { position: 'ASC' } });
  return ids.map((id) => questions.filter(({ guideId }) => guideId === id));
});

export const guideRecordings: AudioShelf = audioShelf('studies', (ctx, audioId) =>
  publishedGuides(ctx).andWhere({ audioId }).getExists(),
);

/** The next study's guide. Until that is published, the last one's stays up for six days. */
export async function currentGuide(ctx: Context): Promise<StudyGuide | null> {
  const today = await churchToday(ctx);
  const first = (where: object, order: 'ASC' | 'DESC'): Promise<StudyGuide | null> =>
    publishedGuides(ctx).andWhere(where).orderBy('guide.day', order).addOrderBy('guide.created_at').limit(1).getOne();
  return (
    (await first({ day: Between(today, addDays(today, 6)) }, 'ASC')) ??
    (await first({ day: Between(addDays(today, -6), today) }, 'DESC')) ??
    first({ day: MoreThanOrEqual(today) }, 'ASC')
  );
}

export async function listPublishedGuides(
  ctx: Context,
  args: SearchRequest & { isPast?: boolean | null },
): Promise<Page<StudyGuide>> {
  const query = matchingSearch(publishedGuides(ctx), args.search);
  if (typeof args.isPast === 'boolean')
    query.andWhere({ day: (args.isPast ? LessThan : MoreThanOrEqual)(await churchToday(ctx)) });
  return paginate(query, args, LATEST_FIRST);
}

export function listAllGuides({ db }: Context, args: SearchRequest): Promise<Page<StudyGuide>> {
  return paginate(matchingSearch(db.createQueryBuilder(StudyGuide, 'guide'), args.search), args, LATEST_FIRST);
}

export async function guideHits(ctx: Context, search: string, first: number): Promise<SearchHit[]> {
  const { nodes } = await listPublishedGuides(ctx, { search, first });
  return nodes.map((guide) => ({
    kind: 'study',
    title: inLanguage(guide.title, ctx.language),
    summary: `${passageName(guide.passage, ctx.language)}. ${inLanguage(guide.summary, ctx.language)}`.trim(),
    path: guidePath(guide),
    day: guide.day,
  }));
}

export async function guidePages(ctx: Context): Promise<ListedPage[]> {
  const guides = await publishedGuides(ctx).select('guide.id').getMany();
  return ['/study', '/past-bible-studies', ...guides.map(guidePath)].map((path) => ({ path }));
}
