import {
  cancelOrder,
  handOver,
  linesOf,
  lockOrder,
  orderErrors,
  place,
  refundOrder,
  settleInPerson,
  step,
  type OrderStatus,
  type Tender,
} from '#modules/orders';
import { splitName } from '#modules/people';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import {
  emailAddress,
  line,
  listOf,
  optional,
  phoneNumber,
  readFields,
  wholeNumber,
  type OptionalString,
} from '#platform/input.ts';
import { amount } from '#platform/money/cents.ts';
import type { Language } from '#platform/text/locale.ts';
import { StoreLine, StoreOrder } from '../entities/order.ts';
import { storeErrors } from '../errors.ts';
import { cartItems, type CartItem } from '../queries/quote.ts';
import { pickupDeadline } from '../queries/settings.ts';
import { notifyBuyer } from '../templates.ts';
import { openOrder, orderMadeWith, requestKey } from './open-order.ts';
import { returnStock } from './stock.ts';

interface Target {
  id: string;
  version?: number | null;
  from: OrderStatus[];
}

function change(
  ctx: Context,
  { id, version, from }: Target,
  work: (tx: Context, order: StoreOrder) => Promise<void>,
): Promise<StoreOrder> {
  return inTransaction(ctx, async (tx) => {
    const order = await lockOrder(tx, StoreOrder, id, version);
    if (!from.includes(order.status)) throw orderErrors.ORDER_MOVED_ON();
    await work(tx, order);
    await audit(tx, `#${order.number}`);
    return order;
  });
}

async function takeMoney(tx: Context, order: StoreOrder, tender: Tender): Promise<void> {
  if (order.paidAt || order.paysOnline) throw orderErrors.ORDER_MOVED_ON();
  await settleInPerson(tx, order, tender);
}

async function complete(tx: Context, order: StoreOrder, tracking: string | null = null): Promise<void> {
  if (!order.paidAt) throw storeErrors.ORDER_UNPAID('tender');
  await handOver(tx, order, { tracking });
}

export function markReady(ctx: Context, id: string): Promise<StoreOrder> {
  return change(ctx, { id, from: ['open'] }, async (tx, order) => {
    if (order.delivery !== 'pickup') throw orderErrors.ORDER_MOVED_ON();
    await step(
      tx,
      order,
      { kind: 'ready' },
      { status: 'ready', heldUntil: order.heldUntil && (await pickupDeadline(tx)) },
    );
    await notifyBuyer(tx, order, 'ready');
  });
}

export function recordPayment(ctx: Context, id: string, tender: Tender): Promise<StoreOrder> {
  return change(ctx, { id, from: ['open', 'ready'] }, async (tx, order) => {
    await takeMoney(tx, order, tender);
    await notifyBuyer(tx, order, 'paid');
  });
}

export function completeOrder(
  ctx: Context,
  id: string,
  given: { tender?: Tender | null; tracking?: OptionalString },
): Promise<StoreOrder> {
  const { tracking } = readFields(given, { tracking: optional(line(200)) });
  return change(ctx, { id, from: ['open', 'ready'] }, async (tx, order) => {
    if (given.tender) await takeMoney(tx, order, given.tender);
    await complete(tx, order, tracking);
    if (order.delivery === 'shipping') await notifyBuyer(tx, order, 'shipped');
    else if (given.tender) await notifyBuyer(tx, order, 'receipt');
  });
}

export function cancelAsStaff(ctx: Context, id: string): Promise<StoreOrder> {
  return change(ctx, { id, from: ['checkout', 'open', 'ready'] }, (tx, order) => cancelOrder(tx, order, 'staff'));
}

interface RestockInput {
  lineId: string;
  quantity: number;
}

async function restock(tx: Context, order: StoreOrder, wanted: RestockInput[]): Promise<void> {
  if (order.status === 'cancelled') throw orderErrors.ORDER_MOVED_ON();
  const lines = await linesOf(tx, StoreLine, [order.id]);
  const before = new Map(lines.map(({ id, restocked }) => [id, restocked]));
  const count = (item: RestockInput): void => {
    const row = found(lines.find(({ id }) => id === item.lineId));
    row.restocked += readFields(item, { quantity: wholeNumber(0, row.quantity - row.restocked) }).quantity;
  };
  readFields({ restock: wanted }, { restock: listOf(count, 50) });
  await returnStock(
    tx,
    lines.map(({ id, variantId, restocked }) => ({ variantId, quantity: restocked - (before.get(id) ?? 0) })),
  );
  for (const { id, restocked } of lines) await tx.db.update(StoreLine, { id }, { restocked });
  await step(tx, order, { kind: 'restocked' });
}

interface OrderRefundInput {
  cents?: number | null;
  restock?: RestockInput[] | null;
}

/** Money and items are separate, because a cracked mug is refunded and does not go back on the shelf. */
export function refundOrRestock(
  ctx: Context,
  id: string,
  input: OrderRefundInput,
  version?: number | null,
): Promise<StoreOrder> {
  const { cents } = readFields(input, { cents: (given) => amount(0)(given ?? 0) });
  const items = input.restock ?? [];
  const hasItems = items.some(({ quantity }) => quantity !== 0);
  if (cents === 0 && !hasItems) throw storeErrors.ORDER_REFUND_EMPTY('cents');
  return change(ctx, { id, version, from: ['open', 'ready', 'completed', 'cancelled'] }, async (tx, order) => {
    if (!order.paidAt) throw storeErrors.ORDER_UNPAID();
    if (hasItems) await restock(tx, order, items);
    if (cents > 0) await refundOrder(tx, order, cents);
  });
}

interface CounterSaleInput {
  requestKey: string;
  items: CartItem[];
  isHandedOver: boolean;
  tender?: Tender | null;
  name?: string | null;
  email?: string | null;
  phone?: string | null;
  language?: Language | null;
  totalCents?: number | null;
}

/** A sale in person, or an order that was phoned in. */
export function sellAtCounter(ctx: Context, input: CounterSaleInput): Promise<StoreOrder> {
  const { items, name, ...details } = readFields(input, {
    requestKey,
    items: cartItems,
    name: input.isHandedOver ? optional(line(120)) : line(120),
    email: optional(emailAddress),
    phone: optional(phoneNumber),
  });
  return inTransaction(ctx, async (tx) => {
    const known = await orderMadeWith(tx, details.requestKey);
    if (known) return known;
    const buyer = { ...details, ...splitName(name), language: input.language ?? tx.language };
    const order = await openOrder(tx, items, input.totalCents, { ...buyer, delivery: 'pickup' });
    await place(tx, order);
    if (input.tender) await takeMoney(tx, order, input.tender);
    if (input.isHandedOver) await complete(tx, order);
    await notifyBuyer(tx, order, input.isHandedOver ? 'receipt' : 'placed');
    await audit(tx, `#${order.number}`, { cents: order.totalCents });
    return order;
  });
}
