import { CANCEL_REASONS, ORDER_STATUSES, STEP_KINDS, TENDERS } from '#modules/orders';
import { enumOf } from '#platform/graphql/enum.ts';
import { DELIVERIES } from '../entities/order.ts';
import { ORDER_PAYMENTS, ORDER_VIEWS } from '../queries/orders.ts';

export const OrderStatusEnum = enumOf(
  'OrderStatus',
  ORDER_STATUSES,
  'Being paid online, placed, ready to pick up, handed over or shipped, cancelled, or a checkout that was never paid.',
);
export const OrderPaymentEnum = enumOf(
  'OrderPayment',
  ORDER_PAYMENTS,
  "How an order's money stands. `processing` is a slow bank payment.",
);
export const OrderDeliveryEnum = enumOf('OrderDelivery', DELIVERIES, 'How an order reaches its buyer.');
export const OrderTenderEnum = enumOf('OrderTender', TENDERS, 'How an order is paid in person.');
export const OrderCancelReasonEnum = enumOf('OrderCancelReason', CANCEL_REASONS, 'Who or what cancelled an order.');
export const OrderStepKindEnum = enumOf('OrderStepKind', STEP_KINDS, 'Something that happened to an order.');
export const OrderViewEnum = enumOf(
  'OrderView',
  Object.keys(ORDER_VIEWS),
  'A list of orders. `waiting` need something from staff; `unfinished` are checkouts, which `all` leaves out.',
);
