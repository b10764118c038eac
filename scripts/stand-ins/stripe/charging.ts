import type Stripe from 'stripe';
import { added, byId, emit, fresh, Refusal, type Intent, type Method, type Records, type Refund } from './records.ts';

export function newIntent(records: Records, amount: number, metadata: Stripe.Metadata = {}): Intent {
  const status = 'requires_payment_method';
  return added(records.intents, { ...fresh('payment_intent', 'pi'), status, amount, amount_received: 0, metadata });
}

/** Ends the intent's latest charge. */
export function conclude(records: Records, intent: Intent, succeeds: boolean): void {
  byId(records.charges, intent.latest_charge).status = succeeds ? 'succeeded' : 'failed';
  intent.status = succeeds ? 'succeeded' : 'requires_payment_method';
  intent.amount_received = succeeds ? intent.amount : 0;
  emit(records, succeeds ? 'payment_intent.succeeded' : 'payment_intent.payment_failed', intent);
}

/** A card answers at once. A bank leaves the intent processing until `conclude`. */
export function charge(
  records: Records,
  intent: Intent,
  by: Method | 'declined card',
  email: string | null = null,
): void {
  intent.latest_charge = added(records.charges, {
    ...fresh('charge', 'ch'),
    status: 'pending',
    amount: intent.amount,
    disputed: false,
    billing_details: { email },
    payment_intent: intent.id,
    payment_method_details: { type: by === 'bank' ? 'us_bank_account' : 'card' },
  }).id;
  if (by !== 'bank') return conclude(records, intent, by === 'card');
  intent.status = 'processing';
  emit(records, 'payment_intent.processing', intent);
}

export function refund(records: Records, intent: Intent, cents?: number, metadata: Stripe.Metadata = {}): Refund {
  const earlier = records.refunds.filter((each) => each.payment_intent === intent.id && each.status !== 'failed');
  const left = earlier.reduce((rest, { amount }) => rest - amount, intent.amount_received);
  const amount = cents ?? left;
  if (records.disputes.some((each) => each.payment_intent === intent.id && each.status !== 'won'))
    throw new Refusal('This charge has been charged back; cannot issue a refund.');
  if (!(amount > 0 && amount <= left)) throw new Refusal('The refund is greater than the unrefunded amount.');
  const made = { ...fresh('refund', 're'), amount, metadata, status: 'succeeded', payment_intent: intent.id };
  emit(records, 'refund.created', added(records.refunds, made));
  emit(records, 'charge.refunded', byId(records.charges, intent.latest_charge));
  return made;
}

export function failRefund(records: Records, intent: Intent): void {
  const latest = records.refunds.findLast((each) => each.payment_intent === intent.id && each.status !== 'failed');
  if (!latest) throw new Refusal('There is no refund to fail');
  latest.status = 'failed';
  emit(records, 'refund.failed', latest);
}

export function dispute(records: Records, intent: Intent, isInquiry: boolean): void {
  byId(records.charges, intent.latest_charge).disputed = true;
  const opened = added(records.disputes, {
    ...fresh('dispute', 'du'),
    amount: intent.amount,
    payment_intent: intent.id,
    status: isInquiry ? 'warning_needs_response' : 'needs_response',
    balance_transactions: isInquiry ? [] : [{ amount: -intent.amount }],
  });
  emit(records, 'charge.dispute.created', opened);
  if (!isInquiry) emit(records, 'charge.dispute.funds_withdrawn', opened);
}

export function closeDispute(records: Records, intent: Intent, outcome: 'won' | 'lost'): void {
  const open = records.disputes.find((each) => each.payment_intent === intent.id && each.status === 'needs_response');
  if (!open) throw new Refusal('There is no dispute to close');
  open.status = outcome;
  if (outcome === 'won') open.balance_transactions.push({ amount: open.amount });
  emit(records, 'charge.dispute.closed', open);
  if (outcome === 'won') emit(records, 'charge.dispute.funds_reinstated', open);
}
