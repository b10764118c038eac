import { churchDetails } from '#modules/church';
import { buyerRecords, isStanding, linesOf, type OrderKind } from '#modules/orders';
import { signedUp } from '#modules/people';
import { endOf, startOf } from '#modules/scheduling';
import { invalidatePublicCache } from '#platform/http/public-cache.ts';
import { FishFryLine, FishFryOrder } from './entities/order.ts';
import { lockFishFry, menuOf } from './queries/fish-fry.ts';
import { offerOf, waysToPay } from './queries/offer.ts';
import { fishFryOf } from './queries/orders.ts';
import { notifyBuyer } from './templates.ts';

const ordersPath = ({ dateId }: FishFryOrder): string => `/admin/fish-fry-archive/${dateId}`;

export const fishFryOrders: OrderKind<FishFryOrder> = {
  type: 'fishFry',
  entity: FishFryOrder,
  lineEntity: FishFryLine,
  scope: 'admin:events',
  link: { page: '/fish-fry/order', purpose: 'fish-fry-order' },
  holdLimits: { usual: 8, inPerson: 120, online: 60 },
  title: () => ({ en: 'Fish fry order', es: 'Pedido de pescado frito' }),
  adminPath: ordersPath,
  lock: (tx, { dateId }) => lockFishFry(tx, dateId),
  release: (tx) => invalidatePublicCache(tx),

  async waysToPay(ctx, order) {
    const { takesOnline, takesCash } = waysToPay(ctx, await menuOf(ctx, (await fishFryOf(ctx, order)).event.id));
    return { online: takesOnline, inPerson: takesCash };
  },

  async reclaim(tx, { id, dateId, pickupTime, plates }) {
    const fry = await lockFishFry(tx, dateId);
    if (fry.date.cancelledAt || endOf(fry.date, (await churchDetails(tx)).timeZone) <= tx.now) return false;
    const { items, pickups } = await offerOf(tx, fry);
    const pickup = pickups.find(({ time }) => time === pickupTime);
    const isThere = ({ itemId, quantity }: FishFryLine): boolean =>
      items.some((item) => item.id === itemId && (item.left ?? quantity) >= quantity);
    const hasTime = pickup ? (pickup.platesLeft ?? plates) >= plates : pickups.length === 0;
    await invalidatePublicCache(tx);
    return hasTime && (await linesOf(tx, FishFryLine, [id])).every(isThere);
  },

  async changed(tx, order, change, cents) {
    // The date may have been cancelled in this very transaction, which only a fresh read shows.
    const fry = await (change === 'cancelled' ? lockFishFry(tx, order.dateId) : fishFryOf(tx, order));
    if (change === 'refunded' && isStanding(order)) await notifyBuyer(tx, fry, order, 'refunded', cents);
    if (change === 'cancelled' || change === 'paidTooLate')
      await notifyBuyer(tx, fry, order, fry.date.cancelledAt ? 'calledOff' : 'cancelled');
    if (change !== 'placed') return;
    await notifyBuyer(tx, fry, order, 'confirmed');
    if (order.source !== 'site' || !order.personId) return;
    await signedUp.publish(tx, {
      kind: 'event',
      personId: order.personId,
      key: order.id,
      subject: fry.event.title,
      startsAt: startOf(fry.date, (await churchDetails(tx)).timeZone).toISOString(),
      rosterPath: ordersPath(order),
    });
  },
};

export const fishFryBuyers = buyerRecords(fishFryOrders, {
  sections: { person: 'fishFryOrders', account: 'fishFryOrdersPlacedSignedIn' },
});
