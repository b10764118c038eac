import { LessThanOrEqual, MoreThanOrEqual } from 'typeorm';
import type { Context } from '../../../platform/context.ts';
import { paginate, type Page, type PageRequest } from '../../../platform/paging.ts';
import { publishedBy } from '../../../platform/publishing.ts';
import { dayAt } from '../../../platform/wall-clock.ts';
import { churchDetails } from '../../church/index.ts';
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
