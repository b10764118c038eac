import { churchDetails } from '#modules/church';
import { bringGiftTo, Gift, recordGift } from '#modules/giving';
import { definePurpose, type PaymentState } from '#modules/payments';
import type { Context } from '#platform/context.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { spread } from '../amounts.ts';
import { Charge } from '../entities/charge.ts';
import { OnlineGift } from '../entities/online-gift.ts';
import { loadDonorId } from '../queries/online-gifts.ts';
import { writeToDonor } from './write-to-donor.ts';

export const NO_CONTACT = { name: null, email: null, phone: null };

interface ChargeRows {
  online: OnlineGift;
  charge: Charge;
  payment: PaymentState;
}

async function chargeFor(tx: Context, online: OnlineGift, { id: paymentId, createdAt }: PaymentState): Promise<Charge> {
  const known = await tx.db.findOneBy(Charge, { paymentId });
  return (
    known ?? tx.db.save(tx.db.create(Charge, { paymentId, createdAt, onlineGiftId: online.id, shares: online.shares }))
  );
}

/** Dates the gift by its charge at Stripe, in the church's time zone, however late the webhook comes. */
async function enterInLedger(tx: Context, { online, charge, payment }: ChargeRows): Promise<Gift> {
  const { timeZone } = await churchDetails(tx);
  const lines = spread(payment.cents, charge.shares);
  const { gift } = await recordGift(tx, {
    key: `payment:${payment.id}`,
    lines,
    givenOn: dayAt(payment.paidAt ?? tx.now, timeZone),
    depositedOn: payment.method === 'bank' && payment.settledAt ? dayAt(payment.settledAt, timeZone) : null,
    method: payment.method ?? online.method,
    reference: payment.intentId,
    personId: await loadDonorId(tx, online.id),
    accountId: online.accountId,
    guestName: online.name,
    guestEmail: online.email,
    language: online.language,
  });
  await tx.db.update(Charge, { id: charge.id }, { giftId: gift.id });
  await writeToDonor(tx, online, 'receipt', { gift, lines, cents: payment.cents });
  return gift;
}

const CAUSES = {
  refund: { down: 'refund', up: 'refundFailed' },
  dispute: { down: 'dispute', up: 'disputeWon' },
} as const;

/** Records refunds and disputes as separate corrections, so that each names its own cause. */
async function followReversals(tx: Context, { online, charge, payment }: ChargeRows, gift: Gift): Promise<void> {
  const { refundedCents, disputedCents } = payment;
  const steps = [
    { causes: CAUSES.refund, change: charge.refundedCents - refundedCents },
    { causes: CAUSES.dispute, change: charge.disputedCents - disputedCents },
  ].filter(({ change }) => change !== 0);
  if (steps.length === 0) return;
  let kept = payment.cents - charge.refundedCents - charge.disputedCents;
  // Applies reinstatements before reversals, so that the gift's balance never goes below zero.
  for (const { causes, change } of steps.sort((a, b) => b.change - a.change)) {
    kept += change;
    await bringGiftTo(tx, { giftId: gift.id, causes, cents: kept });
  }
  await tx.db.update(Charge, { id: charge.id }, { refundedCents, disputedCents });
  const cents = refundedCents - charge.refundedCents;
  if (cents > 0) await writeToDonor(tx, online, 'refunded', { gift, cents, keptCents: kept });
}

/** Notifies the donor once for each charge, however often Stripe retries it. */
async function notifyOfFailure(tx: Context, { online, charge, payment }: ChargeRows): Promise<void> {
  if (charge.isFailureTold || online.stopCause) return;
  await tx.db.update(Charge, { id: charge.id }, { isFailureTold: true });
  await writeToDonor(tx, online, online.subscriptionId ? 'failed' : 'bounced', { cents: payment.cents });
}

async function onChange(tx: Context, payment: PaymentState): Promise<void> {
  const { referenceId: id, status, isRenewal } = payment;
  if (!isRenewal && status === 'open') return;
  if (!isRenewal && status === 'expired' && !payment.invoiceId)
    return void (await tx.db.update(OnlineGift, { id }, NO_CONTACT));
  const online = await tx.db.findOneByOrFail(OnlineGift, { id });
  const rows = { online, payment, charge: await chargeFor(tx, online, payment) };
  if (status === 'failed') await notifyOfFailure(tx, rows);
  if (status !== 'paid') return;
  const { giftId } = rows.charge;
  await followReversals(
    tx,
    rows,
    giftId ? await tx.db.findOneByOrFail(Gift, { id: giftId }) : await enterInLedger(tx, rows),
  );
}

export const giftPayments = definePurpose('gift', {
  onChange,
  scope: () => Promise.resolve('admin:giving'),
  adminPath: () => Promise.resolve('/admin/giving/online?show=refundFailed'),
});
