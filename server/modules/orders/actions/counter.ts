import type { Context } from '#platform/context.ts';
import type { Order, Tender } from '../entities/order.ts';
import { readBalance } from '../queries/balance.ts';
import { closeCheckouts } from './cancel.ts';
import { saveOrder, step } from './steps.ts';

/**
 * Records that the balance changed hands in person, in either direction, or with no tender that nothing was paid so.
 * It sets rather than adds, so it is safe to repeat. It tells no one.
 */
export async function settleInPerson(tx: Context, order: Order, tender: Tender | null): Promise<void> {
  const { dueCents, overpaidCents, chargedCents } = await readBalance(tx, order);
  const tenderedCents = tender ? Math.max(0, order.tenderedCents + dueCents - overpaidCents) : 0;
  const isTendered = tender !== null && (tenderedCents > 0 || order.totalCents === 0);
  const paidAt = isTendered || chargedCents > 0 ? (order.paidAt ?? tx.now) : null;
  const changes = { tenderedCents, paidAt, tender: isTendered ? tender : null, ...(tender && { heldUntil: null }) };
  const cents = tenderedCents - order.tenderedCents;
  if (cents === 0) await saveOrder(tx, order, changes);
  else await step(tx, order, { kind: cents > 0 ? 'paid' : 'refunded', cents: Math.abs(cents) }, changes);
  if (tender) await closeCheckouts(tx, order);
}

export function handOver<Row extends Order>(tx: Context, order: Row, changes: Partial<Row> = {}): Promise<void> {
  return step(tx, order, { kind: 'completed' }, { ...changes, status: 'completed', hasTrouble: false });
}
