import { canPayOnline, paymentErrors, refundPayment } from '#modules/payments';
import type { Context } from '#platform/context.ts';
import { amount } from '#platform/money/cents.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import type { Balance } from '../balance.ts';
import { HOLDING, isStanding, type Order } from '../entities/order.ts';
import { readBalance } from '../queries/balance.ts';
import { notifyOfChange, saveOrder, step } from './steps.ts';

/** The newest payment goes back first. */
async function askStripe(tx: Context, order: Order, balance: Balance, cents: number, isExcess: boolean): Promise<void> {
  let left = cents;
  for (const { id, refundableCents } of balance.payments.toReversed()) {
    const share = Math.min(left, refundableCents);
    if (share > 0) await refundPayment(tx, id, share, { isExcess });
    left -= share;
  }
  await step(tx, order, { kind: 'refundAsked', cents }, { hasTrouble: false });
}

/** Sends back what was paid online beyond the price, and returns how much. Without Stripe it stays owed. */
export async function refundExcess(tx: Context, order: Order): Promise<number> {
  const balance = await readBalance(tx, order);
  const cents = Math.min(balance.overpaidCents - order.keptCents, balance.onlineCents);
  if (cents <= 0) return 0;
  if (canPayOnline(tx)) await askStripe(tx, order, balance, cents, true);
  else await saveOrder(tx, order, { hasTrouble: true });
  return canPayOnline(tx) ? cents : 0;
}

/** Records money that staff gave back in person. It tells no one. */
export function handBack(tx: Context, order: Order, cents: number): Promise<void> {
  const sums = { refundedCents: order.refundedCents + cents, handedBackCents: order.handedBackCents + cents };
  return step(tx, order, { kind: 'refunded', cents }, sums);
}

/** The most that `refundOrder` accepts. Money goes back the way that it came, and what came online goes first. */
export const refundableCents = ({ onlineCents, inPersonCents }: Balance): number => onlineCents || inPersonCents;

/** A refund that staff choose to make. It lowers what the order costs, so nothing becomes due. */
export async function refundOrder(tx: Context, order: Order, given: number): Promise<void> {
  const balance = await readBalance(tx, order);
  const [cents, most] = [amount(1)(given), refundableCents(balance)];
  if (cents > most) throw paymentErrors.REFUND_TOO_LARGE('cents', { max: formatDollars(most) });
  if (balance.onlineCents > 0) return askStripe(tx, order, balance, cents, !isStanding(order));
  await handBack(tx, order, cents);
  await notifyOfChange(tx, order, 'refunded', cents);
}

/** Records what Stripe has refunded since the last look. A refund that came back is a negative step. */
export async function recordRefunds(tx: Context, order: Order, balance: Balance): Promise<void> {
  const refundedCents = balance.refundedCents + order.handedBackCents;
  const cents = refundedCents - order.refundedCents;
  if (cents !== 0) await step(tx, order, { kind: 'refunded', cents }, { refundedCents });
  if (cents > 0) await notifyOfChange(tx, order, 'refunded', cents);
  const hasTrouble = balance.hasRefundFailed || (balance.disputedCents > 0 && HOLDING.includes(order.status));
  if (hasTrouble !== order.hasTrouble) await saveOrder(tx, order, { hasTrouble });
}
