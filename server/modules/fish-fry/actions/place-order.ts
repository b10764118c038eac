import { In } from 'typeorm';
import { inTurn, isPublished } from '#modules/events';
import { agreesToTexts, personForSender } from '#modules/identity';
import { checkoutUrl, createPayment, paymentErrors } from '#modules/payments';
import { personName } from '#modules/people';
import { countForm, countFormFor, looksLikeSpam } from '#platform/access/guest-forms.ts';
import { contactValidators, type Contact, type GivenContact } from '#platform/contact.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { commonErrors } from '#platform/errors.ts';
import { invalidatePublicCache } from '#platform/http/public-cache.ts';
import { clockTime, line, optional, readFields } from '#platform/input.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { Order } from '../entities/order.ts';
import { fishFryErrors as errors } from '../errors.ts';
import { lockFishFry, type FishFry } from '../queries/fish-fry.ts';
import { offerOf, type Offer } from '../queries/offer.ts';
import { orderPath } from '../queries/orders.ts';
import {
  changeOrder,
  fillBasket,
  holdsExactly,
  insertOrder,
  wantedLines,
  type LineInput,
  type Wanted,
} from './basket.ts';
import { callOff, lockOrder } from './cancel.ts';
import { confirmOrder } from './confirm.ts';
import { platePayments } from './payment.ts';

const MOST_ITEMS = 60;

interface Request extends Contact {
  lines: Wanted;
  pickupTime: string | null;
  requestKey: string | null;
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
  fry: FishFry,
  request: Request,
  paysOnline: boolean,
): Promise<Order | undefined> {
  const { requestKey, email, phone, pickupTime, message } = request;
  if (!requestKey) return undefined;
  const sent = await tx.db.findBy(Order, {
    dateId: fry.date.id,
    source: 'site',
    requestKey,
    status: In(['held', 'confirmed']),
  });
  const particulars = Object.entries({ name: personName(request), email, phone, pickupTime, message });
  const same = sent.find(
    (order) =>
      holdsExactly(order, request.lines) &&
      Boolean(order.paymentId) === (paysOnline && order.totalCents > 0) &&
      particulars.every(([name, value]) => order[name as keyof Order] === value),
  );
  for (const order of sent) if (order !== same && order.status === 'held') await callOff(tx, fry, order);
  return same;
}

async function startPayment(tx: Context, order: Order): Promise<Order> {
  const { email, language } = order;
  const { id: paymentId } = await createPayment(tx, {
    purpose: platePayments,
    referenceId: order.id,
    lines: order.lines.map(({ name, priceCents, quantity }) => ({
      name: inLanguage(name, language),
      cents: priceCents,
      quantity,
    })),
    email,
    language,
    returnPath: orderPath(tx, order),
    cancelPath: orderPath(tx, order),
  });
  return changeOrder(tx, order, { paymentId });
}

interface OrderInput extends GivenContact {
  lines: LineInput[];
  expectedCents?: number | null;
  pickupTime?: string | null;
  paysOnline: boolean;
  requestKey?: string | null;
}

async function takeOrder(tx: Context, dateId: string, request: Request, input: OrderInput): Promise<Order> {
  const fry = await lockFishFry(tx, dateId);
  if (!isPublished(fry.event, tx.now)) throw commonErrors.NOT_FOUND();
  const earlier = await earlierOrder(tx, fry, request, input.paysOnline);
  if (earlier) return earlier;

  const offer = await offerOf(tx, fry);
  if (!offer.isOpen) throw errors.FISH_FRY_CLOSED();
  const basket = fillBasket(tx, offer.items, request.lines, input);
  const pickupTime = pickupFor(offer, request.pickupTime, basket.plates);
  if (input.paysOnline && !offer.takesOnline) throw paymentErrors.PAYMENTS_OFF('paysOnline');
  if (!input.paysOnline && !offer.takesCash) throw errors.FISH_FRY_ONLINE_ONLY('paysOnline');

  const { email, phone, message, requestKey } = request;
  const wantsTexts = await agreesToTexts(tx, request);
  // Counted together with the network, so that a stranger cannot lock someone's address out.
  await countFormFor(tx, email ?? phone);
  const isHeld = input.paysOnline && basket.totalCents > 0;
  const order = await insertOrder(tx, {
    ...basket,
    ...{ dateId, pickupTime, requestKey, email, phone, wantsTexts, message },
    name: personName(request),
    source: 'site',
    status: isHeld ? 'held' : 'confirmed',
    personId: await personForSender(tx, { ...request, language: tx.language }, 'admin:events'),
    accountId: tx.actor.kind === 'member' ? tx.actor.accountId : null,
  });
  if (isHeld) return startPayment(tx, order);
  await confirmOrder(tx, fry, order);
  return order;
}

export async function placeOrder(
  ctx: Context,
  dateId: string,
  input: OrderInput,
): Promise<{ order: Order; checkoutUrl: string | null }> {
  const request = readFields(input, {
    lines: wantedLines(MOST_ITEMS),
    pickupTime: optional(clockTime),
    requestKey: optional(line(100)),
    ...contactValidators(input),
  });
  await countForm(ctx);
  if (looksLikeSpam(input.website, [request.message])) throw errors.FISH_FRY_LOOKS_AUTOMATED();
  const order = await inTurn(dateId, () => inTransaction(ctx, (tx) => takeOrder(tx, dateId, request, input)));
  try {
    return { order, checkoutUrl: order.paymentId && (await checkoutUrl(ctx, order.paymentId)) };
  } catch (error) {
    // The buyer has no link to an order whose checkout never opened, so it must not hold plates.
    await inTransaction(ctx, async (tx) => {
      const held = await lockOrder(tx, order.id);
      if (held.order.status === 'held') await callOff(tx, held.fry, held.order);
    });
    throw error;
  } finally {
    await invalidatePublicCache(ctx);
  }
}
