import express, { type Request, type Router } from 'express';
import { z } from 'zod';
import { cancel, payInvoice, subscriptionIdOf } from './billing.ts';
import { refund } from './charging.ts';
import { createCheckout, expire, findCheckout, metadata, recurring, whole } from './checkouts.ts';
import { added, byId, emit, fresh, newId, Refusal, unixNow, type Records } from './records.ts';

export interface ApiSetting {
  records: Records;
  secretKey: string;
  isDown: () => boolean;
  /** Delivers webhooks before each response, since a real webhook can arrive first. */
  deliver: () => Promise<void>;
}

type Call = [method: 'get' | 'post' | 'delete', path: string, answer: (request: Request<{ id: string }>) => object];

const EVENTS_KEPT_SECONDS = 30 * 24 * 60 * 60;

const refundParams = z.strictObject({ payment_intent: z.string(), amount: whole.optional(), metadata });

const priceParams = z.strictObject({ currency: z.literal('usd'), product: z.string(), unit_amount: whole, recurring });

const subscriptionParams = z.union([
  z.strictObject({ default_payment_method: z.string() }),
  z.strictObject({
    proration_behavior: z.literal('none'),
    items: z.tuple([z.strictObject({ id: z.string(), price_data: priceParams })]),
  }),
]);

const portalParams = z.object({ customer: z.string(), locale: z.string(), return_url: z.url() });

/** Newest first, a page at a time. */
function list(rows: { id: string }[], { query, path }: Request): object {
  const newest = rows.toReversed();
  const rest = newest.slice(newest.findIndex(({ id }) => id === query.starting_after) + 1);
  const limit = Number(query.limit ?? 10);
  return { object: 'list', url: `/v1${path}`, data: rest.slice(0, limit), has_more: rest.length > limit };
}

function isAskedFor(row: { created: number; payment_intent: unknown }, { query }: Request): boolean {
  const { payment_intent: intent = row.payment_intent, 'created[gte]': since = 0 } = query;
  return row.payment_intent === intent && row.created >= Number(since);
}

const originOf = ({ host }: Request): string => `http://${host}`;

function paymentCalls(records: Records): Call[] {
  const ofIntent = (kind: 'charges' | 'refunds' | 'disputes'): Call => [
    'get',
    `/${kind}`,
    (request) =>
      list(
        records[kind].filter((row) => isAskedFor(row, request)),
        request,
      ),
  ];
  return [
    ['post', '/checkout/sessions', (request) => createCheckout(records, request.body, originOf(request))],
    ['get', '/checkout/sessions/:id', ({ params }) => findCheckout(records, params.id).session],
    ['post', '/checkout/sessions/:id/expire', ({ params }) => expire(records, findCheckout(records, params.id))],
    [
      'get',
      '/payment_intents/:id',
      ({ params, query }) => {
        const intent = byId(records.intents, params.id);
        const isExpanded = query['expand[0]'] === 'latest_charge' && intent.latest_charge;
        return isExpanded ? { ...intent, latest_charge: byId(records.charges, intent.latest_charge) } : intent;
      },
    ],
    ...(['charges', 'refunds', 'disputes'] as const).map(ofIntent),
    [
      'post',
      '/refunds',
      ({ body }) => {
        const given = refundParams.parse(body);
        return refund(records, byId(records.intents, given.payment_intent), given.amount, given.metadata);
      },
    ],
    [
      'get',
      '/events',
      (request) => {
        const since = Math.max(Number(request.query['created[gte]'] ?? 0), unixNow() - EVENTS_KEPT_SECONDS);
        return list(
          records.events.filter(({ created }) => created >= since),
          request,
        );
      },
    ],
  ];
}

function updateSubscription(records: Records, id: string, body: unknown): object {
  const subscription = byId(records.subscriptions, id);
  const given = subscriptionParams.parse(body);
  if (subscription.status === 'canceled') throw new Refusal('A canceled subscription cannot be changed.');
  if ('items' in given) {
    const [{ id: itemId, price_data: price }] = given.items;
    if (!byId(records.products, price.product).active) throw new Refusal('The product is marked as inactive.');
    byId(subscription.items.data, itemId).price = price;
  } else subscription.default_payment_method = given.default_payment_method;
  emit(records, 'customer.subscription.updated', subscription);
  return subscription;
}

function billingCalls(records: Records): Call[] {
  const { invoices, invoicePayments, products, subscriptions, portals } = records;
  return [
    [
      'get',
      '/invoices',
      (request) =>
        list(
          invoices.filter((each) => subscriptionIdOf(each) === request.query.subscription),
          request,
        ),
    ],
    ['get', '/invoices/:id', ({ params }) => byId(invoices, params.id)],
    [
      'get',
      '/invoice_payments',
      (request) =>
        list(
          invoicePayments.filter(({ invoice }) => invoice === request.query.invoice),
          request,
        ),
    ],
    ['get', '/products/:id', ({ params }) => byId(products, params.id)],
    [
      'post',
      '/products',
      ({ body }) =>
        added(products, {
          ...fresh('product', 'prod'),
          ...z.strictObject({ name: z.string() }).parse(body),
          active: true,
        }),
    ],
    ['post', '/invoices/:id/pay', ({ params }) => payInvoice(records, byId(invoices, params.id))],
    [
      'get',
      '/subscriptions/:id',
      ({ params, query }) => {
        const subscription = byId(subscriptions, params.id);
        if (query['expand[0]'] !== 'customer') return subscription;
        return { ...subscription, customer: byId(records.customers, subscription.customer) };
      },
    ],
    ['delete', '/subscriptions/:id', ({ params }) => cancel(records, byId(subscriptions, params.id))],
    ['post', '/subscriptions/:id', ({ params, body }) => updateSubscription(records, params.id, body)],
    [
      'post',
      '/billing_portal/sessions',
      (request) => {
        const { customer, locale, return_url: returnUrl } = portalParams.parse(request.body);
        const { id } = added(portals, { id: newId('bps'), customer, locale, returnUrl });
        return { id, url: `${originOf(request)}/portal/${id}` };
      },
    ],
  ];
}

const failure = (status: number, type: string, message: string): [number, object] => [
  status,
  { error: { type, message } },
];

/** The part of Stripe's API that the site uses. */
export function apiRouter({ records, secretKey, isDown, deliver }: ApiSetting): Router {
  const replays = new Map<string, { asked: string; answer: [number, object] }>();

  function attempt(request: Request<{ id: string }>, answer: Call[2]): [number, object] {
    try {
      return [200, structuredClone(answer(request))];
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof z.ZodError)) throw error;
      return failure(error instanceof Refusal ? error.status : 400, 'invalid_request_error', error.message);
    }
  }

  function respond(request: Request<{ id: string }>, answer: Call[2]): [number, object] {
    if (isDown()) return failure(503, 'api_error', 'Stripe is down.');
    if (request.headers.authorization !== `Bearer ${secretKey}`)
      return failure(401, 'invalid_request_error', 'Invalid API key.');
    const key = request.get('Idempotency-Key');
    if (!key) return attempt(request, answer);
    const asked = request.path + JSON.stringify(request.body);
    const replay = replays.get(key) ?? { asked, answer: attempt(request, answer) };
    replays.set(key, replay);
    return replay.asked === asked
      ? replay.answer
      : failure(400, 'idempotency_error', 'The key was used with other parameters.');
  }

  const router = express.Router().use(express.urlencoded({ extended: true }));
  for (const [method, path, answer] of [...paymentCalls(records), ...billingCalls(records)]) {
    router[method](path, async (request: Request<{ id: string }>, response) => {
      const [status, body] = respond(request, answer);
      await deliver();
      response.set('Stripe-Should-Retry', 'false').status(status).json(body);
    });
  }
  return router;
}
