import type { SelectQueryBuilder } from 'typeorm';
import { signedInAs, type Context } from '#platform/context.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { NoticeChoice } from '../entities/notice-choice.ts';
import { Notice } from '../entities/notice.ts';

function ownNotices(ctx: Context): SelectQueryBuilder<Notice> {
  const query = ctx.db.createQueryBuilder(Notice, 'notice').where({ accountId: signedInAs(ctx).accountId });
  return ctx.actor.isShared ? query.andWhere("notice.topic <> 'prayer'") : query;
}

export function listOwnNotices(ctx: Context, page: PageRequest): Promise<Page<Notice>> {
  return paginate(ownNotices(ctx), page, { by: 'notice.created_at', descending: true });
}

export function countUnreadNotices(ctx: Context): Promise<number> {
  return ownNotices(ctx).andWhere({ isRead: false }).getCount();
}

export async function noticeData({ db }: Context, accountId: string): Promise<Record<string, unknown>> {
  const notices = await db.find(Notice, { where: { accountId }, order: { createdAt: 'ASC' } });
  const choices = await db.findBy(NoticeChoice, { accountId });
  return {
    notices: notices.map(({ createdAt, topic, title }) => ({ createdAt, topic, title })),
    noticeChoices: choices.map(({ accountId: _, ...choice }) => choice),
  };
}
