import type { Context } from '../../platform/context.ts';
import { networkOf } from '../../platform/network.ts';
import type { Payment } from './entities/payment.ts';
import { paymentErrors } from './errors.ts';

/** In any hour. A checkout that gets paid stops counting, so a congregation on one Wi-Fi is not held up. */
export const CARD_TESTING_LIMITS = {
  declinesOfCheckout: 4,
  declinesOfSource: 8,
  declinesOfGuests: 40,
  unpaidOfEmail: 10,
  unpaidOfAccount: 20,
  // During the offering, this many may be typing their cards at once.
  unpaidOfNetwork: 100,
  unpaidOfGuests: 400,
};

export type Payer = Pick<Payment, 'sourceKey' | 'emailKey' | 'isByGuest'>;
type Tally = Record<Exclude<keyof typeof CARD_TESTING_LIMITS, 'declinesOfCheckout'>, number>;

export function payerOf(ctx: Context, email: string | null): Payer {
  const { actor, keyring } = ctx;
  const isByGuest = actor.kind === 'guest';
  const source = isByGuest ? networkOf(ctx) : actor.accountId;
  return {
    isByGuest,
    sourceKey: source ? keyring.sign('payer', source) : null,
    // Only guests' count, or a stranger could lock a member out by typing their address.
    emailKey: email && isByGuest ? keyring.sign('payer', email.toLowerCase()) : null,
  };
}

/** What other sources add to a shared count is capped for each, so that one stranger cannot fill it. */
async function tally({ db, now }: Context, { sourceKey, emailKey, isByGuest }: Payer): Promise<Tally> {
  const { unpaidOfEmail, unpaidOfNetwork, declinesOfSource } = CARD_TESTING_LIMITS;
  const [counts] = await db.query<[Tally]>(
    `WITH source AS (
       SELECT source_key = $1 AS is_own, is_by_guest, sum(declines) AS declines,
         count(*) FILTER (WHERE is_unpaid) AS unpaid, count(*) FILTER (WHERE is_unpaid AND email_key = $2) AS of_email
       FROM payment, LATERAL (SELECT status NOT IN ('paid', 'processing') AS is_unpaid) AS state
       WHERE created_at > $4::timestamptz - interval '1 hour'
       GROUP BY source_key, is_by_guest)
     SELECT coalesce(sum(CASE WHEN is_own THEN of_email ELSE least(of_email, $5) END), 0)::int AS "unpaidOfEmail",
       coalesce(sum(unpaid) FILTER (WHERE is_own AND NOT $3), 0)::int AS "unpaidOfAccount",
       coalesce(sum(unpaid) FILTER (WHERE is_own AND $3), 0)::int AS "unpaidOfNetwork",
       coalesce(sum(least(unpaid, $6)) FILTER (WHERE is_by_guest AND $3), 0)::int AS "unpaidOfGuests",
       coalesce(sum(declines) FILTER (WHERE is_own), 0)::int AS "declinesOfSource",
       coalesce(sum(least(declines, $7)) FILTER (WHERE is_by_guest AND $3), 0)::int AS "declinesOfGuests"
     FROM source`,
    [sourceKey, emailKey, isByGuest, now, Math.floor(unpaidOfEmail / 3), unpaidOfNetwork, declinesOfSource],
  );
  return counts;
}

export async function refuseCardTesting(ctx: Context, payer: Payer): Promise<void> {
  const counts = Object.entries(await tally(ctx, payer)) as [keyof Tally, number][];
  if (counts.every(([name, count]) => count < CARD_TESTING_LIMITS[name])) return;
  throw payer.isByGuest ? paymentErrors.GUEST_PAYMENTS_PAUSED() : paymentErrors.TOO_MANY_PAYMENT_ATTEMPTS();
}

/** Stripe's page takes card after card, so we close it. During an attack, one decline is enough. */
export async function hasTooManyDeclines(ctx: Context, payment: Payment): Promise<boolean> {
  if (payment.declines === 0) return false;
  const { declinesOfSource, declinesOfGuests } = await tally(ctx, payment);
  return (
    payment.declines >= CARD_TESTING_LIMITS.declinesOfCheckout ||
    declinesOfSource >= CARD_TESTING_LIMITS.declinesOfSource ||
    declinesOfGuests >= CARD_TESTING_LIMITS.declinesOfGuests
  );
}
