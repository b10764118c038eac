import type Stripe from 'stripe';
import { sum } from '#platform/money/cents.ts';
import type { Payment, PaymentStatus } from '../entities/payment.ts';
import type { Refund } from '../entities/refund.ts';
import { fromUnix, idOf, TAGS } from './client.ts';

type PaymentFacts = Pick<Payment, 'status'> &
  Partial<
    Pick<
      Payment,
      'cents' | 'refundedCents' | 'disputedCents' | 'method' | 'paidAt' | 'declines' | 'intentId' | 'invoiceId'
    >
  >;

export interface Reading {
  facts: PaymentFacts;
  /** What became of the refunds that we asked for, by our id. */
  refunds?: Map<string, Refund['status']>;
  /** Stripe's id of the subscription that the checkout began. */
  subscription?: string | null;
}

const MOST = { limit: 100 };

const hasFailed = ({ status }: Stripe.Refund): boolean => status === 'failed' || status === 'canceled';

/** The balance tells what the status does not: an inquiry takes nothing, and a won dispute gives it back. */
const takenBy = (dispute: Stripe.Dispute): number =>
  sum(dispute.balance_transactions.map(({ amount }) => amount)) < 0 ? dispute.amount : 0;

async function readIntent(stripe: Stripe, intentId: string, otherwise: PaymentStatus): Promise<Reading> {
  const intent = await stripe.v1.paymentIntents.retrieve(intentId, { expand: ['latest_charge'] });
  const charge = typeof intent.latest_charge === 'object' ? intent.latest_charge : null;
  const method = charge && (charge.payment_method_details?.type === 'us_bank_account' ? 'bank' : 'card');
  if (intent.status !== 'succeeded' || !charge) {
    // A bank account that is being verified by small deposits waits in `requires_action`.
    const isUnderWay = intent.status === 'processing' || intent.next_action?.type === 'verify_with_microdeposits';
    return { facts: { intentId, method, status: isUnderWay ? 'processing' : otherwise } };
  }
  const theirs = { payment_intent: intentId, ...MOST };
  const refunds = (await stripe.v1.refunds.list(theirs)).data;
  const disputes = charge.disputed ? (await stripe.v1.disputes.list(theirs)).data : [];
  const cents = intent.amount_received;
  const refundedCents = sum(refunds.filter((refund) => !hasFailed(refund)).map(({ amount }) => amount));
  const disputedCents = Math.min(sum(disputes.map(takenBy)), cents - refundedCents);
  const paidAt = fromUnix(charge.created);
  return {
    facts: { status: 'paid', intentId, method, paidAt, cents, refundedCents, disputedCents },
    refunds: new Map(refunds.map((each) => [each.metadata?.[TAGS.refund] ?? '', hasFailed(each) ? 'failed' : 'made'])),
  };
}

function statusWithoutMoney({ status, attempted }: Stripe.Invoice): PaymentStatus {
  // One that was marked paid by hand brought nothing through Stripe.
  if (status === 'paid') return 'expired';
  if (attempted) return 'failed';
  return status === 'open' || status === 'draft' ? 'open' : 'expired';
}

export async function readInvoice(stripe: Stripe, invoiceId: string): Promise<Reading> {
  const invoice = await stripe.v1.invoices.retrieve(invoiceId);
  const { data } = await stripe.v1.invoicePayments.list({ invoice: invoiceId, ...MOST });
  const chosen = data.find(({ status }) => status === 'paid') ?? data.find((each) => each.is_default);
  const intentId = idOf(chosen?.payment.payment_intent);
  const otherwise = statusWithoutMoney(invoice);
  const reading: Reading = intentId ? await readIntent(stripe, intentId, otherwise) : { facts: { status: otherwise } };
  return { ...reading, facts: { ...reading.facts, invoiceId } };
}

/** Nothing ties a declined card to a subscription's checkout but the email, which the payer cannot change there. */
async function attemptsAt(stripe: Stripe, session: Stripe.Checkout.Session): Promise<Stripe.Charge[]> {
  const { mode, created, customer_email: email } = session;
  const intentId = idOf(session.payment_intent);
  if (intentId) return (await stripe.v1.charges.list({ payment_intent: intentId, ...MOST })).data;
  if (mode !== 'subscription' || !email) return [];
  const { data } = await stripe.v1.charges.list({ created: { gte: created }, ...MOST });
  return data.filter((charge) => charge.billing_details.email === email);
}

export async function readCheckout(stripe: Stripe, sessionId: string): Promise<Reading> {
  const session = await stripe.v1.checkout.sessions.retrieve(sessionId);
  const [intentId, invoiceId] = [idOf(session.payment_intent), idOf(session.invoice)];
  if (session.status === 'complete' && intentId) return readIntent(stripe, intentId, 'failed');
  if (session.status === 'complete') {
    const reading: Reading = invoiceId ? await readInvoice(stripe, invoiceId) : { facts: { status: 'processing' } };
    return { ...reading, subscription: idOf(session.subscription) };
  }
  const declines = (await attemptsAt(stripe, session)).filter(({ status }) => status === 'failed').length;
  return { facts: { status: session.status === 'expired' ? 'expired' : 'open', declines } };
}
