import { churchClock, hasEnded, type DatesChange } from '#modules/events';
import type { Context } from '#platform/context.ts';
import type { Order } from '../entities/order.ts';
import { nearestPickup, pickupTimes } from '../pickup.ts';
import { menuOf } from '../queries/fish-fry.ts';
import { standingOrders } from '../queries/offer.ts';
import { notifyBuyer } from '../templates.ts';
import { changeOrder } from './basket.ts';
import { callOff } from './cancel.ts';
import { planReminder } from './confirm.ts';

/** Plates that were handed over stay sold, whatever becomes of the date. */
async function waitingOrders(tx: Context, dateId: string): Promise<Order[]> {
  return (await standingOrders(tx, dateId)).filter(({ pickedUpAt }) => !pickedUpAt);
}

export async function followDates(tx: Context, { event, moved, cancelled }: DatesChange): Promise<void> {
  for (const date of cancelled) {
    for (const order of await waitingOrders(tx, date.id)) await callOff(tx, { event, date }, order, 'calledOff');
  }
  const clock = await churchClock(tx);
  const { pickupMinutes } = await menuOf(tx, event.id);
  for (const { after: date } of moved.filter(({ after }) => !hasEnded(after, clock))) {
    const orders = await waitingOrders(tx, date.id);
    for (const before of orders) {
      const pickupTime = nearestPickup(before.pickupTime, pickupTimes(date, pickupMinutes));
      const order = await changeOrder(tx, before, { pickupTime, wasMoved: true, isReminded: false });
      if (order.status === 'confirmed') await notifyBuyer(tx, { event, date }, order, 'moved');
    }
    if (orders.length > 0) await planReminder(tx, date);
  }
}
