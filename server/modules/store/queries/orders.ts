import { Any } from 'typeorm';
import { loadPayment } from '#modules/payments';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';
import { isId } from '#platform/input.ts';
import { HOLDING, Order, OrderLine } from '../entities/order.ts';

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
): Promise<Page<Order>> {
  const query = db.createQueryBuilder(Order, 'sale').where(`(${ORDER_VIEWS[args.view]})`);
  const columns = [`'#' || sale.number`, 'sale.first_name', 'sale.last_name', 'sale.email', 'sale.phone'];
  return paginate(matchingWords(query, columns, args.search), args, NEWEST_FIRST);
}

export function countWaitingOrders({ db }: Context): Promise<number> {
  return db.createQueryBuilder(Order, 'sale').where(ORDER_VIEWS.waiting).getCount();
}

export function countNewOrders({ db }: Context): Promise<number> {
  return db.countBy(Order, [{ status: 'open' }, { hasTrouble: true }]);
}

export async function findOrder({ db }: Context, id: string | undefined): Promise<Order | null> {
  return isId(id) ? db.findOneBy(Order, { id }) : null;
}

export function listOwnOrders({ db }: Context, accountId: string, page: PageRequest): Promise<Page<Order>> {
  const query = db.createQueryBuilder(Order, 'sale').where({ accountId }).andWhere(`sale.status <> 'abandoned'`);
  return paginate(query, page, NEWEST_FIRST);
}

export function linesOf({ db }: Context, ids: readonly string[]): Promise<OrderLine[]> {
  return db.find(OrderLine, { where: { orderId: Any(ids) }, order: { position: 'ASC' } });
}

export const loadLines = defineLoader(async (ctx, ids) => {
  const lines = await linesOf(ctx, ids);
  return ids.map((id) => lines.filter(({ orderId }) => orderId === id));
});

export const loadSetAside = defineLoader(async ({ db }, ids) => {
  const rows = await db.query<{ id: string; count: number }[]>(
    `SELECT variant_id AS id, sum(quantity - restocked)::int AS count FROM store_order_line line
     JOIN store_order sale ON sale.id = line.order_id WHERE variant_id = ANY($1) AND status = ANY($2) GROUP BY 1`,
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

export async function moneyOf(
  ctx: Context,
  { paymentId, paidAt, totalCents, refundedCents }: Order,
): Promise<OrderMoney> {
  const online = paymentId ? await loadPayment(ctx, paymentId) : null;
  function status(): OrderMoney['status'] {
    if (!paidAt) return online?.status === 'processing' ? 'processing' : 'unpaid';
    if (online?.disputedCents) return 'disputed';
    // The order hears of a refund one job after its payment does.
    if (online && online.refundedCents + online.refundingCents > refundedCents) return 'refunding';
    if (refundedCents === 0) return 'paid';
    return refundedCents === totalCents ? 'refunded' : 'partlyRefunded';
  }
  return {
    status: status(),
    refundableCents: paidAt ? (online?.refundableCents ?? totalCents - refundedCents) : 0,
    hasRefundFailed: online?.hasRefundFailed ?? false,
  };
}
