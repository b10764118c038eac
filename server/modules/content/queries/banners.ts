import { LessThanOrEqual, MoreThanOrEqual } from 'typeorm';
import { churchDetails } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { publishedBy } from '#platform/database/publishing.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { Banner } from '../entities/banner.ts';

export async function currentBanners(ctx: Context): Promise<Banner[]> {
  const today = dayAt(ctx.now, (await churchDetails(ctx)).timeZone);
  return ctx.db.find(Banner, {
    where: { ...publishedBy(ctx.now), firstDay: LessThanOrEqual(today), lastDay: MoreThanOrEqual(today) },
    order: { firstDay: 'DESC', createdAt: 'DESC' },
  });
}

export function listBanners({ db }: Context, page: PageRequest): Promise<Page<Banner>> {
  return paginate(db.createQueryBuilder(Banner, 'banner'), page, { by: 'banner.last_day', descending: true });
}
