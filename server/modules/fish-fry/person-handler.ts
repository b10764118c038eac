import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import { personRows, type PersonHandler } from '#platform/person-handler.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { Order } from './entities/order.ts';

const TIMELINE_LENGTH = 50;

async function ordersOf(ctx: Context, where: { personId: string } | { accountId: string }): Promise<object[]> {
  const orders = await ctx.db.find(Order, { where, order: { createdAt: 'ASC' } });
  return orders.map(({ createdAt, status, name, email, phone, message, totalCents, lines }) => ({
    ...{ createdAt, status, name, email, phone, message, totalCents },
    items: lines.map((line) => `${line.quantity} × ${inLanguage(line.name, ctx.language)}`),
  }));
}

export async function accountOrders(ctx: Context, accountId: string): Promise<Record<string, unknown>> {
  return { fishFryOrdersPlacedSignedIn: await ordersOf(ctx, { accountId }) };
}

export const orderHandler: PersonHandler = {
  ...personRows('fish_fry_order', { scope: 'admin:events', exported: [] }),
  export: async (ctx, personId) => ({ fishFryOrders: await ordersOf(ctx, { personId }) }),
  /** The order stays without its buyer, so that the takings still add up. */
  async erase({ db }, personId) {
    await db.update(
      Order,
      { personId },
      { personId: null, accountId: null, name: '', email: null, phone: null, message: null },
    );
  },
  async timeline(ctx, personId) {
    if (!can(ctx.actor, 'admin:events')) return [];
    const orders = await ctx.db.find(Order, {
      where: { personId, status: 'confirmed' },
      order: { createdAt: 'DESC' },
      take: TIMELINE_LENGTH,
    });
    return orders.map(({ id, createdAt, totalCents, dateId }) => ({
      id,
      at: createdAt,
      title: { en: 'Fish fry order', es: 'Pedido de pescado frito' },
      detail: formatDollars(totalCents),
      adminPath: `/admin/fish-fry-archive/${dateId}`,
    }));
  },
};
