import { paymentErrors, refundPayment } from '#modules/payments';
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
import { formatDollars } from '#platform/money/dollars.ts';
import type { Language } from '#platform/text/locale.ts';
import { OrderLine, type Order, type OrderStatus, type Tender } from '../entities/order.ts';
import { storeErrors } from '../errors.ts';
import { linesOf, moneyOf } from '../queries/orders.ts';
import { cartItems } from '../queries/quote.ts';
import { notifyBuyer } from '../templates.ts';
import type { CartItemInput } from './checkout.ts';
import { openOrder, orderMadeWith, requestKey } from './open-order.ts';
import { abandon, cancel, lockOrder, noteRefunds, pickupDeadline, place, step } from './order-steps.ts';
import { returnStock } from './stock.ts';

interface Target {
  id: string;
  version?: number | null;
  from: OrderStatus[];
}

function change(
  ctx: Context,
  { id, version, from }: Target,
  work: (tx: Context, order: Order) => Promise<void>,
): Promise<Order> {
  return inTransaction(ctx, async (tx) => {
    const order = await lockOrder(tx, id, version);
    if (!from.includes(order.status)) throw storeErrors.ORDER_MOVED_ON();
    await work(tx, order);
    await audit(tx, `#${order.number}`);
    return order;
  });
}

async function takeMoney(tx: Context, order: Order, tender: Tender): Promise<void> {
  if (order.paidAt || order.paymentId) throw storeErrors.ORDER_MOVED_ON();
  await step(tx, order, { kind: 'paid', cents: order.totalCents }, { tender, paidAt: tx.now, heldUntil: null });
}

async function handOver(tx: Context, order: Order, tracking: string | null = null): Promise<void> {
  if (!order.paidAt) throw storeErrors.ORDER_UNPAID('tender');
  await step(tx, order, { kind: 'completed' }, { status: 'completed', tracking, hasTrouble: false });
}

export function markReady(ctx: Context, id: string): Promise<Order> {
  return change(ctx, { id, from: ['open'] }, async (tx, order) => {
    if (order.delivery !== 'pickup') throw storeErrors.ORDER_MOVED_ON();
    await step(
      tx,
      order,
      { kind: 'ready' },
      { status: 'ready', heldUntil: order.heldUntil && (await pickupDeadline(tx)) },
    );
    await notifyBuyer(tx, order, 'ready');
  });
}

export function recordPayment(ctx: Context, id: string, tender: Tender): Promise<Order> {
  return change(ctx, { id, from: ['open', 'ready'] }, async (tx, order) => {
    await takeMoney(tx, order, tender);
    await notifyBuyer(tx, order, 'paid');
  });
}

export function completeOrder(
  ctx: Context,
  id: string,
  given: { tender?: Tender | null; tracking?: OptionalString },
): Promise<Order> {
  const { tracking } = readFields(given, { tracking: optional(line(200)) });
  return change(ctx, { id, from: ['open', 'ready'] }, async (tx, order) => {
    if (given.tender) await takeMoney(tx, order, given.tender);
    await handOver(tx, order, tracking);
    if (order.delivery === 'shipping') await notifyBuyer(tx, order, 'shipped');
    else if (given.tender) await notifyBuyer(tx, order, 'receipt');
  });
}

export function cancelOrder(ctx: Context, id: string): Promise<Order> {
  return change(ctx, { id, from: ['checkout', 'open', 'ready'] }, async (tx, order) => {
    await (order.status === 'checkout' ? abandon(tx, order) : cancel(tx, order, 'staff'));
  });
}

interface RestockInput {
  lineId: string;
  quantity: number;
}

async function restock(tx: Context, order: Order, wanted: RestockInput[]): Promise<void> {
  if (order.status === 'cancelled') throw storeErrors.ORDER_MOVED_ON();
  const lines = await linesOf(tx, [order.id]);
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
  for (const { id, restocked } of lines) await tx.db.update(OrderLine, { id }, { restocked });
  await step(tx, order, { kind: 'restocked' });
}

interface OrderRefundInput {
  cents?: number | null;
  restock?: RestockInput[] | null;
}

/** Money and items are separate, because a cracked mug is refunded and does not go back on the shelf. */
export function refundOrder(
  ctx: Context,
  id: string,
  input: OrderRefundInput,
  version?: number | null,
): Promise<Order> {
  const { cents } = readFields(input, { cents: (given) => amount(0)(given ?? 0) });
  const items = input.restock ?? [];
  const hasItems = items.some(({ quantity }) => quantity !== 0);
  if (cents === 0 && !hasItems) throw storeErrors.ORDER_REFUND_EMPTY('cents');
  return change(ctx, { id, version, from: ['open', 'ready', 'completed', 'cancelled'] }, async (tx, order) => {
    if (!order.paidAt) throw storeErrors.ORDER_UNPAID();
    const { refundableCents } = await moneyOf(tx, order);
    if (cents > refundableCents) throw paymentErrors.REFUND_TOO_LARGE('cents', { max: formatDollars(refundableCents) });
    if (hasItems) await restock(tx, order, items);
    if (cents === 0) return;
    if (!order.paymentId) return noteRefunds(tx, order, order.refundedCents + cents);
    await refundPayment(tx, order.paymentId, cents);
    await step(tx, order, { kind: 'refundAsked', cents }, { hasTrouble: false });
  });
}

interface CounterSaleInput {
  requestKey: string;
  items: CartItemInput[];
  isHandedOver: boolean;
  tender?: Tender | null;
  name?: string | null;
  email?: string | null;
  phone?: string | null;
  language?: Language | null;
  totalCents?: number | null;
}

/** A sale in person, or an order that was phoned in. */
export function sellAtCounter(ctx: Context, input: CounterSaleInput): Promise<Order> {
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
    if (input.isHandedOver) await handOver(tx, order);
    await notifyBuyer(tx, order, input.isHandedOver ? 'receipt' : 'placed');
    await audit(tx, `#${order.number}`, { cents: order.totalCents });
    return order;
  });
}
