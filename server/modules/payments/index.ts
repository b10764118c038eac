// Online payments through Stripe Checkout, for any purpose. A module above this one:
//   1. lists `definePurpose(name, { onChange, scope, adminPath })` among its jobs;
//   2. calls `createPayment` in the transaction that makes its own row, and keeps the payment's id;
//   3. after the commit, sends the payer to `checkoutUrl`;
//   4. calls `refreshPayment` for the page they return to.
// `onChange` is the one place to fulfil, release or take back. Every payment ends as paid, failed or expired.
import type { Module } from '#platform/module.ts';
import { periodicCheck } from './actions/periodic-check.ts';
import { paymentSync, subscriptionSync } from './actions/queue.ts';
import { makeRefund } from './actions/refund.ts';
import { syncPayment } from './actions/sync-payment.ts';
import { syncSubscription } from './actions/sync-subscription.ts';
import { EventCursor } from './entities/event-cursor.ts';
import { Payment } from './entities/payment.ts';
import { Refund } from './entities/refund.ts';
import { Subscription } from './entities/subscription.ts';
import { PaymentsResolver } from './graphql/payments.ts';
import { webhookRoute } from './webhook.ts';

export { cancelPayment, checkoutUrl, createPayment, LEAST_CENTS } from './actions/checkout.ts';
export { changeOwed } from './actions/owed.ts';
export { refundPayment } from './actions/refund.ts';
export {
  changeSubscription,
  paymentMethodUrl,
  refreshSubscription,
  stopSubscription,
} from './actions/subscriptions.ts';
export { refreshPayment } from './actions/sync-payment.ts';
export { subscriptionChanged } from './actions/sync-subscription.ts';
export { Payment, type PaymentLine, type PaymentMethod, type PaymentStatus } from './entities/payment.ts';
export { Subscription } from './entities/subscription.ts';
export { paymentErrors } from './errors.ts';
export { failedRefunds, HAS_FAILED_REFUND } from './failed-refunds.ts';
export { PaymentMethodEnum, PaymentStatusEnum } from './graphql/payments.ts';
export { definePurpose, type Purpose } from './purposes.ts';
export { loadPayment, loadSubscription, paymentsFor, paymentState, type PaymentState } from './queries/payments.ts';
export { canPayOnline, checkStripe } from './stripe/client.ts';

export const payments: Module = {
  entities: [Payment, Refund, Subscription, EventCursor],
  resolvers: [PaymentsResolver],
  jobs: [
    paymentSync.handledBy((ctx, { id }) => syncPayment(ctx, id)),
    subscriptionSync.handledBy((ctx, { id }) => syncSubscription(ctx, id)),
    makeRefund,
    periodicCheck,
  ],
  routes: webhookRoute,
};
