import type { FindOptionsWhere } from 'typeorm';
import { personForSender } from '#modules/identity';
import { advisoryLock, type Context } from '#platform/context.ts';
import { lockForEdit } from '#platform/database/editing.ts';
import { found } from '#platform/errors.ts';
import { defineEvent } from '#platform/jobs/jobs.ts';
import type { Order, OrderLine, OrderStep } from '../entities/order.ts';
import { kindOf, type OrderChange, type OrderClass } from '../kinds.ts';
import { recordOrderAct } from '../relatives.ts';

export const holdEnded = defineEvent<{ id: string }>('order-hold-ended');

/** Until the transaction ends, no other order of the kind is numbered or counted against the limits on holds. */
export const lockKind = (tx: Context, type: string): Promise<void> => advisoryLock(tx, `orders ${type}`);

/** Adds it as a checkout, numbered after the last of its kind, or the last of those that match `numberedWith`. */
export async function insertOrder<Row extends Order, Line extends Pick<OrderLine, 'name' | 'unitCents' | 'quantity'>>(
  tx: Context,
  entity: OrderClass<Row>,
  details: Partial<Row> & Pick<Order, 'totalCents'>,
  lines: Line[],
  numberedWith: FindOptionsWhere<Row> = {},
): Promise<Row> {
  const { type, lineEntity } = kindOf(tx, entity);
  await lockKind(tx, type);
  const last = await tx.db.maximum<Order>(entity, 'number', numberedWith);
  const row = { language: tx.language, createdAt: tx.now, ...details, number: (last ?? 0) + 1, status: 'checkout' };
  const { identifiers } = await tx.db.insert<Order>(entity, row);
  const { id } = identifiers[0] as { id: string };
  await tx.db.insert(
    lineEntity,
    lines.map((line, position) => ({ ...line, orderId: id, position })),
  );
  return (await tx.db.findOneByOrFail<Order>(entity, { id })) as Row;
}

export async function lockOrder<Row extends Order>(
  tx: Context,
  entity: OrderClass<Row>,
  id: string,
  version?: number | null,
): Promise<Row> {
  const order = found(await tx.db.findOneBy<Order>(entity, { id }));
  await kindOf(tx, order).lock?.(tx, order);
  return lockForEdit(tx, entity, { id, version });
}

/** Changes a locked order, in the database and in place. */
export async function saveOrder<Row extends Order>(tx: Context, order: Row, changes: Partial<Row>): Promise<void> {
  await tx.db.update(kindOf(tx, order).entity, { id: order.id }, changes as Partial<Order>);
  Object.assign(order, changes);
  if (changes.heldUntil) await checkHoldAt(tx, order, changes.heldUntil);
}

export function checkHoldAt(tx: Context, { id }: Order, runAt: Date): Promise<void> {
  return holdEnded.publish(tx, { id }, { runAt, key: `order-hold ${id}` });
}

/** The same, with an entry in the order's history. */
export function step<Row extends Order>(
  tx: Context,
  order: Row,
  what: Pick<OrderStep, 'kind' | 'cents'>,
  changes: Partial<Row> = {},
): Promise<void> {
  const by = ['admin', 'integrator'].includes(tx.actor.kind) ? tx.actor.name : undefined;
  const history = [...order.history, { ...what, by, at: tx.now.toISOString() }];
  return saveOrder(tx, order, { ...changes, history, version: order.version + 1 });
}

export function notifyOfChange(tx: Context, order: Order, change: OrderChange, cents = 0): Promise<void> {
  return kindOf(tx, order).changed(tx, order, change, cents);
}

/** The buyer's record, found or added, if the order says enough about them. */
export async function buyerOf(tx: Context, order: Order): Promise<string | null> {
  const isNamed = order.firstName && order.lastName && (order.email ?? order.phone);
  return order.personId ?? (isNamed ? personForSender(tx, order, kindOf(tx, order).scope) : null);
}

/** A buyer enters the church's people only now, so a checkout that is left unpaid adds nobody. It tells no one. */
export async function place(tx: Context, order: Order): Promise<void> {
  const heldUntil = order.paysOnline ? null : ((await kindOf(tx, order).pickupDeadline?.(tx)) ?? null);
  await step(tx, order, { kind: 'placed' }, { status: 'open', personId: await buyerOf(tx, order), heldUntil });
  await recordOrderAct(tx, order, 'placed');
}
