import { HOLDING, linesLoader, loadBalance, ownOrders, refundableCents } from '#modules/orders';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';
import { isId } from '#platform/input.ts';
import { StoreLine, StoreOrder } from '../entities/order.ts';

const NEWEST_FIRST = { by: 'sale.created_at', descending: true };

export const ORDER_VIEWS = {
  waiting: `sale.status IN ('open', 'ready') OR sale.has_trouble`,
  unpaid: `sale.status IN ('open', 'ready') AND sale.paid_at IS NULL`,
  completed: `sale.status = 'completed'`,
  cancelled: `sale.status = 'cancelled'`,
  unfinished: `sale.status IN ('checkout', 'abandoned')`,
  all: `sale.status NOT IN ('checkout', 'abandoned')`,
};
export type OrderView = keyof typeof ORDER_VIEWS;

export function listOrders(
  { db }: Context,
  args: PageRequest & { view: OrderView; search?: string | null },
): Promise<Page<StoreOrder>> {
  const query = db.createQueryBuilder(StoreOrder, 'sale').where(`(${ORDER_VIEWS[args.view]})`);
  const columns = [`'#' || sale.number`, 'sale.first_name', 'sale.last_name', 'sale.email', 'sale.phone'];
  return paginate(matchingWords(query, columns, args.search), args, NEWEST_FIRST);
}

export function countWaitingOrders({ db }: Context): Promise<number> {
  return db.createQueryBuilder(StoreOrder, 'sale').where(ORDER_VIEWS.waiting).getCount();
}

export function countNewOrders({ db }: Context): Promise<number> {
  return db.countBy(StoreOrder, [{ status: 'open' }, { hasTrouble: true }]);
}

export async function findOrder({ db }: Context, id: string): Promise<StoreOrder | null> {
  return isId(id) ? db.findOneBy(StoreOrder, { id }) : null;
}

export async function listOwnOrders(
  ctx: Context,
  accountId: string,
  page: PageRequest,
  forPersonId?: string | null,
): Promise<Page<StoreOrder>> {
  const query = await ownOrders(ctx, StoreOrder, accountId, forPersonId);
  return paginate(query.andWhere(`sale.status <> 'abandoned'`), page, NEWEST_FIRST);
}

export const loadLines = linesLoader(StoreLine);

export const loadSetAside = defineLoader(async ({ db }, ids) => {
  const rows = await db.query<{ id: string; count: number }[]>(
    `SELECT variant_id AS id, sum(quantity - restocked)::int AS count FROM sales_order_line line
     JOIN sales_order sale ON sale.id = line.order_id WHERE variant_id = ANY($1) AND status = ANY($2) GROUP BY 1`,
    [ids, HOLDING],
  );
  return ids.map((id) => rows.find((row) => row.id === id)?.count ?? 0);
});

export const ORDER_PAYMENTS = [
  'unpaid',
  'processing',
  'paid',
  'partlyRefunded',
  'refunding',
  'refunded',
  'disputed',
] as const;

export interface OrderMoney {
  status: (typeof ORDER_PAYMENTS)[number];
  refundableCents: number;
  hasRefundFailed: boolean;
}

export async function moneyOf(ctx: Context, order: StoreOrder): Promise<OrderMoney> {
  const balance = await loadBalance(ctx, order);
  const keptCents = balance.onlineCents + balance.inPersonCents;
  function status(): OrderMoney['status'] {
    if (!order.paidAt) return balance.processingCents > 0 ? 'processing' : 'unpaid';
    if (balance.disputedCents > 0) return 'disputed';
    // The order hears of a refund one job after its payment does.
    if (balance.refundedCents + balance.refundingCents + order.handedBackCents > order.refundedCents)
      return 'refunding';
    if (keptCents >= order.totalCents) return 'paid';
    return keptCents === 0 ? 'refunded' : 'partlyRefunded';
  }
  return {
    status: status(),
    refundableCents: order.paidAt ? refundableCents(balance) : 0,
    hasRefundFailed: balance.hasRefundFailed,
  };
}
