import { In } from 'typeorm';
import type { Actor } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { paginate, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';
import { isId } from '#platform/input.ts';
import { centsOf, type FundShare } from '../actions/record-gift.ts';
import { BatchEntry } from '../entities/batch-entry.ts';
import { Batch, type BatchStatus } from '../entities/batch.ts';
import { Gift, GIFT_METHODS, type GiftMethod } from '../entities/gift.ts';
import { sharesByGift } from './standing-gifts.ts';
import { givingTotals } from './totals.ts';

export function listBatches(
  { db }: Context,
  args: SearchRequest & { status?: BatchStatus | null },
): Promise<Page<Batch>> {
  const query = db.createQueryBuilder(Batch, 'batch').where(args.status ? { status: args.status } : {});
  return paginate(matchingWords(query, ['batch.name', 'batch.received_on::text'], args.search), args, {
    by: 'batch.received_on',
    descending: true,
  });
}

export async function findBatch({ db }: Context, id: string): Promise<Batch | null> {
  return isId(id) ? db.findOneBy(Batch, { id }) : null;
}

/** A draft, or the gift that it became. */
type Entry = (BatchEntry | (Gift & { giftId: string })) & { lines: FundShare[] };

/** In the order that they were entered. A closed batch's come from the ledger, without later corrections. */
export const loadEntries = defineLoader<Entry[]>(async (ctx, batchIds) => {
  const where = { batchId: In(batchIds) };
  const drafts = await ctx.db.find(BatchEntry, { where, order: { position: 'ASC' } });
  const gifts = await ctx.db.find(Gift, { where, order: { key: 'ASC' } });
  const shares = await sharesByGift(ctx, { batchIds, isBeforeCorrections: true });
  const posted = gifts.map((gift) => ({ ...gift, giftId: gift.id, lines: shares.get(gift.id) ?? [] }));
  return batchIds.map((id) => {
    const own = posted.filter(({ batchId }) => batchId === id);
    return own.length > 0 ? own : drafts.filter(({ batchId }) => batchId === id);
  });
});

export const entriesTotal = (entries: Entry[]): number => centsOf(entries.flatMap(({ lines }) => lines));

/** Totals for a list of batches, without loading every gift of each. */
export const loadBatchCents = defineLoader(async (ctx, batchIds) => {
  const drafts = await ctx.db.findBy(BatchEntry, { batchId: In(batchIds) });
  const posted = await givingTotals(ctx, { batchIds, isBeforeCorrections: true }, ['batchId']);
  return batchIds.map(
    (id) =>
      posted.find(({ batchId }) => batchId === id)?.cents ??
      entriesTotal(drafts.filter(({ batchId }) => batchId === id)),
  );
});

export function byMethod(entries: Entry[]): { method: GiftMethod; count: number; cents: number }[] {
  return GIFT_METHODS.flatMap((method) => {
    const own = entries.filter((entry) => entry.method === method);
    return own.length > 0 ? { method, count: own.length, cents: entriesTotal(own) } : [];
  });
}

export function byFund(entries: Entry[]): FundShare[] {
  const totals = new Map<string, number>();
  for (const { fundId, cents } of entries.flatMap(({ lines }) => lines)) {
    if (cents > 0) totals.set(fundId, (totals.get(fundId) ?? 0) + cents);
  }
  return [...totals].map(([fundId, cents]) => ({ fundId, cents })).sort((a, b) => b.cents - a.cents);
}

/** An API token has no account, so it is known by its name. */
export function isFirstCounter({ counterId, counterName }: Batch, { accountId, name }: Actor): boolean {
  return counterId ? counterId === accountId : counterName === name;
}

export function countBatches({ db }: Context, status: Batch['status']): Promise<number> {
  return db.countBy(Batch, { status });
}
