import { Any } from 'typeorm';
import { idInSentLink, linkToken } from '#platform/access/link-tokens.ts';
import type { Context } from '#platform/context.ts';
import { defineLoader, type Loader } from '#platform/database/loaders.ts';
import { Order, type OrderLine } from '../entities/order.ts';
import { kindOf, orderKinds, type OrderClass } from '../kinds.ts';

export const orderToken = (ctx: Context, order: Order): string =>
  linkToken(ctx, kindOf(ctx, order).link.purpose, order.id);

/** The buyer's own page, which opens with no sign-in. */
export const orderPath = (ctx: Context, order: Order): string =>
  `${kindOf(ctx, order).link.page}#token=${orderToken(ctx, order)}`;

export async function orderByToken<Row extends Order>(
  ctx: Context,
  entity: OrderClass<Row>,
  token: string,
): Promise<Row | null> {
  const id = idInSentLink(ctx, kindOf(ctx, entity).link.purpose, token);
  return id ? ((await ctx.db.findOneBy<Order>(entity, { id })) as Row | null) : null;
}

export async function anyOrderByToken(ctx: Context, token: string): Promise<Order | null> {
  const id = orderKinds(ctx)
    .map(({ link }) => idInSentLink(ctx, link.purpose, token))
    .find(Boolean);
  return id ? ctx.db.findOneBy(Order, { id }) : null;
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
    const lines = new Map(ids.map((id): [string, Line[]] => [id, []]));
    for (const line of await linesOf(ctx, entity, ids)) lines.get(line.orderId)?.push(line);
    return ids.map((id) => lines.get(id) ?? []);
  });
}
