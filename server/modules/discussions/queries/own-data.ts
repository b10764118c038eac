import { reportsMadeBy } from '#modules/moderation';
import type { Context } from '#platform/context.ts';
import { DISCUSSIONS } from '../forum.ts';

/** Their own words only: a title is there when they wrote it. */
export async function ownDiscussionData(ctx: Context, accountId: string): Promise<Record<string, unknown>> {
  const rows = (statement: string): Promise<unknown> => ctx.db.query(statement, [accountId]);
  return {
    discussionPosts: await rows(
      `SELECT post.created_at AS "createdAt", CASE WHEN is_opening THEN title END AS title, body, state
       FROM discussion_post post JOIN discussion_topic topic ON topic.id = topic_id
       WHERE author_id = $1 AND body <> '' ORDER BY post.created_at`,
    ),
    discussionReactions: await rows(
      'SELECT kind, count(*)::integer FROM discussion_reaction WHERE account_id = $1 GROUP BY kind ORDER BY kind',
    ),
    discussionReports: await reportsMadeBy(ctx, DISCUSSIONS, accountId),
  };
}
