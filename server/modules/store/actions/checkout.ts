import {
  buyerFor,
  cancelOrder,
  HOLDING,
  lockOrder,
  openCheckoutUrl,
  orderByToken,
  orderErrors,
  payOnline,
  refreshOrder,
  submitOrder,
  type GivenBuyer,
} from '#modules/orders';
import { countForm, looksLikeSpam } from '#platform/access/guest-forms.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { line, readFields, type OptionalString } from '#platform/input.ts';
import { StoreOrder, type OrderDelivery, type ShippingAddress } from '../entities/order.ts';
import { storeErrors } from '../errors.ts';
import { moneyOf } from '../queries/orders.ts';
import { cartItems, type CartItem } from '../queries/quote.ts';
import { mayPayAtPickup, storeSettings } from '../queries/settings.ts';
import { openOrder, orderMadeWith, requestKey } from './open-order.ts';

const STATES = new Set(
  `AA AE AK AL AP AR AS AZ CA CO CT DC DE FL GA GU HI IA ID IL IN KS KY LA MA MD ME MI MN MO MP MS MT NC ND NE NH NJ NM
   NV NY OH OK OR PA PR RI SC SD TN TX UT VA VI VT WA WI WV WY`.split(/\s+/),
);

function state(given: OptionalString): string {
  const code = line(40)(given)
    .toUpperCase()
    .replace(/[.\s]/g, '')
    .replace(/^CALIF(ORNIA)?$/, 'CA');
  if (!STATES.has(code)) throw storeErrors.INVALID_SHIPPING_STATE();
  return code;
}

function zipCode(given: OptionalString): string {
  const [, zip, plusFour] = /^(\d{5})(?:[- ]?(\d{4}))?$/.exec(line(20)(given)) ?? [];
  if (!zip) throw storeErrors.INVALID_SHIPPING_ZIP();
  return plusFour ? `${zip}-${plusFour}` : zip;
}

interface ShippingAddressInput {
  street: string;
  city: string;
  region: string;
  postalCode: string;
}

function shippingAddress(given?: ShippingAddressInput | null): ShippingAddress {
  return readFields(given ?? ({} as ShippingAddressInput), {
    street: line(120),
    city: line(60),
    region: state,
    postalCode: zipCode,
  });
}

interface OrderInput extends GivenBuyer {
  requestKey: string;
  items: CartItem[];
  delivery: OrderDelivery;
  address?: ShippingAddressInput | null;
  paysOnline: boolean;
  totalCents?: number | null;
}

export async function placeOrder(
  ctx: Context,
  input: OrderInput,
): Promise<{ order: StoreOrder; checkoutUrl: string | null }> {
  const { delivery, paysOnline, totalCents } = input;
  const { validators, columns, keyFor } = await buyerFor(ctx, input);
  const { items, ...details } = readFields(input, {
    ...validators,
    requestKey: (given: OptionalString) => keyFor(requestKey(given)),
    items: cartItems,
    address: (given) => (delivery === 'shipping' ? shippingAddress(given) : null),
  });
  if (looksLikeSpam(input.website, [details.message])) throw storeErrors.ORDER_NOT_ACCEPTED();
  await countForm(ctx);
  const order = await inTransaction(ctx, async (tx) => {
    const known = await orderMadeWith(tx, details.requestKey);
    if (known) return known;
    if (delivery === 'shipping' && (await storeSettings(tx)).shippingCents === null)
      throw storeErrors.SHIPPING_OFF('delivery');
    const made = await openOrder(tx, items, totalCents, { ...details, delivery, paysOnline, ...columns });
    if (!paysOnline && made.totalCents > 0 && !(await mayPayAtPickup(tx, made)))
      throw orderErrors.ORDER_NEEDS_PREPAYMENT('paysOnline');
    await submitOrder(tx, made);
    return made;
  });
  return { order, checkoutUrl: await openCheckoutUrl(ctx, order) };
}

export async function orderByLink(ctx: Context, token: string): Promise<StoreOrder | null> {
  return refreshOrder(ctx, await orderByToken(ctx, StoreOrder, token));
}

export async function resumePayment(ctx: Context, token: string): Promise<string> {
  const order = found(await orderByLink(ctx, token));
  const url = order.status === 'checkout' && (await payOnline(ctx, order));
  if (!url) throw orderErrors.ORDER_MOVED_ON();
  return url;
}

export async function withdrawOrder(ctx: Context, token: string): Promise<StoreOrder> {
  const { id } = found(await orderByLink(ctx, token));
  return inTransaction(ctx, async (tx) => {
    const order = await lockOrder(tx, StoreOrder, id);
    if (order.status === 'abandoned' || order.status === 'cancelled') return order;
    if (!(await mayWithdraw(tx, order))) throw storeErrors.ORDER_ALREADY_PAID();
    await cancelOrder(tx, order, 'buyer');
    return order;
  });
}

export async function mayWithdraw(ctx: Context, order: StoreOrder): Promise<boolean> {
  return HOLDING.includes(order.status) && (order.totalCents === 0 || (await moneyOf(ctx, order)).status === 'unpaid');
}
