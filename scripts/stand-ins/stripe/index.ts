import express from 'express';
import type { Teardown } from '#platform/teardown.ts';
import { serveOnLoopback } from '../loopback.ts';
import { apiRouter } from './api.ts';
import { bill, cancel } from './billing.ts';
import { closeDispute, dispute, failRefund, refund } from './charging.ts';
import { answerFromBank, attempt, expire, findCheckout, intentOf } from './checkouts.ts';
import { pagesRouter } from './pages.ts';
import { byId, newId, Records, type Checkout, type Method } from './records.ts';
import { Webhooks } from './webhooks.ts';

/**
 * `checkout` is the address of the checkout page, or the site's id of the payment. For a subscription, what concerns
 * a charge applies to its latest. Each action has delivered its webhooks when it resolves; the site's jobs do the rest.
 */
export interface StripeStandIn {
  settings: Record<string, string>;
  records: Records;
  webhooks: Webhooks;
  /** While true, the API answers 503. */
  isDown: boolean;
  /** Replace it to keep every caller of the API waiting. */
  beforeAnswering: () => unknown;
  connect: (siteUrl: string) => void;
  /** Its `lines`, and its `session` with `amount_total`, `status` and `success_url`. */
  checkout: (checkout: string) => Checkout;
  /** A bank payment stays processing until `settle` or `bounce`. */
  pay: (checkout: string, by?: Method) => Promise<void>;
  settle: (checkout: string) => Promise<void>;
  bounce: (checkout: string) => Promise<void>;
  decline: (checkout: string) => Promise<void>;
  expire: (checkout: string) => Promise<void>;
  /** As from Stripe's dashboard. By default, all that is left. */
  refund: (checkout: string, cents?: number) => Promise<void>;
  failRefund: (checkout: string) => Promise<void>;
  dispute: (checkout: string, options?: { isInquiry: boolean }) => Promise<void>;
  closeDispute: (checkout: string, outcome: 'won' | 'lost') => Promise<void>;
  nextInvoice: (checkout: string, by?: Method | 'declined card') => Promise<void>;
  /** As Stripe does when its retries run out. */
  endSubscription: (checkout: string) => Promise<void>;
}

/** Answers the Stripe SDK, shows a checkout page, and posts signed webhooks to the site. */
export async function startStripe(teardown: Teardown): Promise<StripeStandIn> {
  const [secretKey, webhookSecret] = [newId('sk_test'), newId('whsec')];
  const records = new Records();
  const webhooks = new Webhooks(records, webhookSecret);
  const deliver = (): Promise<void> => webhooks.deliverNew();

  function action<Rest extends unknown[]>(act: (checkout: Checkout, ...rest: Rest) => unknown) {
    return async (key: string, ...rest: Rest): Promise<void> => {
      act(findCheckout(records, key), ...rest);
      await deliver();
    };
  }

  const standIn: StripeStandIn = {
    settings: {},
    records,
    webhooks,
    isDown: false,
    beforeAnswering: () => undefined,
    connect: (siteUrl) => void (webhooks.siteUrl = siteUrl),
    checkout: (key) => findCheckout(records, key),
    pay: action((checkout, by?: Method) => attempt(records, checkout, by ?? 'card')),
    settle: action((checkout) => answerFromBank(records, checkout, true)),
    bounce: action((checkout) => answerFromBank(records, checkout, false)),
    decline: action((checkout) => attempt(records, checkout, 'declined card')),
    expire: action((checkout) => expire(records, checkout)),
    refund: action((checkout, cents?: number) => refund(records, intentOf(records, checkout), cents)),
    failRefund: action((checkout) => failRefund(records, intentOf(records, checkout))),
    dispute: action((checkout, options?: { isInquiry: boolean }) =>
      dispute(records, intentOf(records, checkout), options?.isInquiry ?? false),
    ),
    closeDispute: action((checkout, outcome: 'won' | 'lost') =>
      closeDispute(records, intentOf(records, checkout), outcome),
    ),
    nextInvoice: action(({ session }, by?: Method | 'declined card') =>
      bill(records, byId(records.subscriptions, session.subscription), by ?? 'card'),
    ),
    endSubscription: action(({ session }) => cancel(records, byId(records.subscriptions, session.subscription))),
  };

  const app = express()
    .use('/v1', async (_request, _response, next) => {
      await standIn.beforeAnswering();
      next();
    })
    .use('/v1', apiRouter({ records, secretKey, deliver, isDown: () => standIn.isDown }))
    .use(pagesRouter(records, deliver));
  standIn.settings = {
    STRIPE_SECRET_KEY: secretKey,
    STRIPE_WEBHOOK_SECRET: webhookSecret,
    STRIPE_API_URL: await serveOnLoopback(app, teardown),
  };
  return standIn;
}
