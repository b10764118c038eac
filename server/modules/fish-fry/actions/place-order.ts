import { Any } from 'typeorm';
import { inTurn, isPublished } from '#modules/events';
import { agreesToTexts } from '#modules/identity';
import {
  buyerFor,
  cancelOrder,
  isStanding,
  lockOrder,
  openCheckoutUrl,
  orderByToken,
  refreshOrder,
  STANDING,
  submitOrder,
  type Buyer,
  type GivenBuyer,
} from '#modules/orders';
import { paymentErrors } from '#modules/payments';
import { countForm, countFormFor, looksLikeSpam } from '#platform/access/guest-forms.ts';
import type { Contact } from '#platform/contact.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { commonErrors, found } from '#platform/errors.ts';
import { invalidatePublicCache } from '#platform/http/public-cache.ts';
import { clockTime, line, optional, readFields } from '#platform/input.ts';
import { FishFryOrder } from '../entities/order.ts';
import { fishFryErrors as errors } from '../errors.ts';
import { lockFishFry } from '../queries/fish-fry.ts';
import { offerOf, type Offer } from '../queries/offer.ts';
import { canCancel } from '../queries/orders.ts';
import { fillBasket, holdsExactly, insertBasket, wantedLines, type LineInput, type Wanted } from './basket.ts';

const MOST_ITEMS = 60;

interface Request extends Contact {
  lines: Wanted;
  pickupTime: string | null;
  requestKey: string | null;
  columns: Buyer['columns'];
}

function pickupFor({ pickups }: Offer, time: string | null, plates: number): string | null {
  if (pickups.length === 0) return null;
  const pickup = pickups.find((each) => each.time === time && !each.isPast);
  if (!pickup) throw errors.FISH_FRY_PICKUP_UNKNOWN('pickupTime');
  const left = pickup.platesLeft ?? plates;
  if (plates > left) throw errors.FISH_FRY_PICKUP_FULL('pickupTime', { left });
  return time;
}

/** A repeated request gets its first order. A changed one, as after Stripe's back button, replaces an unpaid order. */
async function earlierOrder(
  tx: Context,
  dateId: string,
  request: Request,
  paysOnline: boolean,
): Promise<FishFryOrder | undefined> {
  const { requestKey, firstName, lastName, email, phone, pickupTime, message } = request;
  if (!requestKey) return undefined;
  const particulars = Object.entries({ firstName, lastName, email, phone, pickupTime, message });
  const sent = await tx.db.findBy(FishFryOrder, { dateId, source: 'site', requestKey, status: Any(STANDING) });
  let same: FishFryOrder | undefined;
  for (const order of sent) {
    const isSame =
      order.paysOnline === (paysOnline && order.totalCents > 0) &&
      particulars.every(([name, value]) => order[name as keyof FishFryOrder] === value) &&
      (await holdsExactly(tx, order, request.lines));
    if (isSame) same = order;
    else if (order.status === 'checkout') await cancelOrder(tx, order, 'buyer');
  }
  return same;
}

interface OrderInput extends GivenBuyer {
  lines: LineInput[];
  expectedCents?: number | null;
  pickupTime?: string | null;
  paysOnline: boolean;
  requestKey?: string | null;
}

async function takeOrder(tx: Context, dateId: string, request: Request, input: OrderInput): Promise<FishFryOrder> {
  const fry = await lockFishFry(tx, dateId);
  if (!isPublished(fry.event, tx.now)) throw commonErrors.NOT_FOUND();
  const earlier = await earlierOrder(tx, dateId, request, input.paysOnline);
  if (earlier) return earlier;

  const offer = await offerOf(tx, fry);
  if (!offer.isOpen) throw errors.FISH_FRY_CLOSED();
  const basket = fillBasket(tx, offer.items, request.lines, input);
  const pickupTime = pickupFor(offer, request.pickupTime, basket.plates);
  if (input.paysOnline && !offer.takesOnline) throw paymentErrors.PAYMENTS_OFF('paysOnline');
  if (!input.paysOnline && !offer.takesCash) throw errors.FISH_FRY_ONLINE_ONLY('paysOnline');

  const { firstName, lastName, email, phone, message, requestKey } = request;
  // Counted together with the network, so that a stranger cannot lock someone's address out.
  await countFormFor(tx, email ?? phone);
  const order = await insertBasket(tx, basket, {
    ...{ dateId, pickupTime, requestKey, firstName, lastName, email, phone, message },
    source: 'site',
    paysOnline: input.paysOnline,
    wantsTexts: await agreesToTexts(tx, request),
    ...request.columns,
  });
  await submitOrder(tx, order);
  return order;
}

export async function placeOrder(
  ctx: Context,
  dateId: string,
  input: OrderInput,
): Promise<{ order: FishFryOrder; checkoutUrl: string | null }> {
  const { validators, columns, keyFor } = await buyerFor(ctx, input);
  const fields = readFields(input, {
    lines: wantedLines(MOST_ITEMS),
    pickupTime: optional(clockTime),
    requestKey: optional((given) => keyFor(line(100)(given))),
    ...validators,
  });
  const request = { ...fields, columns };
  await countForm(ctx);
  if (looksLikeSpam(input.website, [request.message])) throw errors.FISH_FRY_LOOKS_AUTOMATED();
  const order = await inTurn(dateId, () => inTransaction(ctx, (tx) => takeOrder(tx, dateId, request, input)));
  await invalidatePublicCache(ctx);
  return { order, checkoutUrl: await openCheckoutUrl(ctx, order) };
}

export async function orderByLink(ctx: Context, token: string): Promise<FishFryOrder | null> {
  return refreshOrder(ctx, await orderByToken(ctx, FishFryOrder, token));
}

export async function cancelOwnOrder(ctx: Context, token: string): Promise<void> {
  const { id } = found(await orderByToken(ctx, FishFryOrder, token));
  await inTransaction(ctx, async (tx) => {
    const order = await lockOrder(tx, FishFryOrder, id);
    if (!isStanding(order)) return;
    if (!(await canCancel(tx, order))) throw errors.FISH_FRY_TOO_LATE_TO_CANCEL();
    await cancelOrder(tx, order, 'buyer');
  });
}
