import type { Context } from '#platform/context.ts';
import { sourceOf } from '#platform/http/network.ts';
import type { Order } from '../entities/order.ts';
import { orderErrors } from '../errors.ts';
import { kindOf } from '../kinds.ts';
import { saveOrder } from './steps.ts';

const DAY_MS = 24 * 60 * 60_000;

/**
 * Unpaid, in a day. A congregation on one Wi-Fi places many small orders, and a hoarder large ones. So a network may
 * place many, and what each takes of scarce items beyond the usual comes from a smaller allowance.
 */
const DAILY_LIMITS = { ordersOfAccount: 30, ordersOfNetwork: 400, extraItemsOfNetwork: 300 };

/** Orders of this kind that are paid in this way, or were to be, and have cost their buyer nothing. */
const UNPAID = `sale.type = $1 AND pays_online = $2 AND (paid_at IS NULL OR total_cents = 0)
  AND (NOT pays_online OR status IN ('checkout', 'abandoned'))`;

async function refuseLargeHold(tx: Context, order: Order, since: Date): Promise<void> {
  const { id, type, paysOnline, email, phone, accountId } = order;
  if (paysOnline && order.scarceItems === 0) return;
  const [{ items }] = await tx.db.query<[{ items: number }]>(
    `SELECT sum(quantity)::int AS items FROM sales_order sale JOIN sales_order_line ON order_id = sale.id
     WHERE ${UNPAID} AND status IN ('checkout', 'open', 'ready')
       AND (held_until IS NOT NULL OR total_cents = 0 OR sale.created_at > $3 OR sale.id = $4)
       AND (sale.id = $4 OR email = $5 OR phone = $6 OR account_id = $7)`,
    [type, paysOnline, since, id, email, phone, accountId],
  );
  const limit = kindOf(tx, order).holdLimits[paysOnline ? 'online' : 'inPerson'];
  if (items > limit)
    throw orderErrors[paysOnline ? 'CHECKOUT_TOO_LARGE' : 'UNPAID_ORDER_TOO_LARGE'](undefined, { limit });
}

async function refuseManyHolds(tx: Context, order: Order, since: Date): Promise<void> {
  const { type, paysOnline, sourceKey, scarceItems } = order;
  const { usual } = kindOf(tx, order).holdLimits;
  const [{ orders, extra, first }] = await tx.db.query<[{ orders: number; extra: number; first: Date }]>(
    `SELECT count(*)::int AS orders, sum(greatest(scarce_items - $5, 0))::int AS extra, min(created_at) AS first
     FROM sales_order sale WHERE ${UNPAID} AND created_at > $3 AND source_key = $4`,
    [type, paysOnline, since, sourceKey, usual],
  );
  const isGuest = !tx.actor.accountId;
  const isPaused = isGuest
    ? orders > DAILY_LIMITS.ordersOfNetwork || (scarceItems > usual && extra > DAILY_LIMITS.extraItemsOfNetwork)
    : orders > DAILY_LIMITS.ordersOfAccount;
  if (!isPaused) return;
  const code = paysOnline ? 'CHECKOUTS_PAUSED' : isGuest ? 'GUEST_ORDERS_PAUSED' : 'UNPAID_ORDERS_PAUSED';
  throw orderErrors[code](undefined, { minutes: Math.ceil((+first - +since) / 60_000) });
}

/**
 * Holding items costs nothing, so one buyer and one network can hold only so much until it is paid for. Checkouts and
 * orders to pay in person are counted apart, so whoever has used up one way can still take the other. Call it with
 * the kind locked, as `insertOrder` leaves it.
 */
export async function refuseHoarding(tx: Context, order: Order): Promise<void> {
  await saveOrder(tx, order, { sourceKey: tx.keyring.fingerprint('payer', sourceOf(tx)) });
  const since = new Date(+tx.now - DAY_MS);
  await refuseLargeHold(tx, order, since);
  await refuseManyHolds(tx, order, since);
}
