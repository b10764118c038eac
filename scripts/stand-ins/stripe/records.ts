import { randomBytes } from 'node:crypto';
import type Stripe from 'stripe';

/** A partial SDK object in which the named fields are required. */
type Some<Whole, Key extends keyof Whole> = Pick<Whole, Key> & Partial<Whole>;

type Common = 'id' | 'object' | 'created';

export type Method = 'card' | 'bank';

export type Session = Some<
  Stripe.Checkout.Session,
  Common | 'status' | 'expires_at' | 'metadata' | 'mode' | 'payment_status' | 'allowed_payment_method_types'
> & { url: string; amount_total: number; success_url: string; cancel_url: string } & Partial<
    Record<'payment_intent' | 'invoice' | 'subscription', string>
  >;

export type Intent = Some<Stripe.PaymentIntent, Common | 'status' | 'amount' | 'amount_received' | 'metadata'> & {
  latest_charge?: string;
};

export type Charge = Pick<Stripe.Charge, Common | 'status' | 'amount' | 'disputed' | 'payment_method_details'> & {
  payment_intent: string;
  billing_details: Pick<Stripe.Charge.BillingDetails, 'email'>;
};

export type Refund = Some<Stripe.Refund, Common | 'amount' | 'status' | 'metadata' | 'payment_intent'>;

export type Dispute = Pick<Stripe.Dispute, Common | 'amount' | 'status' | 'payment_intent'> & {
  balance_transactions: Pick<Stripe.BalanceTransaction, 'amount'>[];
};

export type Invoice = Some<
  Stripe.Invoice,
  Common | 'status' | 'amount_due' | 'attempted' | 'billing_reason' | 'parent'
>;

export type InvoicePayment = Some<Stripe.InvoicePayment, Common | 'status' | 'is_default' | 'payment'> & {
  invoice: string;
  payment: { payment_intent: string };
};

export type Product = Some<Stripe.Product, Common | 'name' | 'active'>;

type Item = Pick<Stripe.SubscriptionItem, 'id' | 'current_period_end'> & {
  price: Pick<Stripe.Price, 'product'> & { unit_amount: number; recurring: Pick<Stripe.Price.Recurring, 'interval'> };
};

export type Subscription = Pick<
  Stripe.Subscription,
  Common | 'status' | 'customer' | 'metadata' | 'default_payment_method' | 'latest_invoice'
> & {
  items: { data: [Item] };
};

export type Customer = Pick<Stripe.Customer, Common> & {
  invoice_settings: Pick<Stripe.Customer.InvoiceSettings, 'default_payment_method'>;
};

export type Event = Pick<Stripe.Event, Common | 'type' | 'api_version' | 'livemode'> & { data: { object: object } };

export interface Checkout {
  session: Session;
  lines: { name: string; cents: number; quantity: number }[];
  interval?: Stripe.Price.Recurring['interval'];
  /** Stripe does not copy a session's own metadata to the objects that it creates. */
  passedMetadata: Stripe.Metadata;
}

export interface Portal {
  id: string;
  customer: string;
  locale: string;
  returnUrl: string;
}

/** Everything in the account, oldest first. */
export class Records {
  checkouts: Checkout[] = [];
  intents: Intent[] = [];
  charges: Charge[] = [];
  refunds: Refund[] = [];
  disputes: Dispute[] = [];
  invoices: Invoice[] = [];
  invoicePayments: InvoicePayment[] = [];
  customers: Customer[] = [];
  products: Product[] = [];
  subscriptions: Subscription[] = [];
  portals: Portal[] = [];
  events: Event[] = [];
}

/** What the API answers with status 400 or 404. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status = 400,
  ) {
    super(message);
  }
}

export const unixNow = (): number => Math.floor(Date.now() / 1000);

export const newId = (prefix: string): string => `${prefix}_${randomBytes(12).toString('hex')}`;

export function fresh<const Kind>(object: Kind, prefix: string): { id: string; object: Kind; created: number } {
  return { id: newId(prefix), object, created: unixNow() };
}

export function byId<Row extends { id: string }>(rows: Row[], id: unknown): Row {
  const row = rows.find((each) => each.id === id);
  if (!row) throw new Refusal(`No such object: ${String(id)}`, 404);
  return row;
}

export function added<Row>(rows: Row[], row: NoInfer<Row>): Row {
  rows.push(row);
  return row;
}

export function emit(records: Records, type: Event['type'], object: object): void {
  const version: Stripe.LatestApiVersion = '2026-12-16.endive';
  const data = { object: structuredClone(object) };
  records.events.push({ ...fresh('event', 'evt'), type, api_version: version, livemode: false, data });
}
