import { calendarYear, givingTotals, standingGifts, type Owner, type StandingGift } from '#modules/giving';
import type { Context } from '#platform/context.ts';
import { readFields, wholeNumber } from '#platform/input.ts';
import { onlineGifts, onlyOwn } from './online-gifts.ts';

export async function ownYears(ctx: Context, ownedBy: Owner): Promise<{ year: number; cents: number }[]> {
  return (await givingTotals(ctx, { ownedBy }, ['year'])).sort((a, b) => b.year - a.year);
}

export async function ownGifts(ctx: Context, ownedBy: Owner, given?: number | null): Promise<StandingGift[]> {
  const wanted = given ?? (await ownYears(ctx, ownedBy))[0]?.year;
  if (wanted === undefined) return [];
  const { year } = readFields({ year: wanted }, { year: wholeNumber(1000, 9999) });
  return (await standingGifts(ctx, { ownedBy, ...calendarYear(year) })).reverse();
}

/** Bank payments that have not arrived. They are not in the ledger, so they are in no total of giving. */
export async function ownCentsOnTheWay(ctx: Context): Promise<number> {
  const own = await onlyOwn(ctx, onlineGifts(ctx));
  const total = await own
    .innerJoin('payment', 'payment', `payment.reference_id = online.id AND payment.status = 'processing'`)
    .select('sum(payment.cents)::float8', 'cents')
    .getRawOne<{ cents: number | null }>();
  return total?.cents ?? 0;
}
