// Orders of every kind: their lines, holds, checkout, payment in person and refunds. A ministry that sells:
//   1. extends `Order` and `OrderLine` with a `@ChildEntity`, and gives its `Module` an `orderKind`;
//   2. asks `buyerFor` who is ordering, prices the items under its own lock, then calls `insertOrder` and `submitOrder`;
//   3. after the commit, sends the buyer to `openCheckoutUrl`, and calls `refreshOrder` for the page they return to.
import type { Module } from '#platform/module.ts';
import { orderPayments } from './actions/follow-payment.ts';
import { checkHold, sweepOrders } from './actions/holds.ts';
import { Order, OrderLine } from './entities/order.ts';
import { CheckoutResolver } from './graphql/checkout.ts';

export { cancelOrder, closeCheckouts } from './actions/cancel.ts';
export { openCheckoutUrl, payInPerson, payOnline, refreshOrder, submitOrder } from './actions/checkout.ts';
export { handOver, settleInPerson } from './actions/counter.ts';
export { followPayments } from './actions/follow-payment.ts';
export { handBack, refundableCents, refundExcess, refundOrder } from './actions/refunds.ts';
export { reprice } from './actions/reprice.ts';
export { notifyOfChange, insertOrder, lockOrder, place, saveOrder, step } from './actions/steps.ts';
export type { Balance } from './balance.ts';
export {
  CANCEL_REASONS,
  HOLDING,
  isStanding,
  Order,
  ORDER_STATUSES,
  OrderLine,
  STANDING,
  STEP_KINDS,
  TENDERS,
  type CancelReason,
  type OrderStatus,
  type OrderStep,
  type Tender,
} from './entities/order.ts';
export { orderErrors } from './errors.ts';
export { BuyerInput } from './graphql/buyer-input.ts';
export type { OrderKind } from './kinds.ts';
export { buyerRecords } from './person-handler.ts';
export { loadBalance, onlineTakings, readBalance } from './queries/balance.ts';
export { callerPath, linesLoader, linesOf, orderByToken, orderPath, orderToken } from './queries/orders.ts';
export { buyerFor, notifyRelatives, ownOrders, type Buyer, type GivenBuyer } from './relatives.ts';

export const orders: Module = {
  entities: [Order, OrderLine],
  resolvers: [CheckoutResolver],
  jobs: [orderPayments, checkHold, sweepOrders],
};
