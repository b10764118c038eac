import { alertStaff, staffResponsibleFor } from '#modules/notices';
import { can, type Scope } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { Payment } from './entities/payment.ts';
import { purposeOf } from './purposes.ts';

/** SQL: a refund of `payment` failed, and the church still has that money. */
export const HAS_FAILED_REFUND =
  'payment.owed_cents > 0 AND payment.cents > payment.refunded_cents + payment.disputed_cents';

/** One that is repaid by check is never made good here, so the dashboard has to let go of it. */
const SHOWN_FOR_MS = 30 * 24 * 3600_000;

const REFUND_FAILED = { en: 'A refund did not go through', es: 'Un reembolso no se pudo completar' };

const scopeOf = (ctx: Context, payment: Payment): Promise<Scope | null> =>
  purposeOf(ctx, payment).scope(ctx, payment.referenceId);
const pathOf = (ctx: Context, payment: Payment): Promise<string> =>
  purposeOf(ctx, payment).adminPath(ctx, payment.referenceId);

export async function alertOfFailedRefund(tx: Context, payment: Payment): Promise<void> {
  const scope = await scopeOf(tx, payment);
  if (!scope) return;
  const path = await pathOf(tx, payment);
  await alertStaff(tx, await staffResponsibleFor(tx, scope), { subject: REFUND_FAILED, path, kind: 'assignment' });
}

/** Counts recent ones that the caller looks after. No page lists them all, so it names the oldest's. */
export async function failedRefunds(ctx: Context): Promise<{ count: number; adminPath: string }> {
  const payments = await ctx.db
    .createQueryBuilder(Payment, 'payment')
    .where(`${HAS_FAILED_REFUND} AND payment.refund_failed_at > :since`, { since: new Date(+ctx.now - SHOWN_FOR_MS) })
    .orderBy('payment.refundFailedAt')
    .getMany();
  const scopes = await Promise.all(payments.map((payment) => scopeOf(ctx, payment)));
  const theirs = payments.filter((_, index) => scopes[index] && can(ctx.actor, scopes[index]));
  return { count: theirs.length, adminPath: theirs[0] ? await pathOf(ctx, theirs[0]) : '' };
}
