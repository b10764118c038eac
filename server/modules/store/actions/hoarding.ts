import { minutesToWait, type Counter, type RateLimit } from '#platform/access/rate-limit.ts';
import { advisoryLock, type Context } from '#platform/context.ts';
import { networkOf } from '#platform/http/network.ts';
import type { Order } from '../entities/order.ts';
import { storeErrors } from '../errors.ts';

const DAY = 24 * 60;
const MOST_UNPAID_ITEMS = 12;
const USUAL_ITEMS = 2;

/**
 * A congregation on one Wi-Fi places many small orders, and a hoarder large ones. So a network may place many, and
 * what each takes of counted stock beyond the usual comes from a smaller allowance.
 */
const UNPAID_LIMITS = {
  ordersOfAccount: { name: 'store-unpaid-account', attempts: 30, minutes: DAY },
  ordersOfNetwork: { name: 'store-unpaid-network', attempts: 400, minutes: DAY },
  extraItemsOfNetwork: { name: 'store-unpaid-extra-items', attempts: 300, minutes: DAY },
} satisfies Record<string, RateLimit>;

function networkCounters(network: string, stockedItems: number): Counter[] {
  const orders: Counter = [UNPAID_LIMITS.ordersOfNetwork, network];
  const extra = stockedItems - USUAL_ITEMS;
  return extra > 0 ? [[UNPAID_LIMITS.extraItemsOfNetwork, network, extra], orders] : [orders];
}

/** Ordering without paying costs nothing, so one buyer and one network can set aside only so much. */
export async function refuseHoarding(tx: Context, { id, email, phone, accountId }: Order): Promise<void> {
  await advisoryLock(tx, 'store-unpaid-orders');
  const [{ items, stocked }] = await tx.db.query<[{ items: number; stocked: number }]>(
    `SELECT sum(quantity)::int AS items,
       coalesce(sum(quantity) FILTER (WHERE sale.id = $1 AND variant.stock IS NOT NULL), 0)::int AS stocked
     FROM store_order sale JOIN store_order_line line ON line.order_id = sale.id
       LEFT JOIN product_variant variant ON variant.id = line.variant_id
     WHERE sale.id = $1 OR status IN ('open', 'ready') AND (paid_at IS NULL OR total_cents = 0) AND payment_id IS NULL
       AND (email = $2 OR phone = $3 OR account_id = $4)`,
    [id, email, phone, accountId],
  );
  if (items > MOST_UNPAID_ITEMS) throw storeErrors.UNPAID_ORDER_TOO_LARGE(undefined, { limit: MOST_UNPAID_ITEMS });
  const minutes = await minutesToWait(
    tx,
    accountId ? [[UNPAID_LIMITS.ordersOfAccount, accountId]] : networkCounters(networkOf(tx), stocked),
  );
  if (minutes) throw storeErrors[accountId ? 'UNPAID_ORDERS_PAUSED' : 'GUEST_ORDERS_PAUSED'](undefined, { minutes });
}
