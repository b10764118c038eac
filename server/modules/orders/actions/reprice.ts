import { changeOwed } from '#modules/payments';
import type { Context } from '#platform/context.ts';
import type { Order } from '../entities/order.ts';
import { readBalance } from '../queries/balance.ts';
import { closeCheckouts } from './cancel.ts';
import { refundExcess } from './refunds.ts';
import { saveOrder } from './steps.ts';

/** An order that grows owes the difference, and one that shrinks gets it back. */
export async function reprice(tx: Context, order: Order, totalCents: number): Promise<void> {
  const { creditCents, onlineCents, inPersonCents, payments } = await readBalance(tx, order);
  // What was forgiven of items that are given up cannot pay for items that are added later.
  const keepsCredit = Math.max(onlineCents + inPersonCents, Math.min(order.totalCents, totalCents));
  await saveOrder(tx, order, {
    totalCents,
    unforgivenCents: order.unforgivenCents + Math.max(0, creditCents - keepsCredit),
    keptCents: Math.max(0, order.keptCents - Math.max(0, totalCents - order.totalCents)),
  });
  // A refund that failed now pays for what was added, or is asked for again below.
  for (const { id, owedCents } of payments) if (owedCents > 0) await changeOwed(tx, id, -owedCents);
  await closeCheckouts(tx, order);
  await refundExcess(tx, order);
}
