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
  /** Who looks after a payment's own row; null if it is gone. Many are asked for at once, so use a loader. */
  scope: (ctx: Context, referenceId: string) => Promise<Scope | null>;
  /** Where they find that row in the portal. */
  adminPath: (ctx: Context, referenceId: string) => Promise<string>;
}

/** What payments are for, such as gifts. Its module lists it among its `jobs`. */
export interface Purpose extends Job<{ paymentId: string }>, Omit<Handlers, 'onChange'> {
  purpose: string;
}

export function definePurpose(name: string, { onChange, ...forStaff }: Handlers): Purpose {
  const job = defineJob<{ paymentId: string }>(`payment-changed-${name}`, (ctx, { paymentId }) =>
    inTransaction(ctx, async (tx) => {
      await advisoryLock(tx, `payment-changed ${paymentId}`);
      await onChange(tx, await paymentState(tx, paymentId));
    }),
  );
  return { ...job, ...forStaff, purpose: name };
}

type Subject = Pick<Payment, 'id' | 'purpose'>;

export function purposeOf({ modules }: Context, { purpose }: Subject): Purpose {
  const jobs = modules.flatMap((module) => module.jobs ?? []);
  const known = jobs.find((job): job is Purpose => 'purpose' in job && job.purpose === purpose);
  if (!known) throw new Error(`No module handles payments for "${purpose}"`);
  return known;
}

export function emitPaymentChanged(tx: Context, payment: Subject): Promise<void> {
  return purposeOf(tx, payment).enqueue(tx, { paymentId: payment.id }, { key: `payment-changed ${payment.id}` });
}

/** Does not wait for the queue, so that a return page shows the consequences at once. */
export function handleChangeNow(ctx: Context, payment: Subject): Promise<void> {
  const { name, run } = purposeOf(ctx, payment);
  return run(systemContext(ctx, name), { paymentId: payment.id } as never, { isLast: false });
}
