import { In, MoreThanOrEqual } from 'typeorm';
import { churchToday } from '#modules/church';
import { Person, searchWords } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { paginate, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { matchingFolded } from '#platform/database/search.ts';
import { sum } from '#platform/money/cents.ts';
import { centsOf } from '../actions/record-gift.ts';
import type { Fund } from '../entities/fund.ts';
import { Pledge } from '../entities/pledge.ts';
import { allFunds } from './funds.ts';
import { givingTotals } from './totals.ts';

interface PledgeListArgs extends SearchRequest {
  personId?: string | null;
  hasEnded?: boolean | null;
}

export async function listPledges(ctx: Context, args: PledgeListArgs): Promise<Page<Pledge>> {
  const { personId, hasEnded } = args;
  const query = ctx.db
    .createQueryBuilder(Pledge, 'pledge')
    .withDeleted()
    .innerJoin(Person, 'person', 'person.id = pledge.person_id');
  if (personId) query.andWhere({ personId });
  if (typeof hasEnded === 'boolean') {
    query.andWhere('(pledge.ends_on < :today) = :hasEnded', { hasEnded, today: await churchToday(ctx) });
  }
  return paginate(matchingFolded(query, 'person.search_text', searchWords(args.search)), args, {
    by: 'person.search_text',
  });
}

/** What was given toward each pledge. */
export const loadPledgeProgress = defineLoader(async (ctx, ids) => {
  const pledges = new Map((await ctx.db.findBy(Pledge, { id: In(ids) })).map((pledge) => [pledge.id, pledge]));
  const givers = await ctx.db.query<{ id: string; personId: string }[]>(
    `SELECT id, person_id AS "personId" FROM pledge WHERE id = ANY($1)
     UNION SELECT pledge.id, relative.id FROM pledge
       JOIN person ON person.id = pledge.person_id JOIN person relative USING (household_id)
     WHERE pledge.id = ANY($1) AND is_for_household`,
    [ids],
  );
  const [from] = [...pledges.values()].map(({ startsOn }) => startsOn).sort();
  const personIds = givers.map(({ personId }) => personId);
  const totals = await givingTotals(ctx, { personIds, from }, ['personId', 'fundId', 'day']);
  const byPerson = Map.groupBy(totals, ({ personId }) => personId);
  const given = new Map<string, number>();
  for (const { id, personId } of givers) {
    const pledge = pledges.get(id);
    const toward = byPerson
      .get(personId)
      ?.filter(({ fundId, day }) => fundId === pledge?.fundId && day >= pledge.startsOn && day <= pledge.endsOn);
    given.set(id, (given.get(id) ?? 0) + centsOf(toward ?? []));
  }
  return ids.map((id) => given.get(id) ?? 0);
});

interface FundPledges {
  fund: Fund;
  count: number;
  cents: number;
  fulfilledCents: number;
}

export async function pledgesByFund(ctx: Context): Promise<FundPledges[]> {
  const current = await ctx.db.findBy(Pledge, { endsOn: MoreThanOrEqual(await churchToday(ctx)) });
  const pledges = await Promise.all(
    current.map(async (each) => ({ ...each, met: Math.min(each.cents, await loadPledgeProgress(ctx, each.id)) })),
  );
  return (await allFunds(ctx)).flatMap((fund) => {
    const own = pledges.filter(({ fundId }) => fundId === fund.id);
    const fulfilledCents = sum(own.map(({ met }) => met));
    return own.length > 0 ? { fund, count: own.length, cents: centsOf(own), fulfilledCents } : [];
  });
}
