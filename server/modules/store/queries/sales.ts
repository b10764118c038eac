import { churchDetails } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { day, readFields } from '#platform/input.ts';
import type { Tender } from '../entities/order.ts';
import type { Totals } from '../pricing.ts';

export interface Sales extends Totals {
  tender: Tender | null;
  orders: number;
  refundedCents: number;
}

/** By the day of payment on the church's calendar. A refund counts against its order's day. */
export async function salesBetween(ctx: Context, given: { from: string; to: string }): Promise<Sales[]> {
  const { from, to } = readFields(given, { from: day, to: day });
  const sums = ['subtotal', 'shipping', 'tax', 'total', 'refunded'].map(
    (name) => `sum(${name}_cents)::float8 AS "${name}Cents"`,
  );
  return ctx.db.query<Sales[]>(
    `SELECT tender, count(*)::int AS orders, ${sums.join(', ')} FROM store_order
     WHERE (paid_at AT TIME ZONE $3)::date BETWEEN $1 AND $2 AND total_cents > 0 GROUP BY tender ORDER BY tender NULLS FIRST`,
    [from, to, (await churchDetails(ctx)).timeZone],
  );
}
