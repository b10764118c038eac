import { personForSender } from '#modules/identity';
import { checkoutUrl, createPayment, refreshPayment } from '#modules/payments';
import { countForm, looksLikeSpam } from '#platform/access/guest-forms.ts';
import { contactValidators, type GivenContact } from '#platform/contact.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found, UserError } from '#platform/errors.ts';
import { line, readFields, type OptionalString } from '#platform/input.ts';
import { HOLDING, Order, type OrderDelivery, type ShippingAddress } from '../entities/order.ts';
import { storeErrors } from '../errors.ts';
import { orderIdIn, orderPath } from '../order-link.ts';
import { taxPercent } from '../pricing.ts';
import { findOrder, linesOf, moneyOf } from '../queries/orders.ts';
import { cartItems } from '../queries/quote.ts';
import { storeSettings } from '../queries/settings.ts';
import { notifyBuyer, WORDS } from '../templates.ts';
import { storePurpose } from './follow-payment.ts';
import { refuseHoarding } from './hoarding.ts';
import { openOrder, orderMadeWith, requestKey } from './open-order.ts';
import { abandon, cancel, lockOrder, place, step } from './order-steps.ts';

const HOLD_MINUTES = 30;

const STATES = new Set(
  `AA AE AK AL AP AR AS AZ CA CO CT DC DE FL GA GU HI IA ID IL IN KS KY LA MA MD ME MI MN MO MP MS MT NC ND NE NH NJ NM
   NV NY OH OK OR PA PR RI SC SD TN TX UT VA VI VT WA WI WV WY`.split(/\s+/),
);

export interface CartItemInput {
  variantId: string;
  quantity: number;
}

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

async function startPayment(tx: Context, order: Order): Promise<void> {
  const { id, email, language } = order;
  const lines = [
    ...(await linesOf(tx, [id])).map(({ name, unitCents, quantity }) => ({
      name: name[language],
      cents: unitCents,
      quantity,
    })),
    { name: WORDS[language].shipping, cents: order.shippingCents },
    { name: WORDS[language].tax(taxPercent(order.taxRate)), cents: order.taxCents },
  ];
  const payment = await createPayment(tx, {
    purpose: storePurpose,
    referenceId: id,
    lines: lines.filter(({ cents }) => cents > 0),
    email,
    language,
    returnPath: orderPath(tx, id),
    cancelPath: '/store/cart',
    holdMinutes: HOLD_MINUTES,
    methods: ['card', 'bank'],
  });
  const changes = { paymentId: payment.id, heldUntil: payment.closesAt };
  await tx.db.update(Order, { id }, changes);
  Object.assign(order, changes);
}

interface OrderInput extends GivenContact {
  requestKey: string;
  items: CartItemInput[];
  delivery: OrderDelivery;
  address?: ShippingAddressInput | null;
  paysOnline: boolean;
  totalCents?: number | null;
}

export async function placeOrder(
  ctx: Context,
  input: OrderInput,
): Promise<{ order: Order; checkoutUrl: string | null }> {
  const { delivery, paysOnline, totalCents } = input;
  const { items, ...details } = readFields(input, {
    ...contactValidators(input),
    requestKey,
    items: cartItems,
    address: (given) => (delivery === 'shipping' ? shippingAddress(given) : null),
  });
  if (looksLikeSpam(input.website, [details.message])) throw storeErrors.ORDER_NOT_ACCEPTED();
  await countForm(ctx);
  const order = await inTransaction(ctx, async (tx) => {
    const known = await orderMadeWith(tx, details.requestKey);
    if (known) return known;
    const { shippingCents, allowsPayingAtPickup } = await storeSettings(tx);
    if (delivery === 'shipping' && shippingCents === null) throw storeErrors.SHIPPING_OFF('delivery');
    const accountId = tx.actor.kind === 'member' ? tx.actor.accountId : null;
    const made = await openOrder(tx, items, totalCents, { ...details, delivery, accountId, language: tx.language });
    const isFree = made.totalCents === 0;
    const isPaidNow = paysOnline && !isFree;
    if (!paysOnline && !isFree && (delivery === 'shipping' || !allowsPayingAtPickup))
      throw storeErrors.ORDER_NEEDS_PREPAYMENT('paysOnline');
    if (isPaidNow) {
      // The payment is confirmed by a job, which no longer knows who was signed in.
      if (accountId)
        await tx.db.update(Order, { id: made.id }, { personId: await personForSender(tx, made, 'admin:store') });
      await startPayment(tx, made);
      return made;
    }
    await refuseHoarding(tx, made);
    await place(tx, made);
    if (isFree) await step(tx, made, { kind: 'paid', cents: 0 }, { paidAt: tx.now, heldUntil: null });
    await notifyBuyer(tx, made, 'placed');
    return made;
  });
  // With Stripe out of reach the order still stands, and its page offers another try.
  const url = await paymentPage(ctx, order).catch((error: unknown) => {
    if (error instanceof UserError) return null;
    throw error;
  });
  return { order, checkoutUrl: url };
}

async function paymentPage(ctx: Context, { status, paymentId }: Order): Promise<string | null> {
  return status === 'checkout' && paymentId ? checkoutUrl(ctx, paymentId) : null;
}

/** Refreshes a pending payment from Stripe first, since the buyer may return before the webhook comes. */
export async function orderByLink(ctx: Context, token: string): Promise<Order | null> {
  const order = await findOrder(ctx, orderIdIn(ctx, token));
  if (!order?.paymentId || order.paidAt) return order;
  await refreshPayment(ctx, order.paymentId);
  return findOrder(ctx, order.id);
}

export async function resumePayment(ctx: Context, token: string): Promise<string> {
  const url = await paymentPage(ctx, found(await orderByLink(ctx, token)));
  if (!url) throw storeErrors.ORDER_MOVED_ON();
  return url;
}

export async function withdrawOrder(ctx: Context, token: string): Promise<Order> {
  const { id } = found(await orderByLink(ctx, token));
  return inTransaction(ctx, async (tx) => {
    const order = await lockOrder(tx, id);
    if (order.status === 'abandoned' || order.status === 'cancelled') return order;
    if (!(await mayWithdraw(tx, order))) throw storeErrors.ORDER_ALREADY_PAID();
    await (order.status === 'checkout' ? abandon(tx, order) : cancel(tx, order, 'buyer'));
    return order;
  });
}

export async function mayWithdraw(ctx: Context, order: Order): Promise<boolean> {
  return HOLDING.includes(order.status) && (order.totalCents === 0 || (await moneyOf(ctx, order)).status === 'unpaid');
}
