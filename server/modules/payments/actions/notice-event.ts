import type Stripe from 'stripe';
import { IsNull, Not } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { isId } from '#platform/input.ts';
import { Payment } from '../entities/payment.ts';
import { Subscription } from '../entities/subscription.ts';
import { idOf, TAGS } from '../stripe/client.ts';
import { queuePaymentSync, queueSubscriptionSync } from './queue.ts';

/** The few fields that tell which of our rows an event is about. */
interface EventSubject {
  id?: string;
  metadata?: Stripe.Metadata | null;
  payment_intent?: string | { id: string } | null;
  parent?: Stripe.Invoice['parent'];
}

/** Stripe's decline event does not name a subscription's checkout, so every open one is read again. */
async function noticeDecline(ctx: Context): Promise<void> {
  const open = await ctx.db.findBy(Payment, { status: 'open', isRenewal: false, subscriptionId: Not(IsNull()) });
  for (const { id } of open) await queuePaymentSync(ctx, id);
}

/** Uses an event only to find the row to read again, so its order, age and repetition do not matter. */
export async function noticeEvent(ctx: Context, event: Stripe.Event): Promise<void> {
  const { id, metadata, parent, payment_intent: intent } = event.data.object as EventSubject;
  const ofCustomer =
    event.type === 'customer.updated' ? await ctx.db.findOneBy(Subscription, { customerId: id }) : null;
  const subscriptionId = ofCustomer?.id ?? (parent?.subscription_details?.metadata ?? metadata)?.[TAGS.subscription];
  if (isId(subscriptionId) && (await ctx.db.existsBy(Subscription, { id: subscriptionId })))
    return queueSubscriptionSync(ctx, subscriptionId);
  const paymentId = metadata?.[TAGS.payment];
  const where = isId(paymentId) ? { id: paymentId } : { intentId: idOf(intent) ?? id ?? '' };
  const payment = await ctx.db.findOneBy(Payment, where);
  if (payment) await queuePaymentSync(ctx, payment.id);
  else if (event.type === 'payment_intent.payment_failed') await noticeDecline(ctx);
}
