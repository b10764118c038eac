import { buyerRecords, cancelOrder, handBack, HOLDING, linesOf, readBalance, type OrderKind } from '#modules/orders';
import { canPayOnline } from '#modules/payments';
import { returnStock, takeStock } from './actions/stock.ts';
import { StoreLine, StoreOrder } from './entities/order.ts';
import { taxPercent } from './pricing.ts';
import { mayPayAtPickup, pickupDeadline } from './queries/settings.ts';
import { notifyBuyer, WORDS } from './templates.ts';

export const storeOrders: OrderKind<StoreOrder> = {
  type: 'store',
  entity: StoreOrder,
  lineEntity: StoreLine,
  scope: 'admin:store',
  link: { page: '/store/order', purpose: 'store-order' },
  holdLimits: { usual: 2, inPerson: 12, online: 60 },
  title: ({ number }) => ({ en: `Store order #${number}`, es: `Pedido n.º ${number} de la tienda` }),
  adminPath: ({ id }) => `/admin/store/orders/${id}`,
  pickupDeadline,
  waysToPay: async (ctx, order) => ({ online: canPayOnline(ctx), inPerson: await mayPayAtPickup(ctx, order) }),

  checkout(_, { language, shippingCents, taxRate, taxCents }, items) {
    const lines = [
      ...items,
      { name: WORDS[language].shipping, cents: shippingCents },
      { name: WORDS[language].tax(taxPercent(taxRate)), cents: taxCents },
    ].filter(({ cents }) => cents > 0);
    return Promise.resolve({ lines, methods: ['card', 'bank'], cancelPath: '/store/cart' });
  },

  async release(tx, { id }) {
    const lines = await linesOf(tx, StoreLine, [id]);
    await returnStock(
      tx,
      lines.map(({ variantId, quantity, restocked }) => ({ variantId, quantity: quantity - restocked })),
    );
  },

  reclaim: async (tx, { id }) => takeStock(tx, await linesOf(tx, StoreLine, [id])),

  async changed(tx, order, change, cents) {
    if (change === 'abandoned' || change === 'overpaid') return;
    if (change === 'placed' || change === 'paid') return notifyBuyer(tx, order, change);
    if (change === 'paidTooLate') return notifyBuyer(tx, order, 'cancelled');
    const { onlineCents, inPersonCents, refundingCents, disputedCents } = await readBalance(tx, order);
    // Whoever cancels an order that was paid in person gives the money back.
    if (change === 'cancelled' && inPersonCents > 0) await handBack(tx, order, inPersonCents);
    // A whole refund of what has not gone out is a cancellation, wherever it was made.
    const isAllBack = onlineCents + inPersonCents + refundingCents + disputedCents === 0;
    if (isAllBack && HOLDING.includes(order.status)) await cancelOrder(tx, order, 'refunded');
    else await notifyBuyer(tx, order, change, cents);
  },
};

export const storeBuyers = buyerRecords(storeOrders, {
  sections: { person: 'storeOrder', account: 'orders' },
  personal: ['address', 'tracking'],
});
