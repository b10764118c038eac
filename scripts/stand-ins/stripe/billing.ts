import { charge, newIntent } from './charging.ts';
import {
  added,
  byId,
  emit,
  fresh,
  newId,
  Refusal,
  unixNow,
  type Checkout,
  type Intent,
  type Invoice,
  type Method,
  type Records,
  type Subscription,
} from './records.ts';

export const subscriptionIdOf = ({ parent }: Invoice): unknown => parent?.subscription_details?.subscription;

export function intentOfInvoice(records: Records, invoiceId: string | undefined): Intent {
  return byId(
    records.intents,
    records.invoicePayments.find(({ invoice }) => invoice === invoiceId)?.payment.payment_intent,
  );
}

export function latestInvoice(records: Records, subscriptionId: string | undefined): Invoice {
  return byId(records.invoices, records.invoices.findLast((each) => subscriptionIdOf(each) === subscriptionId)?.id);
}

/** Brings an invoice and its subscription into line with the invoice's intent. */
export function followIntent(records: Records, invoice: Invoice): void {
  const { status } = intentOfInvoice(records, invoice.id);
  invoice.attempted = true;
  if (status === 'processing') return;
  const isPaid = status === 'succeeded';
  invoice.status = isPaid ? 'paid' : 'open';
  for (const each of records.invoicePayments) if (each.invoice === invoice.id) each.status = invoice.status;
  emit(records, isPaid ? 'invoice.paid' : 'invoice.payment_failed', invoice);
  const subscription = byId(records.subscriptions, subscriptionIdOf(invoice));
  if (subscription.status !== 'canceled') subscription.status = isPaid ? 'active' : 'past_due';
  emit(records, 'customer.subscription.updated', subscription);
}

export function bill(records: Records, subscription: Subscription, by: Method | 'declined card'): Invoice {
  if (subscription.status === 'canceled') throw new Refusal('The subscription is canceled');
  const [item] = subscription.items.data;
  const isFirst = !records.invoices.some((each) => subscriptionIdOf(each) === subscription.id);
  const end = new Date(Math.max(item.current_period_end, unixNow()) * 1000);
  if (item.price.recurring.interval === 'week') end.setUTCDate(end.getUTCDate() + 7);
  else end.setUTCMonth(end.getUTCMonth() + 1);
  item.current_period_end = end.getTime() / 1000;
  const details = { subscription: subscription.id, metadata: subscription.metadata };
  const invoice = added(records.invoices, {
    ...fresh('invoice', 'in'),
    status: 'open',
    attempted: false,
    amount_due: item.price.unit_amount,
    billing_reason: isFirst ? 'subscription_create' : 'subscription_cycle',
    parent: { type: 'subscription_details', quote_details: null, subscription_details: details },
  });
  subscription.latest_invoice = invoice.id;
  const intent = newIntent(records, invoice.amount_due);
  const payment = { type: 'payment_intent', payment_intent: intent.id } as const;
  records.invoicePayments.push({
    ...fresh('invoice_payment', 'inpay'),
    invoice: invoice.id,
    status: 'open',
    is_default: true,
    payment,
  });
  emit(records, 'invoice.finalized', invoice);
  charge(records, intent, by);
  followIntent(records, invoice);
  return invoice;
}

export function subscribe(
  records: Records,
  { session, lines, interval = 'month', passedMetadata }: Checkout,
): Subscription {
  const product = added(records.products, { ...fresh('product', 'prod'), name: lines[0]?.name ?? '', active: false });
  const price = { product: product.id, unit_amount: session.amount_total, recurring: { interval } };
  const customer = added(records.customers, {
    ...fresh('customer', 'cus'),
    invoice_settings: { default_payment_method: null },
  });
  return added(records.subscriptions, {
    ...fresh('subscription', 'sub'),
    status: 'active',
    customer: customer.id,
    default_payment_method: newId('pm'),
    latest_invoice: null,
    metadata: passedMetadata,
    items: { data: [{ id: newId('si'), current_period_end: unixNow(), price }] },
  });
}

export function cancel(records: Records, subscription: Subscription): Subscription {
  if (subscription.status === 'canceled') throw new Refusal('The subscription is already canceled');
  subscription.status = 'canceled';
  emit(records, 'customer.subscription.deleted', subscription);
  return subscription;
}

/** As the portal does at the least: the subscription keeps the card that Checkout gave it. */
export function replaceCard(records: Records, customerId: unknown): void {
  const customer = byId(records.customers, customerId);
  customer.invoice_settings.default_payment_method = newId('pm');
  emit(records, 'customer.updated', customer);
}

export function payInvoice(records: Records, invoice: Invoice): Invoice {
  const intent = intentOfInvoice(records, invoice.id);
  if (intent.status !== 'requires_payment_method') throw new Refusal('The invoice is paid or being paid.');
  charge(records, intent, 'card');
  followIntent(records, invoice);
  return invoice;
}
