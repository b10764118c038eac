import { openFunds, type FundShare } from '#modules/giving';
import type { Context } from '#platform/context.ts';
import { listOf, readFields, type Validator } from '#platform/input.ts';
import { allocate, amount, MOST_CENTS, sum } from '#platform/money/cents.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import { feeToCover, type FeeRate } from '#platform/money/fee-cover.ts';
import type { OnlineGift } from './entities/online-gift.ts';
import { onlineErrors } from './errors.ts';

const LEAST_SHARE = 100;
const MOST_FUNDS = 10;

export interface GivenShare {
  fundId: string;
  cents?: number | null;
}

export type Amounts = Pick<OnlineGift, 'shares' | 'coversFee' | 'feeCents'>;

const centsOf = (shares: FundShare[]): number => sum(shares.map(({ cents }) => cents));

export const totalOf = ({ shares, feeCents }: Amounts): number => centsOf(shares) + feeCents;

/** A fund that is named twice gets both amounts. `kept` may stay although they are no longer offered. */
export async function sharesValidator(
  ctx: Context,
  kept: FundShare[] = [],
): Promise<Validator<GivenShare[], FundShare[]>> {
  const offered = new Set([...(await openFunds(ctx)).map(({ id }) => id), ...kept.map(({ fundId }) => fundId)]);
  const readShare = (share: GivenShare): FundShare =>
    readFields(share, {
      fundId(id) {
        if (!offered.has(id)) throw onlineErrors.FUND_NOT_OFFERED();
        return id;
      },
      cents(cents) {
        if (cents === null || cents === undefined) throw onlineErrors.CHOOSE_AN_AMOUNT();
        return amount(LEAST_SHARE)(cents);
      },
    });
  return (given) => {
    if (given.length === 0) throw onlineErrors.CHOOSE_AN_AMOUNT();
    const byFund = new Map<string, number>();
    for (const { fundId, cents } of listOf(readShare, MOST_FUNDS)(given))
      byFund.set(fundId, cents + (byFund.get(fundId) ?? 0));
    return [...byFund].map(([fundId, cents]) => ({ fundId, cents }));
  };
}

/** `totalCents` is what the donor was shown. They are never charged anything else. */
export function withFee(
  shares: FundShare[],
  rate: FeeRate,
  given: { coversFee: boolean; totalCents?: number | null },
): Amounts {
  const { coversFee, totalCents } = given;
  const amounts = { shares, coversFee, feeCents: coversFee ? feeToCover(centsOf(shares), rate) : 0 };
  const total = totalOf(amounts);
  if (total > MOST_CENTS) throw onlineErrors.GIFT_TOTAL_TOO_LARGE(undefined, { max: formatDollars(MOST_CENTS) });
  if ((totalCents ?? total) !== total)
    throw onlineErrors.GIFT_TOTAL_CHANGED(undefined, { total: formatDollars(total) });
  return amounts;
}

/** All that was charged, spread over the funds as the donor split their gift. A covered fee is part of the gift. */
export function spread(cents: number, shares: FundShare[]): FundShare[] {
  const parts = allocate(
    cents,
    shares.map((share) => share.cents),
  );
  return shares.map(({ fundId }, index) => ({ fundId, cents: parts[index] ?? 0 })).filter((line) => line.cents > 0);
}
