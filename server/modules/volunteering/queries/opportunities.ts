import { isStaff, loadAccount, plainName } from '#modules/identity';
import { isChildToday, loadPerson } from '#modules/people';
import { churchClock, ENDS, STARTS } from '#modules/scheduling';
import { loadSignups, type Signup, type Status } from '#modules/signups';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { loaderById } from '#platform/database/loaders.ts';
import { paginate, type Page, type PageRequest, type SearchRequest } from '#platform/database/paging.ts';
import { publishedBy } from '#platform/database/publishing.ts';
import { matchingWords } from '#platform/database/search.ts';
import { found } from '#platform/errors.ts';
import { Opportunity } from '../entities/opportunity.ts';
import { Shift } from '../entities/shift.ts';
import type { Volunteer } from '../entities/volunteer.ts';
import { loadComingShifts } from './shifts.ts';

export const loadOpportunity = loaderById(Opportunity);

export async function opportunityOf(ctx: Context, { opportunityId }: Shift): Promise<Opportunity> {
  return found(await loadOpportunity(ctx, opportunityId));
}

/** Published and with a shift to come, the soonest first. */
export async function openOpportunities(ctx: Context): Promise<Opportunity[]> {
  const published = await ctx.db.find(Opportunity, { where: publishedBy(ctx.now), order: { id: 'ASC' } });
  const dated = published.map(async (opportunity) => {
    const [next] = await loadComingShifts(ctx, opportunity.id);
    return next ? [{ opportunity, when: next.day + next.startTime }] : [];
  });
  return (await Promise.all(dated))
    .flat()
    .sort((a, b) => a.when.localeCompare(b.when))
    .map(({ opportunity }) => opportunity);
}

export async function coordinatedBy({ db, actor }: Context, coordinatorId: string): Promise<Opportunity[]> {
  if (actor.isShared) return [];
  return db.find(Opportunity, { where: { coordinatorId }, order: { createdAt: 'ASC', id: 'ASC' } });
}

export function listOpportunities({ db }: Context, args: SearchRequest): Promise<Page<Opportunity>> {
  const query = db.createQueryBuilder(Opportunity, 'opportunity');
  const titles = ["opportunity.title->>'en'", "opportunity.title->>'es'"];
  return paginate(matchingWords(query, titles, args.search), args, { by: 'opportunity.created_at', descending: true });
}

export async function pastShifts(ctx: Context, opportunityId: string, page: PageRequest): Promise<Page<Shift>> {
  const { today, time } = await churchClock(ctx);
  const query = ctx.db
    .createQueryBuilder(Shift, 'date')
    .where({ opportunityId })
    .andWhere(`${ENDS} <= :wallNow`, { wallNow: `${today} ${time}` });
  return paginate(query, page, { by: STARTS, descending: true });
}

/** The one rule for who sees a roster. */
export function managesRoster({ actor }: Context, { coordinatorId }: Opportunity): boolean {
  return can(actor, 'admin:events') || (coordinatorId === actor.accountId && Boolean(actor.isKnown) && !actor.isShared);
}

/** A member's own name is stripped of symbols and titles. One that staff entered is shown as it is. */
export async function volunteerName(ctx: Context, { name, source, accountId, email, phone }: Signup): Promise<string> {
  const account = source === 'member' && accountId && (await loadAccount(ctx, accountId));
  return account ? plainName(name, { isStaff: isStaff(account) }) || (email ?? phone ?? '') : name;
}

/** A coordinator is never shown a child's addresses. */
export async function rosterOf(ctx: Context, shift: Shift, status: Status): Promise<Volunteer[] | null> {
  if (!managesRoster(ctx, await opportunityOf(ctx, shift))) return null;
  const shown = (await loadSignups<Volunteer>(ctx, shift.id, status)).map(async (each) => {
    const [name, person] = await Promise.all([
      volunteerName(ctx, each),
      each.personId ? loadPerson(ctx, each.personId) : null,
    ]);
    return { ...each, name, ...(person && (await isChildToday(ctx, person)) && { email: null, phone: null }) };
  });
  return Promise.all(shown);
}
