import { isStaff, loadAccount, plainName } from '#modules/identity';
import { churchClock, ENDS, STARTS } from '#modules/scheduling';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { loaderById } from '#platform/database/loaders.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { publishedBy } from '#platform/database/publishing.ts';
import { matchingWords } from '#platform/database/search.ts';
import { found } from '#platform/errors.ts';
import type { SearchArgs } from '#platform/graphql/connection.ts';
import { Opportunity } from '../entities/opportunity.ts';
import { Shift } from '../entities/shift.ts';
import type { Volunteer } from '../entities/volunteer.ts';
import { loadComingShifts, loadVolunteers } from './shifts.ts';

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

export function coordinatedBy({ db }: Context, coordinatorId: string): Promise<Opportunity[]> {
  return db.find(Opportunity, { where: { coordinatorId }, order: { createdAt: 'ASC', id: 'ASC' } });
}

export function listOpportunities({ db }: Context, args: SearchArgs): Promise<Page<Opportunity>> {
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
  return can(actor, 'admin:events') || (coordinatorId === actor.accountId && Boolean(actor.isKnown));
}

/** A name that staff typed stands as it is. */
export async function volunteerName(ctx: Context, { name, accountId, email, phone }: Volunteer): Promise<string> {
  const account = accountId && (await loadAccount(ctx, accountId));
  return account ? plainName(name, { isStaff: isStaff(account) }) || (email ?? phone ?? '') : name;
}

export async function rosterOf(ctx: Context, shift: Shift): Promise<Volunteer[] | null> {
  if (!managesRoster(ctx, await opportunityOf(ctx, shift))) return null;
  const volunteers = await loadVolunteers(ctx, shift.id);
  return Promise.all(volunteers.map(async (each) => ({ ...each, name: await volunteerName(ctx, each) })));
}
