import { Any } from 'typeorm';
import { callerToken, rowByToken } from '#modules/family';
import { linkToken } from '#platform/access/link-tokens.ts';
import type { Context } from '#platform/context.ts';
import { defineLoader, type Loader } from '#platform/database/loaders.ts';
import { Order, type OrderLine } from '../entities/order.ts';
import { kindOf, orderKinds, type OrderClass } from '../kinds.ts';

/** For whoever is asking, who may be the buyer's relative. */
export const orderToken = (ctx: Context, order: Order): string =>
  callerToken(ctx, kindOf(ctx, order).link.purpose, order);

export const callerPath = (ctx: Context, order: Order): string =>
  `${kindOf(ctx, order).link.page}#token=${orderToken(ctx, order)}`;

/** The buyer's own page, which opens with no sign-in. It is for messages to the buyer. */
export function orderPath(ctx: Context, order: Order): string {
  const { page, purpose } = kindOf(ctx, order).link;
  return `${page}#token=${linkToken(ctx, purpose, order.id)}`;
}

export function orderByToken<Row extends Order>(
  ctx: Context,
  entity: OrderClass<Row>,
  token: string,
): Promise<Row | null> {
  const find = (id: string): Promise<Row | null> => ctx.db.findOneBy<Order>(entity, { id }) as Promise<Row | null>;
  return rowByToken(ctx, [kindOf(ctx, entity).link.purpose], token, find);
}

export function anyOrderByToken(ctx: Context, token: string): Promise<Order | null> {
  const purposes = orderKinds(ctx).map(({ link }) => link.purpose);
  return rowByToken(ctx, purposes, token, (id) => ctx.db.findOneBy(Order, { id }));
}

export async function linesOf<Line extends OrderLine>(
  { db }: Context,
  entity: new () => Line,
  orderIds: readonly string[],
): Promise<Line[]> {
  return (await db.find<OrderLine>(entity, {
    where: { orderId: Any(orderIds) },
    order: { position: 'ASC' },
  })) as Line[];
}

export function linesLoader<Line extends OrderLine>(entity: new () => Line): Loader<Line[]> {
  return defineLoader(async (ctx, ids) => {
    const lines = Map.groupBy(await linesOf(ctx, entity, ids), ({ orderId }) => orderId);
    return ids.map((id) => lines.get(id) ?? []);
  });
}
