import type Stripe from 'stripe';
import { inTransaction, type Context } from '#platform/context.ts';
import { defineEvent } from '#platform/jobs/jobs.ts';
import { differs, untilSaved } from '../changes.ts';
import { Payment } from '../entities/payment.ts';
import { Subscription } from '../entities/subscription.ts';
import { fromUnix, idOf, stripeOf } from '../stripe/client.ts';
import { applyPendingChanges, statusOf } from '../stripe/subscriptions.ts';
import { syncPayment } from './sync-payment.ts';

export const subscriptionChanged = defineEvent<{ subscriptionId: string }>('subscription-changed');

function save(ctx: Context, before: Subscription, theirs: Stripe.Subscription): Promise<boolean> {
  const [item] = theirs.items.data;
  const status = statusOf(theirs);
  const facts = {
    status,
    customerId: idOf(theirs.customer),
    cents: item?.price.unit_amount ?? before.cents,
    nextAt: item && status !== 'stopped' ? fromUnix(item.current_period_end) : null,
    wantedCents: null,
  };
  return inTransaction(ctx, async (tx) => {
    const { id, revision } = before;
    if (!differs(before, facts)) return tx.db.existsBy(Subscription, { id, revision });
    const { affected } = await tx.db.update(Subscription, { id, revision }, { ...facts, revision: revision + 1 });
    if (affected) await subscriptionChanged.publish(tx, { subscriptionId: id });
    return Boolean(affected);
  });
}

/** The first invoice belongs to the checkout's own payment, so that it cannot count twice. */
async function syncRenewals(ctx: Context, stripe: Stripe, stripeId: string, first: Payment): Promise<void> {
  const { purpose, referenceId, subscriptionId } = first;
  const known = await ctx.db.findBy(Payment, { purpose, referenceId });
  const settled = new Set(
    known.filter(({ status }) => status === 'paid' || status === 'expired').map((each) => each.invoiceId),
  );
  for await (const invoice of stripe.v1.invoices.list({ subscription: stripeId, limit: 100 })) {
    const { id: invoiceId, amount_due: cents } = invoice;
    if (invoice.billing_reason === 'subscription_create' || invoice.status === 'draft') continue;
    if (cents === 0 || settled.has(invoiceId)) continue;
    const renewal = { purpose, referenceId, subscriptionId, invoiceId, cents, isRenewal: true };
    const createdAt = fromUnix(invoice.created);
    await ctx.db
      .createQueryBuilder()
      .insert()
      .into(Payment)
      .values({ ...renewal, createdAt })
      .orIgnore()
      .execute();
    await syncPayment(ctx, (await ctx.db.findOneByOrFail(Payment, { invoiceId })).id);
  }
}

export async function syncSubscription(ctx: Context, id: string): Promise<void> {
  const first = await ctx.db.findOneByOrFail(Payment, { subscriptionId: id, isRenewal: false });
  if (first.status !== 'paid') await syncPayment(ctx, first.id);
  const { stripeId } = await ctx.db.findOneByOrFail(Subscription, { id });
  if (!stripeId) return;
  const stripe = await stripeOf(ctx);
  await untilSaved(async () => {
    const before = await ctx.db.findOneByOrFail(Subscription, { id });
    return save(ctx, before, await applyPendingChanges(stripe, stripeId, before));
  });
  await syncRenewals(ctx, stripe, stripeId, first);
}
