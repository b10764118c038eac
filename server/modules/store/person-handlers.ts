import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import { personRows, type PersonHandler } from '#platform/person-handler.ts';
import { Order } from './entities/order.ts';
import { loadLines } from './queries/orders.ts';

/** The amounts outlive an erasure, as sales-tax records, without anything that names the buyer. */
export const orderPersonHandler: PersonHandler = {
  ...personRows('store_order', { scope: 'admin:store', exported: ['number', 'created_at', 'status', 'total_cents'] }),
  async erase({ db }, personId) {
    const nameless = {
      firstName: '',
      lastName: '',
      email: null,
      phone: null,
      address: null,
      message: null,
      tracking: null,
    };
    await db.update(Order, { personId }, { ...nameless, personId: null, accountId: null });
  },
  async timeline({ db, actor }, personId) {
    if (!can(actor, 'admin:store')) return [];
    const orders = await db.find(Order, { where: { personId }, order: { createdAt: 'DESC' }, take: 50 });
    return orders
      .filter(({ status }) => status !== 'checkout' && status !== 'abandoned')
      .map(({ id, createdAt, number, totalCents }) => ({
        id,
        at: createdAt,
        title: { en: `Store order #${number}`, es: `Pedido n.º ${number} de la tienda` },
        detail: formatDollars(totalCents),
        adminPath: `/admin/store/orders/${id}`,
      }));
  },
};

export async function ordersOfAccount(ctx: Context, accountId: string): Promise<Record<string, unknown>> {
  const orders = await ctx.db.find(Order, { where: { accountId }, order: { createdAt: 'ASC' } });
  const describe = async (order: Order): Promise<object> => {
    const {
      number,
      createdAt,
      status,
      firstName,
      lastName,
      email,
      phone,
      address,
      message,
      totalCents,
      refundedCents,
    } = order;
    const items = (await loadLines(ctx, order.id)).map(({ name, quantity, unitCents }) => ({
      name: name[order.language],
      quantity,
      unitCents,
    }));
    return {
      number,
      createdAt,
      status,
      firstName,
      lastName,
      email,
      phone,
      address,
      message,
      items,
      totalCents,
      refundedCents,
    };
  };
  return { orders: await Promise.all(orders.map(describe)) };
}
