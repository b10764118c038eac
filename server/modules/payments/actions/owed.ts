import type { Context } from '#platform/context.ts';

/** A refund that fails adds to what the payer is owed, and any other refund takes from it. */
export async function changeOwed({ db, now }: Context, paymentId: string, cents: number): Promise<void> {
  await db.query(
    `UPDATE payment SET owed_cents = greatest(0, owed_cents + $2),
       refund_failed_at = CASE WHEN $2 > 0 THEN $3 ELSE refund_failed_at END WHERE id = $1`,
    [paymentId, cents, now],
  );
}
