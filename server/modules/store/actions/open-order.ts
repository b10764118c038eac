import { insertOrder } from '#modules/orders';
import { digest } from '#platform/access/secrets.ts';
import { advisoryLock, type Context } from '#platform/context.ts';
import { line, type OptionalString } from '#platform/input.ts';
import { amount, sum } from '#platform/money/cents.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import { StoreOrder } from '../entities/order.ts';
import { storeErrors } from '../errors.ts';
import { quote, variantsIn, type CartItem } from '../queries/quote.ts';
import { lockVariants, takeStock } from './stock.ts';

/** Whoever repeats a key is given the order, so it must be too long to guess. */
export function requestKey(given: OptionalString): string {
  const key = line(100)(given);
  if (key.length < 16) throw storeErrors.ORDER_KEY_TOO_SHORT();
  return digest(key);
}

export async function orderMadeWith(tx: Context, key: string): Promise<StoreOrder | null> {
  await advisoryLock(tx, `store-order ${key}`);
  return tx.db.findOneBy(StoreOrder, { requestKey: key });
}

/** Prices the items under lock and takes them off the stock. `shownCents` only guards the buyer from a surprise. */
export async function openOrder(
  tx: Context,
  items: CartItem[],
  shownCents: number | null | undefined,
  details: Partial<StoreOrder> & Pick<StoreOrder, 'delivery'>,
): Promise<StoreOrder> {
  if (items.length === 0) throw storeErrors.CART_EMPTY();
  await lockVariants(tx, variantsIn(items));
  const { lines, goneIds, ...totals } = await quote(tx, items, details.delivery);
  if (goneIds.length > 0) throw storeErrors.CART_ITEM_GONE();
  const short = lines.find(({ stock, quantity }) => stock !== null && stock < quantity);
  if (short) throw storeErrors.CART_ITEM_SHORT(undefined, { name: short.name[tx.language], stock: short.stock ?? 0 });
  const total = amount(0)(totals.totalCents);
  if ((shownCents ?? total) !== total) throw storeErrors.CART_TOTAL_CHANGED(undefined, { total: formatDollars(total) });
  await takeStock(tx, lines);
  const scarceItems = sum(lines.map(({ stock, quantity }) => (stock === null ? 0 : quantity)));
  return insertOrder(tx, StoreOrder, { ...details, ...totals, scarceItems }, lines);
}
