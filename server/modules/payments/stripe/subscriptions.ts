import type Stripe from 'stripe';
import type { Subscription, SubscriptionStatus } from '../entities/subscription.ts';
import { idOf, isRefusal } from './client.ts';

export function statusOf({ status }: Stripe.Subscription): SubscriptionStatus {
  if (status === 'canceled' || status === 'incomplete_expired') return 'stopped';
  return status === 'past_due' || status === 'unpaid' ? 'failing' : 'active';
}

async function changeAmount(
  stripe: Stripe,
  theirs: Stripe.Subscription,
  { wantedCents, interval }: Subscription,
): Promise<void> {
  const [item] = theirs.items.data;
  if (!item || wantedCents === null || wantedCents === item.price.unit_amount) return;
  // The product that Checkout made along the way is archived, and takes no new price.
  const old = await stripe.v1.products.retrieve(idOf(item.price.product) ?? '');
  const product = old.active ? old : await stripe.v1.products.create({ name: old.name });
  const price = { currency: 'usd', product: product.id, unit_amount: wantedCents, recurring: { interval } };
  await stripe.v1.subscriptions.update(theirs.id, {
    proration_behavior: 'none',
    items: [{ id: item.id, price_data: price }],
  });
}

/** Stripe's portal saves a new card on the customer, but the subscription's own card wins, so copy it there. */
async function adoptNewCard(stripe: Stripe, theirs: Stripe.Subscription): Promise<void> {
  const { customer } = theirs;
  const chosen =
    typeof customer === 'object' && !customer.deleted && idOf(customer.invoice_settings.default_payment_method);
  if (!chosen || chosen === idOf(theirs.default_payment_method)) return;
  await stripe.v1.subscriptions.update(theirs.id, { default_payment_method: chosen });
  const owed = statusOf(theirs) === 'failing' && idOf(theirs.latest_invoice);
  if (!owed) return;
  // If this card fails too, the invoice says so and Stripe tries again by its own schedule.
  await stripe.v1.invoices.pay(owed).catch((error: unknown) => {
    if (!isRefusal(stripe, error)) throw error;
  });
}

/** Makes Stripe's subscription what was asked for, and returns it as it then is. Doing so twice changes nothing. */
export async function applyPendingChanges(
  stripe: Stripe,
  stripeId: string,
  ours: Subscription,
): Promise<Stripe.Subscription> {
  const theirs = await stripe.v1.subscriptions.retrieve(stripeId, { expand: ['customer'] });
  if (statusOf(theirs) === 'stopped') return theirs;
  try {
    if (ours.isStopWanted) return await stripe.v1.subscriptions.cancel(stripeId);
    await changeAmount(stripe, theirs, ours);
    await adoptNewCard(stripe, theirs);
  } catch (error) {
    // Stripe refuses everything once it has ended, and a request and its job may both be ending it.
    const latest = isRefusal(stripe, error) && (await stripe.v1.subscriptions.retrieve(stripeId));
    if (latest && statusOf(latest) === 'stopped') return latest;
    throw error;
  }
  return stripe.v1.subscriptions.retrieve(stripeId);
}
