import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { linkTo } from '#platform/text/locale.ts';
import { Payment } from '../entities/payment.ts';
import { Subscription } from '../entities/subscription.ts';
import { STRIPE_LOCALES, whileWaiting } from '../stripe/client.ts';
import { cancelPayment } from './checkout.ts';
import { queueSubscriptionSync } from './queue.ts';
import { syncSubscription } from './sync-subscription.ts';

type PendingChange = { wantedCents: number } | { isStopWanted: true };

async function requestChange(tx: Context, id: string, change: PendingChange): Promise<void> {
  await tx.db.update(Subscription, { id }, { ...change, revision: () => 'revision + 1' });
  await queueSubscriptionSync(tx, id);
}

/** From the next charge on. A job tells Stripe, and keeps trying. */
export function changeSubscription(tx: Context, id: string, cents: number): Promise<void> {
  return requestChange(tx, id, { wantedCents: cents });
}

export async function stopSubscription(tx: Context, id: string): Promise<void> {
  await cancelPayment(tx, (await tx.db.findOneByOrFail(Payment, { subscriptionId: id, isRenewal: false })).id);
  await requestChange(tx, id, { isStopWanted: true });
}

/** After the commit, does the job's work at once if Stripe answers, so that the page shows the result. */
export async function refreshSubscription(ctx: Context, id: string): Promise<void> {
  await syncSubscription(ctx, id).catch((err: unknown) => ctx.log.warn({ err }, 'A subscription was not refreshed'));
}

/** Stripe's page for replacing the card or bank account. It lasts minutes, so it is never put in an email. */
export async function paymentMethodUrl(ctx: Context, id: string, returnPath: string): Promise<string> {
  const customer = found((await ctx.db.findOneByOrFail(Subscription, { id })).customerId);
  const back = linkTo(ctx.config.publicUrl, returnPath, ctx.language);
  const session = await whileWaiting(ctx, (stripe) =>
    stripe.v1.billingPortal.sessions.create({
      customer,
      locale: STRIPE_LOCALES[ctx.language],
      return_url: back,
      flow_data: {
        type: 'payment_method_update',
        after_completion: { type: 'redirect', redirect: { return_url: back } },
      },
    }),
  );
  return session.url;
}
