import { Any } from 'typeorm';
import { loadPayment, Payment, type PaymentState } from '#modules/payments';
import type { Context } from '#platform/context.ts';
import { defineLoader, type Loader } from '#platform/database/loaders.ts';
import { sum } from '#platform/money/cents.ts';
import type { Registration } from '../entities/registration.ts';

export const PURPOSE = 'event';

export interface Balance {
  /** The price of the seats that it has. */
  priceCents: number;
  /** Paid online, less what has gone back or is on its way back. */
  onlineCents: number;
  doorCents: number;
  refundedCents: number;
  dueCents: number;
  overpaidCents: number;
}

async function paymentsOfEach(ctx: Context, ids: readonly string[]): Promise<PaymentState[][]> {
  const rows = await ctx.db.find(Payment, {
    select: { id: true },
    where: { purpose: PURPOSE, referenceId: Any(ids) },
    order: { createdAt: 'ASC' },
  });
  const fresh = { ...ctx, loaders: new Map() };
  const states = (await Promise.all(rows.map(({ id }) => loadPayment(fresh, id)))).filter((state) => state !== null);
  return ids.map((id) => states.filter(({ referenceId }) => referenceId === id));
}

const loadPayments: Loader<PaymentState[]> = defineLoader(paymentsOfEach);

/** Read afresh, oldest first. A party that grows pays again, so there may be several. */
export async function paymentsOf(ctx: Context, { id, seatCents }: Registration): Promise<PaymentState[]> {
  return seatCents > 0 ? ((await paymentsOfEach(ctx, [id]))[0] ?? []) : [];
}

export const isUnfinished = ({ status }: PaymentState): boolean => status === 'open' || status === 'processing';

export function balanceOf(registration: Registration, payments: PaymentState[]): Balance {
  const { status, partySize, seatCents, doorCents } = registration;
  const priceCents = status === 'confirmed' || status === 'held' ? partySize * seatCents : 0;
  const onlineCents = sum(payments.map(({ refundableCents }) => refundableCents));
  const refundedCents = sum(payments.map((payment) => payment.refundedCents + payment.refundingCents));
  const dueCents = priceCents - onlineCents - doorCents;
  const amounts = { priceCents, onlineCents, doorCents, refundedCents };
  return { ...amounts, dueCents: Math.max(0, dueCents), overpaidCents: Math.max(0, -dueCents) };
}

/** For resolvers and lists. */
export async function loadBalance(ctx: Context, registration: Registration): Promise<Balance> {
  return balanceOf(registration, registration.seatCents > 0 ? await loadPayments(ctx, registration.id) : []);
}
