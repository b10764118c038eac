import pg from 'pg';
import type { Context } from '#platform/context.ts';
import type { Report } from '../entities/report.ts';
import type { Forum, Written } from '../forum.ts';
import { isOwnCase, moderatorId } from '../impartiality.ts';

/** The one rule for reports, as an SQL query for those of the row `alias`. Its author sees none, whatever her role. */
export function reportsForCaller(ctx: Context, { report, itemKey }: Forum, alias: string): string {
  const column = ctx.db.getRepository(report).metadata.findColumnWithPropertyName(itemKey)?.databaseName;
  const ownId = moderatorId(ctx);
  const isOthers = ownId ? `${alias}.author_id <> ${pg.escapeLiteral(ownId)}` : 'TRUE';
  return `SELECT FROM moderation_report WHERE ${column} = ${alias}.id AND ${isOthers}`;
}

/** An SQL condition on the row `alias`: a report of it waits for the caller. */
export const awaitsCaller = (ctx: Context, forum: Forum, alias: string): string =>
  `EXISTS (${reportsForCaller(ctx, forum, alias)} AND settled_at IS NULL)`;

export async function reportsToReview(ctx: Context, forum: Forum, { id, authorId }: Written): Promise<Report[]> {
  return isOwnCase(ctx, authorId) ? [] : forum.loadReports(ctx, id);
}

export async function reportsMadeBy({ db }: Context, { report }: Forum, reporterId: string): Promise<object[]> {
  const reports = await db.find(report, { where: { reporterId }, order: { createdAt: 'ASC' } });
  return reports.map(({ createdAt, reason, note }) => ({ createdAt, reason, note }));
}
