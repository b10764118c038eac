import { churchToday } from '#modules/church';
import { loadPastoralContact, staffWith, type Account } from '#modules/identity';
import { hasOtherModerator, isOwnCase, moderatorId } from '#modules/moderation';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';
import { isId } from '#platform/input.ts';
import type { Prayer } from '../entities/prayer.ts';
import { prayersToReview, reachesStaff, scopeToReview } from '../visibility.ts';
import { NEWEST, writerOf } from './wall.ts';

const TO_FOLLOW_UP = 'NOT prayer.is_followed_up AND (prayer.assignee_id IS NOT NULL OR prayer.due_on IS NOT NULL)';
const URGENT = "prayer.is_urgent AND prayer.answered_on IS NULL AND prayer.review <> 'declined'";

export const INBOX_VIEWS = {
  waiting: 'prayer.needs_review',
  urgent: `${URGENT} AND NOT prayer.is_followed_up`,
  following: TO_FOLLOW_UP,
  mine: `${TO_FOLLOW_UP} AND prayer.assignee_id = :me`,
  overdue: `${TO_FOLLOW_UP} AND prayer.due_on < :today`,
  declined: "prayer.review = 'declined'",
  all: 'TRUE',
};

/** Searching by name never finds an anonymous request. */
const SEARCHED = [
  'prayer.body',
  'prayer.translation',
  `(SELECT concat_ws(' ', full_name, display_name, username) FROM account
    WHERE id = prayer.author_id AND NOT prayer.is_anonymous)`,
];

interface PrayerInboxArgs extends SearchRequest {
  view: keyof typeof INBOX_VIEWS;
}

export async function listInbox(ctx: Context, args: PrayerInboxArgs): Promise<Page<Prayer>> {
  const values = { me: ctx.actor.accountId ?? null, today: await churchToday(ctx) };
  const query = prayersToReview(ctx).andWhere(INBOX_VIEWS[args.view], values);
  return paginate(matchingWords(query, SEARCHED, args.search), args, NEWEST);
}

export async function findInInbox(ctx: Context, id: string): Promise<Prayer | null> {
  return isId(id) ? prayersToReview(ctx).andWhere({ id }).getOne() : null;
}

/** Leaves out the requests that the caller may not decide, such as her own. */
export async function countPrayers(ctx: Context, view: 'waiting' | 'urgent' | 'overdue'): Promise<number> {
  const query = prayersToReview(ctx).andWhere(INBOX_VIEWS[view], { today: await churchToday(ctx) });
  const authorId = moderatorId(ctx);
  const own = view === 'waiting' && authorId ? await query.clone().andWhere({ authorId }).getMany() : [];
  const forOthers = await Promise.all(own.map((prayer) => isForAnotherReviewer(ctx, prayer)));
  return (await query.getCount()) - forOthers.filter(Boolean).length;
}

export async function reviewersOf(ctx: Context, prayer: Prayer): Promise<Account[]> {
  return reachesStaff(prayer) ? staffWith(ctx, 'admin:moderation', scopeToReview(prayer)) : [];
}

export async function isForAnotherReviewer(ctx: Context, prayer: Prayer): Promise<boolean> {
  return isOwnCase(ctx, prayer.authorId) && hasOtherModerator(ctx, prayer.authorId, scopeToReview(prayer));
}

export async function isOverdue(ctx: Context, { isFollowedUp, dueOn }: Prayer): Promise<boolean> {
  return !isFollowedUp && dueOn !== null && dueOn < (await churchToday(ctx));
}

export interface AuthorContact {
  email: string | null;
  phone: string | null;
  personId: string | null;
}

export async function contactOf(ctx: Context, prayer: Prayer): Promise<AuthorContact | null> {
  const account = await writerOf(ctx, prayer, prayer.authorId);
  if (!account) return null;
  const person = await loadPastoralContact(ctx, account.id);
  return {
    email: account.email ?? person?.email ?? null,
    phone: account.phone ?? person?.phone ?? account.unverifiedPhone,
    personId: account.personId,
  };
}
