import { auditName, eventErrors } from '#modules/events';
import { refundPayment } from '#modules/payments';
import { personName, recognisePerson } from '#modules/people';
import { audit } from '#platform/access/audit.ts';
import { ownName } from '#platform/contact.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { clockTime, emailAddress, optional, paragraphs, phoneNumber, readFields } from '#platform/input.ts';
import type { Language } from '#platform/text/locale.ts';
import type { Order } from '../entities/order.ts';
import { fishFryErrors as errors } from '../errors.ts';
import { lockFishFry, type FishFry } from '../queries/fish-fry.ts';
import { offerOf } from '../queries/offer.ts';
import { changeOrder, fillBasket, insertOrder, wantedLines, type BasketInput } from './basket.ts';
import { callOff, lockOrder } from './cancel.ts';
import { confirmOrder } from './confirm.ts';

const MOST_ITEMS = 999;

function auditOrder(tx: Context, { event, date }: FishFry, { number }: Order, details = {}): Promise<void> {
  return audit(tx, auditName(event), { day: date.day, order: number, ...details });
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
export function addOrder(ctx: Context, dateId: string, input: OfficeOrderInput): Promise<Order> {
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
    const { email, phone, language } = buyer;
    const order = await insertOrder(tx, {
      ...basket,
      ...{ dateId, email, phone, language, message },
      name: personName(buyer),
      source: 'office',
      status: 'confirmed',
      pickupTime: pickup?.time ?? null,
      personId: email || phone ? (await recognisePerson(tx, buyer)).id : null,
      cashPaidAt: input.isCashPaid ? tx.now : null,
    });
    await confirmOrder(tx, fry, order);
    await auditOrder(tx, fry, order, { cents: order.totalCents, isCashPaid: input.isCashPaid });
    return order;
  });
}

interface OrderMarksInput {
  isCashPaid?: boolean | null;
  isPickedUp?: boolean | null;
}

export function markOrder(ctx: Context, id: string, { isCashPaid, isPickedUp }: OrderMarksInput): Promise<Order> {
  return inTransaction(ctx, async (tx) => {
    const { fry, order } = await lockOrder(tx, id);
    const stamp = (isSet: boolean | null | undefined, before: Date | null): Date | null => {
      if (isSet && !before && order.status !== 'confirmed')
        throw errors.FISH_FRY_NOT_CONFIRMED(undefined, { number: order.number });
      return (isSet ?? before) ? (before ?? tx.now) : null;
    };
    if (isCashPaid && order.paymentId) throw errors.FISH_FRY_NOT_CASH('isCashPaid');
    const marks = { cashPaidAt: stamp(isCashPaid, order.cashPaidAt), pickedUpAt: stamp(isPickedUp, order.pickedUpAt) };
    await auditOrder(tx, fry, order, { isCashPaid: marks.cashPaidAt !== null, isPickedUp: marks.pickedUpAt !== null });
    return changeOrder(tx, order, marks);
  });
}

export function cancelOrder(ctx: Context, id: string): Promise<Order> {
  return inTransaction(ctx, async (tx) => {
    const { fry, order } = await lockOrder(tx, id);
    await auditOrder(tx, fry, order, { cents: order.totalCents });
    return callOff(tx, fry, order);
  });
}

export function refundOrder(ctx: Context, id: string, cents: number): Promise<Order> {
  return inTransaction(ctx, async (tx) => {
    const { fry, order } = await lockOrder(tx, id);
    await refundPayment(tx, found(order.paymentId), cents);
    await auditOrder(tx, fry, order, { cents });
    return order;
  });
}
