import { churchDetails } from '#modules/church';
import type { Tender } from '#modules/orders';
import type { Context } from '#platform/context.ts';
import { day, readFields } from '#platform/input.ts';
import type { Totals } from '../pricing.ts';

export interface Sales extends Totals {
  tender: Tender | null;
  orders: number;
  refundedCents: number;
}

/** By the day of payment on the church's calendar. A refund counts against its order's day. */
export async function salesBetween(ctx: Context, given: { from: string; to: string }): Promise<Sales[]> {
  const { from, to } = readFields(given, { from: day, to: day });
  const sums = ['subtotal', 'shipping', 'tax', 'total'].map((name) => `sum(${name}_cents)::float8 AS "${name}Cents"`);
  return ctx.db.query<Sales[]>(
    `SELECT tender, count(*)::int AS orders, ${sums.join(', ')},
       sum(CASE WHEN tender IS NULL THEN refunded_cents ELSE handed_back_cents END)::float8 AS "refundedCents"
     FROM sales_order WHERE type = 'store' AND (paid_at AT TIME ZONE $3)::date BETWEEN $1 AND $2 AND total_cents > 0
     GROUP BY tender ORDER BY tender NULLS FIRST`,
    [from, to, (await churchDetails(ctx)).timeZone],
  );
}
