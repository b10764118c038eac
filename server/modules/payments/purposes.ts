import { alertStaff, staffResponsibleFor } from '#modules/notices';
import type { Scope } from '#platform/access/actor.ts';
import { advisoryLock, inTransaction, systemContext, type Context } from '#platform/context.ts';
import { defineJob, type Job } from '#platform/jobs/jobs.ts';
import type { Payment } from './entities/payment.ts';
import { paymentState, type PaymentState } from './queries/payments.ts';

interface Handlers {
  /**
   * Runs in a transaction after every change, one at a time for a payment, with its state as it is now. It may see a
   * state twice or skip one (paid and refunded can arrive as one), so it compares rather than counts.
   */
  onChange: (tx: Context, payment: PaymentState) => Promise<void>;
  /** Who looks after a payment's own row, and where in the portal. */
  staffPage: (ctx: Context, referenceId: string) => Promise<{ scope: Scope; path: string }>;
}

/** What payments are for, such as gifts. Its module lists it among its `jobs`. */
export interface Purpose extends Job<{ paymentId: string }>, Pick<Handlers, 'staffPage'> {
  purpose: string;
}

export function definePurpose(name: string, { onChange, staffPage }: Handlers): Purpose {
  const job = defineJob<{ paymentId: string }>(`payment-changed-${name}`, (ctx, { paymentId }) =>
    inTransaction(ctx, async (tx) => {
      await advisoryLock(tx, `payment-changed ${paymentId}`);
      await onChange(tx, await paymentState(tx, paymentId));
    }),
  );
  return { ...job, staffPage, purpose: name };
}

type Subject = Pick<Payment, 'id' | 'purpose'>;

function purposeOf({ modules }: Context, { purpose }: Subject): Purpose {
  const jobs = modules.flatMap((module) => module.jobs ?? []);
  const known = jobs.find((job): job is Purpose => 'purpose' in job && job.purpose === purpose);
  if (!known) throw new Error(`No module handles payments for "${purpose}"`);
  return known;
}

export function emitPaymentChanged(tx: Context, payment: Subject): Promise<void> {
  return purposeOf(tx, payment).enqueue(tx, { paymentId: payment.id }, { key: `payment-changed ${payment.id}` });
}

const REFUND_FAILED = { en: 'A refund did not go through', es: 'Un reembolso no se pudo completar' };

export async function alertOfFailedRefund(tx: Context, payment: Payment): Promise<void> {
  const { scope, path } = await purposeOf(tx, payment).staffPage(tx, payment.referenceId);
  await alertStaff(tx, await staffResponsibleFor(tx, scope), { subject: REFUND_FAILED, path, kind: 'assignment' });
}

/** Does not wait for the queue, so that a return page shows the consequences at once. */
export function handleChangeNow(ctx: Context, payment: Subject): Promise<void> {
  const { name, run } = purposeOf(ctx, payment);
  return run(systemContext(ctx, name), { paymentId: payment.id } as never, { isLast: false });
}
