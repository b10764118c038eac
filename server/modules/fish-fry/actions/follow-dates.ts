import { Any } from 'typeorm';
import type { ChurchEvent, DatesChange } from '#modules/events';
import { cancelOrder, HOLDING, saveOrder } from '#modules/orders';
import { churchClock, hasEnded, isNear } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { FishFryOrder, nameOf } from '../entities/order.ts';
import { nearestPickup, pickupTimes } from '../pickup.ts';
import { menuOf } from '../queries/fish-fry.ts';
import { notifyBuyer } from '../templates.ts';

/** Plates that were handed over stay sold, whatever becomes of the date. */
const waitingOrders = ({ db }: Context, dateId: string): Promise<FishFryOrder[]> =>
  db.findBy(FishFryOrder, { dateId, status: Any(HOLDING) });

export async function buyerNames({ db }: Context, _: ChurchEvent, dateIds: string[]): Promise<string[]> {
  return (await db.findBy(FishFryOrder, { dateId: Any(dateIds), status: 'open' })).map(nameOf);
}

export async function followDates(tx: Context, { event, moved, cancelled }: DatesChange): Promise<void> {
  for (const date of cancelled) {
    for (const order of await waitingOrders(tx, date.id)) await cancelOrder(tx, order, 'staff');
  }
  const clock = await churchClock(tx);
  const { pickupMinutes } = await menuOf(tx, event.id);
  for (const { after: date } of moved.filter(({ after }) => !hasEnded(after, clock))) {
    const isReminded = await isNear(tx, date);
    for (const order of await waitingOrders(tx, date.id)) {
      const pickupTime = nearestPickup(order.pickupTime, pickupTimes(date, pickupMinutes));
      await saveOrder(tx, order, { pickupTime, wasMoved: true, isReminded });
      if (order.status === 'open') await notifyBuyer(tx, { event, date }, order, 'moved');
    }
  }
}
