import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { HAS_FAILED_REFUND } from '#modules/payments';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { Charge } from '../entities/charge.ts';
import type { OnlineGift } from '../entities/online-gift.ts';
import { DONOR_ID, IS_RUNNING, recurringGifts } from './online-gifts.ts';

const RECENT_MS = 14 * 24 * 60 * 60_000;

const CHARGE_CONDITIONS = {
  all: 'true',
  failed: `payment.status = 'failed'`,
  recentlyFailed: `payment.status = 'failed' AND charge.created_at > :recently`,
  processing: `payment.status = 'processing'`,
  takenBack: 'payment.refunded_cents + payment.disputed_cents > 0',
  refundFailed: HAS_FAILED_REFUND,
};

const RECURRING_CONDITIONS = {
  running: IS_RUNNING,
  failing: `${IS_RUNNING} AND subscription.status = 'failing'`,
  stopped: `NOT (${IS_RUNNING})`,
};

export type ChargeFilter = keyof typeof CHARGE_CONDITIONS;
export type RecurringFilter = keyof typeof RECURRING_CONDITIONS;
export const CHARGE_FILTERS = Object.keys(CHARGE_CONDITIONS);
export const RECURRING_FILTERS = Object.keys(RECURRING_CONDITIONS);

type Request<Filter> = PageRequest & { search?: string | null; filter: Filter };

function matchDonor(query: SelectQueryBuilder<ObjectLiteral>, search: string | null | undefined): void {
  const recorded = `(SELECT concat_ws(' ', first_name, last_name) FROM person WHERE id = ${DONOR_ID})`;
  const known = `fold_text(concat_ws(' ', online.name, online.email, ${recorded}))`;
  for (const [index, word] of (search?.slice(0, 200).match(/[^\s\0]+/g) ?? []).entries())
    query.andWhere(`strpos(${known}, fold_text(:word${index})) > 0`, { [`word${index}`]: word });
}

function charges({ db, now }: Context, filter: ChargeFilter): SelectQueryBuilder<Charge> {
  return db
    .createQueryBuilder(Charge, 'charge')
    .innerJoin('payment', 'payment', 'payment.id = charge.payment_id')
    .innerJoin('online_gift', 'online', 'online.id = charge.online_gift_id')
    .where(CHARGE_CONDITIONS[filter], { recently: new Date(now.getTime() - RECENT_MS) });
}

export function countRecentFailures(ctx: Context): Promise<number> {
  return charges(ctx, 'recentlyFailed').getCount();
}

export function countFailingGifts(ctx: Context): Promise<number> {
  return recurringGifts(ctx).where(RECURRING_CONDITIONS.failing).getCount();
}

export function listCharges(ctx: Context, request: Request<ChargeFilter>): Promise<Page<Charge>> {
  const query = charges(ctx, request.filter);
  matchDonor(query, request.search);
  return paginate(query, request, { by: 'charge.created_at', descending: true });
}

export function listRecurringGifts(ctx: Context, request: Request<RecurringFilter>): Promise<Page<OnlineGift>> {
  const query = recurringGifts(ctx).where(RECURRING_CONDITIONS[request.filter]);
  matchDonor(query, request.search);
  return paginate(query, request, { by: 'online.created_at', descending: true });
}
