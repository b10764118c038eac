import { refundPayment } from '#modules/payments';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { isId, readFields } from '#platform/input.ts';
import { amount } from '#platform/money/cents.ts';
import { Charge } from '../entities/charge.ts';

/** The ledger is reversed when Stripe has made the refund, and not before. */
export function refundCharge(ctx: Context, id: string, given: number | null | undefined): Promise<Charge> {
  const { cents } = readFields({ cents: given }, { cents: amount(1) });
  return inTransaction(ctx, async (tx) => {
    const charge = found(isId(id) ? await tx.db.findOneBy(Charge, { id }) : null);
    await refundPayment(tx, charge.paymentId, cents);
    await audit(tx, null, { onlinePaymentId: id });
    return charge;
  });
}
