import type Stripe from 'stripe';
import type { StripeSettings } from '#platform/config.ts';
import type { Context } from '#platform/context.ts';
import { paymentErrors } from '../errors.ts';

/** The metadata by which we know our own objects in an account that may have other uses. */
export const TAGS = {
  payment: 'first_faith_payment',
  subscription: 'first_faith_subscription',
  refund: 'first_faith_refund',
};

const clients = new WeakMap<StripeSettings, Promise<Stripe>>();

async function connect({ secretKey, apiUrl }: StripeSettings): Promise<Stripe> {
  // The SDK is large, so it is loaded with the first payment.
  const { default: Client } = await import('stripe');
  const url = apiUrl ? new URL(apiUrl) : undefined;
  const protocol = url?.protocol === 'http:' ? 'http' : 'https';
  return new Client(secretKey, {
    telemetry: false,
    timeout: 15_000,
    maxNetworkRetries: 1,
    ...(url && { protocol, host: url.hostname, port: url.port || (protocol === 'http' ? 80 : 443) }),
  });
}

export function canPayOnline({ config }: Context): boolean {
  return Boolean(config.stripe);
}

export function stripeOf({ config: { stripe: settings } }: Context): Promise<Stripe> {
  if (!settings) throw paymentErrors.PAYMENTS_OFF();
  const client = clients.get(settings) ?? connect(settings);
  clients.set(settings, client);
  return client;
}

/** Asks for something that the site reads anyway, so that a restricted key passes too. */
export async function checkStripe(ctx: Context): Promise<void> {
  await (await stripeOf(ctx)).v1.events.list({ limit: 1 });
}

/** For a call that someone is waiting on: Stripe's failure is logged, and they are asked to try again. */
export async function whileWaiting<Answer>(ctx: Context, call: (stripe: Stripe) => Promise<Answer>): Promise<Answer> {
  const stripe = await stripeOf(ctx);
  try {
    return await call(stripe);
  } catch (err) {
    if (!(err instanceof stripe.errors.StripeError)) throw err;
    ctx.log.warn({ err }, 'A call to Stripe failed');
    throw paymentErrors.PAYMENTS_UNREACHABLE();
  }
}

/** Whether Stripe rejected the request itself, so that a retry would fail too. */
export function isRefusal({ errors }: Stripe, error: unknown): boolean {
  return error instanceof errors.StripeInvalidRequestError || error instanceof errors.StripeCardError;
}

export const idOf = (object: string | { id: string } | null | undefined): string | null =>
  typeof object === 'string' ? object : (object?.id ?? null);

export const fromUnix = (seconds: number): Date => new Date(seconds * 1000);

export const toUnix = (instant: Date): number => Math.floor(instant.getTime() / 1000);

export const STRIPE_LOCALES = { en: 'en', es: 'es-419' } as const;
