import { Any, type SelectQueryBuilder } from 'typeorm';
import { accountsOfOnePerson } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { defineLoader, loaderById } from '#platform/database/loaders.ts';
import { paginate, type Order, type Page, type PageRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';
import { isId } from '#platform/input.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { Post } from '../entities/post.ts';
import { REACTIONS, type ReactionKind } from '../entities/reaction.ts';
import { DiscussionTopic } from '../entities/topic.ts';
import { callerMayRead, HAS_WORDS } from '../visibility.ts';

type TopicRequest = PageRequest & { search?: string | null };

const PINNED_THEN_LATEST: Order = {
  by: "(topic.last_post_at + CAST(topic.is_pinned AS integer) * interval '1000 years')",
  descending: true,
};
const WORDS_SHOWN = "(SELECT string_agg(body, ' ') FROM discussion_post WHERE topic_id = topic.id AND state = 'shown')";

export const topicPath = ({ id }: DiscussionTopic): string => `/community/discussions/${id}`;

const UNTITLED: Bilingual = { en: 'Title deleted', es: 'Título eliminado' };

export const titleOf = ({ language }: Context, { title }: DiscussionTopic): string => title || UNTITLED[language];

/** Checks nothing: use it behind a post that the caller may already see. */
export const loadTopic = loaderById(DiscussionTopic);

function topicsWhere({ db }: Context, condition: string): SelectQueryBuilder<DiscussionTopic> {
  return db.createQueryBuilder(DiscussionTopic, 'topic').where(condition);
}

function pageOf(query: SelectQueryBuilder<DiscussionTopic>, args: TopicRequest): Promise<Page<DiscussionTopic>> {
  return paginate(matchingWords(query, ['topic.title', WORDS_SHOWN], args.search), args, PINNED_THEN_LATEST);
}

export function listTopics(
  ctx: Context,
  { groupId, ...args }: TopicRequest & { groupId?: string | null },
): Promise<Page<DiscussionTopic>> {
  const query = topicsWhere(ctx, callerMayRead(ctx));
  if (typeof groupId !== 'string') query.andWhere('topic.group_id IS NULL');
  else query.andWhere(isId(groupId) ? { groupId } : 'FALSE');
  return pageOf(query, args);
}

export function listCommunityTopics(ctx: Context, args: TopicRequest): Promise<Page<DiscussionTopic>> {
  return pageOf(topicsWhere(ctx, `topic.group_id IS NULL AND ${HAS_WORDS}`), args);
}

export async function findReadableTopic(ctx: Context, id: string): Promise<DiscussionTopic | null> {
  return isId(id) ? topicsWhere(ctx, callerMayRead(ctx)).andWhere({ id }).getOne() : null;
}

export async function findCommunityTopic(ctx: Context, id: string): Promise<DiscussionTopic | null> {
  return isId(id) ? topicsWhere(ctx, 'topic.group_id IS NULL').andWhere({ id }).getOne() : null;
}

export function listReplies({ db }: Context, topicId: string, page: PageRequest): Promise<Page<Post>> {
  const query = db.createQueryBuilder(Post, 'post').where({ topicId, isOpening: false });
  return paginate(query, page, { by: 'post.created_at', descending: true });
}

export function listPostsBy({ db }: Context, authorId: string, page: PageRequest): Promise<Page<Post>> {
  const query = db.createQueryBuilder(Post, 'post').where({ authorId }).andWhere("post.body <> ''");
  return paginate(query, page, { by: 'post.created_at', descending: true });
}

/** Null once its author's account is deleted. */
export const loadOpening = defineLoader(async ({ db }, topicIds) => {
  const posts = await db.findBy(Post, { topicId: Any(topicIds), isOpening: true });
  return topicIds.map((id) => posts.find(({ topicId }) => topicId === id) ?? null);
});

export const loadReplyCount = defineLoader(async ({ db }, topicIds) => {
  const rows = await db.query<{ id: string; count: number }[]>(
    `SELECT topic_id AS id, count(*)::integer FROM discussion_post
     WHERE topic_id = ANY($1) AND state = 'shown' AND NOT is_opening GROUP BY topic_id`,
    [topicIds],
  );
  return topicIds.map((id) => rows.find((row) => row.id === id)?.count ?? 0);
});

export interface Tally {
  kind: ReactionKind;
  count: number;
  isOwn: boolean;
}

export const loadTallies = defineLoader(async ({ db, actor }, postIds): Promise<Tally[][]> => {
  const rows = await db.query<(Tally & { id: string })[]>(
    `SELECT post_id AS id, kind, count(DISTINCT coalesce(person_id, account_id))::integer,
       bool_or(account_id IN ${accountsOfOnePerson('$2')}) AS "isOwn"
     FROM discussion_reaction JOIN account ON account.id = account_id WHERE post_id = ANY($1) GROUP BY post_id, kind`,
    [postIds, actor.accountId],
  );
  return postIds.map((id) =>
    REACTIONS.map((kind) => rows.find((row) => row.id === id && row.kind === kind) ?? { kind, count: 0, isOwn: false }),
  );
});
