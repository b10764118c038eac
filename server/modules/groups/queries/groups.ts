import type { SelectQueryBuilder } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { loaderById } from '#platform/database/loaders.ts';
import { paginate, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';
import { isId } from '#platform/input.ts';
import type { ListedPage, SearchHit } from '#platform/module.ts';
import type { Language } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { Group, type GroupTopic } from '../entities/group.ts';
import { callerIsIn, callerIsInvitedTo, callerKnowsOf, callerWaitsFor, IS_LISTED } from '../visibility.ts';
import { UNATTENDED_REQUESTS } from './roster.ts';

const THROUGH_THE_WEEK = 'concat(g.weekday, g.time)';
const WORDING = ['name', 'description', 'place'].flatMap((column) => [`g.${column}->>'en'`, `g.${column}->>'es'`]);

export const groupPath = ({ id }: { id: string }): string => `/community/groups/${id}`;

/** Checks nothing: use it behind a row that the caller may already see. */
export const loadGroup = loaderById(Group);

function groupsWhere({ db }: Context, condition: string): SelectQueryBuilder<Group> {
  return db.createQueryBuilder(Group, 'g').where(condition);
}

export function ownGroups(ctx: Context): Promise<Group[]> {
  return groupsWhere(ctx, callerIsIn(ctx, 'g.id')).orderBy(THROUGH_THE_WEEK).addOrderBy('g.id').getMany();
}

export function groupsInvitedTo(ctx: Context): Promise<Group[]> {
  const isAnswered = `(${callerIsIn(ctx, 'g.id')} OR ${callerWaitsFor(ctx, 'g.id')})`;
  const condition = `NOT g.is_archived AND ${callerIsInvitedTo(ctx, 'g.id')} AND NOT ${isAnswered}`;
  return groupsWhere(ctx, condition).orderBy(THROUGH_THE_WEEK).getMany();
}

export function groupsWaitedFor(ctx: Context): Promise<Group[]> {
  return groupsWhere(ctx, `NOT g.is_archived AND ${callerWaitsFor(ctx, 'g.id')}`)
    .orderBy(THROUGH_THE_WEEK)
    .getMany();
}

export async function findKnownGroup(ctx: Context, id: string): Promise<Group | null> {
  return isId(id) ? groupsWhere(ctx, callerKnowsOf(ctx)).andWhere({ id }).getOne() : null;
}

interface GroupFilter extends SearchRequest {
  weekday?: number | null;
  language?: Language | null;
  topic?: GroupTopic | null;
}

export function findGroups(ctx: Context, args: GroupFilter): Promise<Page<Group>> {
  const { weekday, language, topic, search } = args;
  const query = groupsWhere(ctx, IS_LISTED);
  if (typeof weekday === 'number') query.andWhere('g.weekday = CAST(:weekday AS integer)', { weekday });
  if (language) query.andWhere("g.language IN (:language, 'both')", { language });
  if (topic) query.andWhere({ topic });
  return paginate(matchingWords(query, WORDING, search), args, { by: THROUGH_THE_WEEK });
}

export function listAllGroups(
  ctx: Context,
  args: SearchRequest & { isArchived: boolean; hasUnattendedRequests: boolean },
): Promise<Page<Group>> {
  const query = groupsWhere(ctx, args.isArchived ? 'g.is_archived' : 'NOT g.is_archived');
  if (args.hasUnattendedRequests) query.andWhere(`EXISTS (SELECT ${UNATTENDED_REQUESTS})`);
  return paginate(matchingWords(query, WORDING, args.search), args, { by: THROUGH_THE_WEEK });
}

export async function groupPages(ctx: Context): Promise<ListedPage[]> {
  const groups = await groupsWhere(ctx, IS_LISTED).getMany();
  return [{ path: '/community/groups' }, ...groups.map((group) => ({ path: groupPath(group) }))];
}

export async function searchGroups(ctx: Context, words: string, limit: number): Promise<SearchHit[]> {
  const { nodes } = await findGroups(ctx, { first: limit, search: words });
  return nodes.map((group) => ({
    kind: 'page',
    title: inLanguage(group.name, ctx.language),
    summary: inLanguage(group.description, ctx.language),
    path: groupPath(group),
  }));
}
