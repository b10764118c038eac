import { Any, IsNull } from 'typeorm';
import type { ChurchEvent, DatesChange } from '#modules/events';
import { churchClock, hasEnded, isNear } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { Order } from '../entities/order.ts';
import { nearestPickup, pickupTimes } from '../pickup.ts';
import { menuOf } from '../queries/fish-fry.ts';
import { standingOrders } from '../queries/offer.ts';
import { notifyBuyer } from '../templates.ts';
import { changeOrder } from './basket.ts';
import { callOff } from './cancel.ts';

/** Plates that were handed over stay sold, whatever becomes of the date. */
async function waitingOrders(tx: Context, dateId: string): Promise<Order[]> {
  return (await standingOrders(tx, dateId)).filter(({ pickedUpAt }) => !pickedUpAt);
}

export async function buyerNames({ db }: Context, _: ChurchEvent, dateIds: string[]): Promise<string[]> {
  const orders = await db.findBy(Order, { dateId: Any(dateIds), status: 'confirmed', pickedUpAt: IsNull() });
  return orders.map(({ name }) => name);
}

export async function followDates(tx: Context, { event, moved, cancelled }: DatesChange): Promise<void> {
  for (const date of cancelled) {
    for (const order of await waitingOrders(tx, date.id)) await callOff(tx, { event, date }, order, 'calledOff');
  }
  const clock = await churchClock(tx);
  const { pickupMinutes } = await menuOf(tx, event.id);
  for (const { after: date } of moved.filter(({ after }) => !hasEnded(after, clock))) {
    const isReminded = await isNear(tx, date);
    for (const before of await waitingOrders(tx, date.id)) {
      const pickupTime = nearestPickup(before.pickupTime, pickupTimes(date, pickupMinutes));
      const order = await changeOrder(tx, before, { pickupTime, wasMoved: true, isReminded });
      if (order.status === 'confirmed') await notifyBuyer(tx, { event, date }, order, 'moved');
    }
  }
}
