import { createHash } from 'node:crypto';
import type { Context } from '#platform/context.ts';
import { centsOf, type FundShare } from '../actions/record-gift.ts';
import { Gift } from '../entities/gift.ts';
import { givingTotals, whereGifts, type LedgerFilter } from './totals.ts';

export interface StandingGift extends Gift {
  /** Net of reversals; 0 for a gift in kind. */
  cents: number;
  lines: FundShare[];
}

/** Each gift's balance by fund. A fully reversed gift is absent. */
export async function sharesByGift(ctx: Context, filter: LedgerFilter): Promise<Map<string, FundShare[]>> {
  const shares = new Map<string, FundShare[]>();
  const totals = await givingTotals(ctx, filter, ['giftId', 'fundId']);
  for (const { giftId, fundId, cents } of totals.sort((a, b) => b.cents - a.cents || (a.fundId < b.fundId ? -1 : 1))) {
    shares.getOrInsert(giftId, []).push({ fundId, cents });
  }
  return shares;
}

/** The gifts with a balance, oldest first, in two statements. It loads them all, so filter by donor. */
export async function standingGifts(ctx: Context, filter: LedgerFilter): Promise<StandingGift[]> {
  const shares = await sharesByGift(ctx, filter);
  const gifts = await whereGifts(ctx.db.createQueryBuilder(Gift, 'gift'), filter)
    .orderBy({ 'gift.given_on': 'ASC', 'gift.created_at': 'ASC', 'gift.id': 'ASC' })
    .getMany();
  return gifts.flatMap((gift) => {
    const lines = shares.get(gift.id);
    return lines ? [{ ...gift, lines, cents: centsOf(lines) }] : [];
  });
}

/**
 * Differs as soon as a gift is added, reversed, moved between funds, attached or detached. Give it one donor's rows of
 * `givingTotals(…, ['personId', 'giftId', 'fundId'])`, in any order.
 */
export function fingerprintOf(rows: readonly (FundShare & { giftId: string })[]): string {
  const lines = rows.map(({ giftId, fundId, cents }) => `${giftId} ${fundId} ${cents}`);
  return createHash('sha256').update(lines.sort().join('\n')).digest('base64url');
}
