import type { Context } from '#platform/context.ts';
import { networkOf } from '#platform/http/network.ts';
import type { Payment } from './entities/payment.ts';
import { paymentErrors } from './errors.ts';

/** In any hour. A checkout that gets paid stops counting as unpaid. */
export const CARD_TESTING_LIMITS = {
  declinesOfCheckout: 4,
  // An account, or one email on one network.
  declinesOfPayer: 8,
  declinesOfNetwork: 40,
  declinesOfGuests: 40,
  unpaidOfEmail: 10,
  unpaidOfAccount: 20,
  // During the offering, the whole congregation may be typing their cards at once.
  unpaidOfNetwork: 400,
  unpaidOfGuests: 400,
};

/** The most that one source adds to a count that it shares with others, so that one stranger cannot fill it. */
export const SHARE_OF_SOURCE = { declinesOfGuests: 8, unpaidOfEmail: 3, unpaidOfGuests: 100 };

/** A congregation's declines come among many payments, so each paid checkout excuses one, up to this many. */
const MOST_EXCUSED = 60;

export type Payer = Pick<Payment, 'sourceKey' | 'emailKey' | 'isByGuest'>;
type Tally = Record<Exclude<keyof typeof CARD_TESTING_LIMITS, 'declinesOfCheckout'>, number>;

export function payerOf(ctx: Context, email: string | null): Payer {
  const { actor, keyring } = ctx;
  const isByGuest = actor.kind === 'guest';
  const source = isByGuest ? networkOf(ctx) : actor.accountId;
  return {
    isByGuest,
    sourceKey: source ? keyring.fingerprint('payer', source) : null,
    // Only guests are counted by email, or a stranger could lock a member out by typing their address.
    emailKey: email && isByGuest ? keyring.fingerprint('payer', email.toLowerCase()) : null,
  };
}

async function tally({ db, now }: Context, { sourceKey, emailKey, isByGuest }: Payer): Promise<Tally> {
  const { unpaidOfEmail, unpaidOfGuests, declinesOfGuests } = SHARE_OF_SOURCE;
  const [counts] = await db.query<[Tally]>(
    `WITH source AS (
       SELECT source_key = $1 AS is_own, is_by_guest, sum(declines) AS declines,
         sum(declines) FILTER (WHERE email_key = $2 OR NOT $3) AS of_payer, count(*) FILTER (WHERE status = 'paid') AS paid,
         count(*) FILTER (WHERE is_unpaid) AS unpaid, count(*) FILTER (WHERE is_unpaid AND email_key = $2) AS of_email
       FROM payment, LATERAL (SELECT status NOT IN ('paid', 'processing') AS is_unpaid) AS state
       WHERE created_at > $4::timestamptz - interval '1 hour'
       GROUP BY source_key, is_by_guest)
     SELECT coalesce(sum(CASE WHEN is_own THEN of_email ELSE least(of_email, $5) END), 0)::int AS "unpaidOfEmail",
       coalesce(sum(unpaid) FILTER (WHERE is_own AND NOT $3), 0)::int AS "unpaidOfAccount",
       coalesce(sum(unpaid) FILTER (WHERE is_own AND $3), 0)::int AS "unpaidOfNetwork",
       coalesce(sum(least(unpaid, $6)) FILTER (WHERE is_by_guest AND $3), 0)::int AS "unpaidOfGuests",
       coalesce(sum(of_payer) FILTER (WHERE is_own), 0)::int AS "declinesOfPayer",
       coalesce(sum(declines - least(paid, $8)) FILTER (WHERE is_own AND $3), 0)::int AS "declinesOfNetwork",
       coalesce(sum(least(declines, $7)) FILTER (WHERE is_by_guest AND $3), 0)::int AS "declinesOfGuests"
     FROM source`,
    [sourceKey, emailKey, isByGuest, now, unpaidOfEmail, unpaidOfGuests, declinesOfGuests, MOST_EXCUSED],
  );
  return counts;
}

export async function refuseCardTesting(ctx: Context, payer: Payer): Promise<void> {
  const counts = Object.entries(await tally(ctx, payer)) as [keyof Tally, number][];
  if (counts.every(([name, count]) => count < CARD_TESTING_LIMITS[name])) return;
  throw payer.isByGuest ? paymentErrors.GUEST_PAYMENTS_PAUSED() : paymentErrors.TOO_MANY_PAYMENT_ATTEMPTS();
}

/**
 * Stripe's page takes card after card, so we close it; during an attack, one decline is enough. A network at its limit
 * loses every open checkout, or a tester could open hundreds beforehand.
 */
export async function checkoutsToClose(ctx: Context, payment: Payment): Promise<'none' | 'own' | 'network'> {
  if (payment.declines === 0) return 'none';
  const counts = { ...(await tally(ctx, payment)), declinesOfCheckout: payment.declines };
  const isReached = (name: keyof typeof counts): boolean => counts[name] >= CARD_TESTING_LIMITS[name];
  if (isReached('declinesOfNetwork')) return 'network';
  return (['declinesOfCheckout', 'declinesOfPayer', 'declinesOfGuests'] as const).some(isReached) ? 'own' : 'none';
}
