import { isStanding, type Balance, type Order } from '#modules/orders';
import { stageOf } from './entities/order.ts';

export const MONEY_STATES = [
  'nothingDue',
  'cashDue',
  'paidCash',
  'cashToReturn',
  'awaitingOnline',
  'paidOnline',
  'refunding',
  'refunded',
  'refundOwed',
  'disputed',
] as const;
export type MoneyState = (typeof MONEY_STATES)[number];

/** What the church still holds of an online payment, before Stripe's fee. */
export const keptCents = ({ onlineCents, refundingCents }: Balance): number => onlineCents + refundingCents;

export function cashDue(order: Order): number {
  return stageOf(order) === 'confirmed' && !order.paysOnline ? order.totalCents - order.tenderedCents : 0;
}

/** Null when no cash is held or due. */
export function cashState(order: Order): MoneyState | null {
  if (order.tender) return isStanding(order) ? 'paidCash' : 'cashToReturn';
  return cashDue(order) > 0 ? 'cashDue' : null;
}

export function onlineState(order: Order, balance: Balance): MoneyState {
  if (balance.chargedCents === 0) return order.status === 'checkout' ? 'awaitingOnline' : 'nothingDue';
  if (balance.refundingCents > 0) return 'refunding';
  if (balance.disputedCents > 0) return 'disputed';
  if (balance.onlineCents === 0) return 'refunded';
  return isStanding(order) && !balance.hasRefundFailed ? 'paidOnline' : 'refundOwed';
}
