import type { SelectQueryBuilder } from 'typeorm';
import { churchToday } from '#modules/church';
import { isReadByOthers, loadPastoralContact, nameAmongMembers, staffWith, type Account } from '#modules/identity';
import { hasOtherModerator, isOwnCase, moderatorId } from '#modules/moderation';
import { replyContact } from '#modules/people';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type PageRequest, type SearchRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';
import { isId } from '#platform/input.ts';
import type { Language } from '#platform/text/locale.ts';
import type { Prayer } from '../entities/prayer.ts';
import { adminPathOf, isForTheWall, prayersToReview, reachesStaff, scopeToReview } from '../visibility.ts';
import { HEADLINES } from '../wording.ts';
import { askerOf, NEWEST, writerOf } from './wall.ts';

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
  `(SELECT concat_ws(' ', first_name, last_name) FROM person WHERE id = prayer.person_id AND NOT prayer.is_anonymous)`,
  'prayer.caller_name',
];

interface PrayerInboxArgs extends SearchRequest {
  view: keyof typeof INBOX_VIEWS;
}

async function prayersInView(ctx: Context, view: keyof typeof INBOX_VIEWS): Promise<SelectQueryBuilder<Prayer>> {
  const values = { me: ctx.actor.accountId ?? null, today: await churchToday(ctx) };
  return prayersToReview(ctx).andWhere(INBOX_VIEWS[view], values);
}

export async function listInbox(ctx: Context, args: PrayerInboxArgs): Promise<Page<Prayer>> {
  return paginate(matchingWords(await prayersInView(ctx, args.view), SEARCHED, args.search), args, NEWEST);
}

export async function findInInbox(ctx: Context, id: string): Promise<Prayer | null> {
  return isId(id) ? prayersToReview(ctx).andWhere({ id }).getOne() : null;
}

/** Leaves out the requests that the caller may not decide, such as her own. */
export async function countPrayers(ctx: Context, view: keyof typeof INBOX_VIEWS): Promise<number> {
  const query = await prayersInView(ctx, view);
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
  language: Language | null;
  isHeld: boolean;
  isEmailShared: boolean;
  personId: string | null;
}

/** The record's present addresses come first, and never a held one. */
export async function contactOf(ctx: Context, prayer: Prayer): Promise<AuthorContact | null> {
  if (prayer.isAnonymous) return null;
  const account = await writerOf(ctx, prayer, prayer.authorId);
  const linked = account && (await loadPastoralContact(ctx, account.id));
  const recordId = prayer.personId ?? linked?.id;
  const record = recordId ? await replyContact(ctx, recordId, 'admin:pastoral') : null;
  const email = record?.email ?? account?.email ?? linked?.email ?? null;
  return {
    email,
    phone: record?.phone ?? account?.phone ?? linked?.phone ?? account?.unverifiedPhone ?? prayer.callerPhone,
    language: record?.language ?? account?.language ?? null,
    isHeld: !account && Boolean(record?.held.length),
    isEmailShared: await isReadByOthers(ctx, { accountId: account?.id, personId: prayer.personId }, email),
    personId: account?.personId ?? prayer.personId,
  };
}

interface PrayerFollowUp extends Pick<Prayer, 'id' | 'dueOn'> {
  inbox: 'prayers';
  title: string;
  name: string | null;
  summary: string;
  phone: string | null;
  isOverdue: boolean;
  isConfidential: boolean;
  isUnread: boolean;
  adminPath: string;
}

async function asFollowUp(ctx: Context, prayer: Prayer): Promise<PrayerFollowUp> {
  const [asker, contact] = await Promise.all([
    askerOf(ctx, prayer),
    can(ctx.actor, 'admin:pastoral') ? contactOf(ctx, prayer) : null,
  ]);
  return {
    id: prayer.id,
    inbox: 'prayers',
    title: HEADLINES.title[ctx.language],
    name: asker && nameAmongMembers(asker, ctx.language),
    summary: prayer.body,
    phone: contact?.phone ?? null,
    dueOn: prayer.dueOn,
    isOverdue: await isOverdue(ctx, prayer),
    isConfidential: !isForTheWall(prayer),
    isUnread: prayer.needsReview,
    adminPath: adminPathOf(prayer),
  };
}

/** The requests that the caller is to follow up, the earliest due day first. */
export async function myPrayerFollowUps(ctx: Context, request: PageRequest): Promise<Page<PrayerFollowUp>> {
  const page = await paginate(await prayersInView(ctx, 'mine'), request, { by: "coalesce(prayer.due_on, 'infinity')" });
  return { ...page, nodes: await Promise.all(page.nodes.map((prayer) => asFollowUp(ctx, prayer))) };
}
