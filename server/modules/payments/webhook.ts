import express, { type Router } from 'express';
import type Stripe from 'stripe';
import { contextOf } from '#platform/http/responses.ts';
import { noticeEvent } from './actions/notice-event.ts';
import { stripeOf } from './stripe/client.ts';

export function webhookRoute(router: Router): void {
  // The signature covers the exact bytes, so the body is not parsed before it is checked.
  router.post('/webhooks/stripe', express.raw({ type: () => true, limit: '1mb' }), async (request, response) => {
    const ctx = contextOf(response);
    if (!ctx.config.stripe) return void response.sendStatus(404);
    const { webhooks } = await stripeOf(ctx);
    let event: Stripe.Event;
    try {
      const signature = request.get('Stripe-Signature') ?? '';
      event = webhooks.constructEvent(request.body as Buffer, signature, ctx.config.stripe.webhookSecret);
    } catch {
      ctx.log.warn('A Stripe webhook was refused; check STRIPE_WEBHOOK_SECRET and the clock');
      return void response.sendStatus(400);
    }
    await noticeEvent(ctx, event);
    response.json({ received: true });
  });
}
