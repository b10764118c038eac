import { eventErrors } from '#modules/events';
import {
  notifyOfChange,
  cancelOrder,
  handOver,
  isStanding,
  lockOrder,
  place,
  readBalance,
  refundOrder,
  saveOrder,
  settleInPerson,
} from '#modules/orders';
import { recognisePerson } from '#modules/people';
import { audit } from '#platform/access/audit.ts';
import { ownName } from '#platform/contact.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { commonErrors } from '#platform/errors.ts';
import { clockTime, emailAddress, optional, paragraphs, phoneNumber, readFields } from '#platform/input.ts';
import type { Language } from '#platform/text/locale.ts';
import { FishFryOrder, stageOf } from '../entities/order.ts';
import { fishFryErrors as errors } from '../errors.ts';
import { lockFishFry, type FishFry } from '../queries/fish-fry.ts';
import { offerOf } from '../queries/offer.ts';
import { fishFryOf } from '../queries/orders.ts';
import { fillBasket, insertBasket, wantedLines, type BasketInput } from './basket.ts';

const MOST_ITEMS = 999;

function auditOrder(tx: Context, { event, date }: FishFry, { number }: FishFryOrder, details = {}): Promise<void> {
  return audit(tx, event.title, { day: date.day, order: number, ...details });
}

interface OfficeOrderInput extends BasketInput {
  pickupTime?: string | null;
  firstName: string;
  lastName?: string | null;
  email?: string | null;
  phone?: string | null;
  language?: Language | null;
  message?: string | null;
  isCashPaid: boolean;
}

/** The office may pass the deadline and fill a pickup time over its limit, but cannot sell what is not there. */
export function addOrder(ctx: Context, dateId: string, input: OfficeOrderInput): Promise<FishFryOrder> {
  const { lines, pickupTime, message, ...buyer } = readFields(input, {
    lines: wantedLines(MOST_ITEMS),
    pickupTime: optional(clockTime),
    firstName: ownName,
    lastName: (given) => optional(ownName)(given) ?? '',
    email: optional(emailAddress),
    phone: optional(phoneNumber),
    language: (given) => given ?? ctx.language,
    message: optional(paragraphs(2000)),
  });
  return inTransaction(ctx, async (tx) => {
    const fry = await lockFishFry(tx, dateId);
    if (fry.date.cancelledAt) throw eventErrors.DATE_IS_CANCELLED();
    const { items, pickups } = await offerOf(tx, fry);
    const basket = fillBasket(tx, items, lines, input);
    const pickup = pickups.find(({ time }) => time === pickupTime);
    if (!pickup && pickups.length > 0) throw errors.FISH_FRY_PICKUP_UNKNOWN('pickupTime');
    const order = await insertBasket(tx, basket, {
      ...{ ...buyer, dateId, message },
      source: 'office',
      pickupTime: pickup?.time ?? null,
      personId: buyer.email || buyer.phone ? (await recognisePerson(tx, buyer)).id : null,
    });
    await place(tx, order);
    if (input.isCashPaid) await settleInPerson(tx, order, 'cash');
    await notifyOfChange(tx, order, 'placed');
    await auditOrder(tx, fry, order, { cents: order.totalCents, isCashPaid: input.isCashPaid });
    return order;
  });
}

interface OrderMarksInput {
  isCashPaid?: boolean | null;
  isPickedUp?: boolean | null;
}

/** `work` returns what the audit log says about the change. */
function change(
  ctx: Context,
  id: string,
  work: (tx: Context, order: FishFryOrder) => Promise<object>,
): Promise<FishFryOrder> {
  return inTransaction(ctx, async (tx) => {
    const order = await lockOrder(tx, FishFryOrder, id);
    const details = await work(tx, order);
    await auditOrder(tx, await fishFryOf(tx, order), order, details);
    return order;
  });
}

export function markOrder(ctx: Context, id: string, marks: OrderMarksInput): Promise<FishFryOrder> {
  return change(ctx, id, async (tx, order) => {
    const [wasCashPaid, wasPickedUp] = [order.tender !== null, order.pickedUpAt !== null];
    const [isCashPaid, isPickedUp] = [marks.isCashPaid ?? wasCashPaid, marks.isPickedUp ?? wasPickedUp];
    const [takesCash, handsOver] = [isCashPaid && !wasCashPaid, isPickedUp && !wasPickedUp];
    if (takesCash && order.paysOnline) throw errors.FISH_FRY_NOT_CASH('isCashPaid');
    if ((takesCash || handsOver) && stageOf(order) !== 'confirmed')
      throw errors.FISH_FRY_NOT_CONFIRMED(undefined, { number: order.number });
    if (isCashPaid !== wasCashPaid) await settleInPerson(tx, order, isCashPaid ? 'cash' : null);
    if (handsOver) await handOver(tx, order, { pickedUpAt: tx.now });
    if (wasPickedUp && !isPickedUp)
      await saveOrder(tx, order, { pickedUpAt: null, status: isStanding(order) ? 'open' : order.status });
    return { isCashPaid, isPickedUp };
  });
}

export function cancelAsStaff(ctx: Context, id: string): Promise<FishFryOrder> {
  return change(ctx, id, async (tx, order) => {
    if (isStanding(order)) await cancelOrder(tx, order, 'staff');
    return { cents: order.totalCents };
  });
}

/** Cash is given back whole, by taking its mark off. */
export function refundCard(ctx: Context, id: string, cents: number): Promise<FishFryOrder> {
  return change(ctx, id, async (tx, order) => {
    if (!order.paysOnline && (await readBalance(tx, order)).onlineCents === 0) throw commonErrors.NOT_FOUND();
    await refundOrder(tx, order, cents);
    return { cents };
  });
}
