import { churchDetails } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { publishedBy } from '#platform/database/publishing.ts';
import { matchingWords } from '#platform/database/search.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { Announcement } from '../entities/announcement.ts';

const PINNED_THEN_NEWEST = "(news.publish_at + CAST(news.is_pinned AS integer) * interval '1000 years')";
const WORDING = ['title', 'body'].flatMap((column) => [`news.${column}->>'en'`, `news.${column}->>'es'`]);

export async function currentAnnouncements(ctx: Context, page: PageRequest): Promise<Page<Announcement>> {
  const today = dayAt(ctx.now, (await churchDetails(ctx)).timeZone);
  const query = ctx.db
    .createQueryBuilder(Announcement, 'news')
    .where(publishedBy(ctx.now))
    .andWhere('(news.last_day IS NULL OR news.last_day >= :today)', { today });
  if (!ctx.actor.isKnown) query.andWhere('NOT news.is_for_members');
  return paginate(query, page, { by: PINNED_THEN_NEWEST, descending: true });
}

export function listAnnouncements(
  { db }: Context,
  args: PageRequest & { search?: string | null },
): Promise<Page<Announcement>> {
  const query = matchingWords(db.createQueryBuilder(Announcement, 'news'), WORDING, args.search);
  return paginate(query, args, { by: 'news.created_at', descending: true });
}
