import { randomUUID } from 'node:crypto';
import { periodicCheck } from '#server/modules/payments/actions/periodic-check.ts';
import { mutation } from './caller.ts';

const KEY = { id: 'ID', token: 'String' };
const RECURRING = 'id cents status frequency nextAt isChanging shares { cents fund { id } }';

export const GIFT_START = mutation('onlineGiftStart', { input: 'OnlineGiftInput!' }, 'url');
export const RECURRING_CHANGE = mutation(
  'recurringGiftChange',
  { ...KEY, input: 'GiftAmountsInput!' },
  `recurringGift { ${RECURRING} }`,
);
export const RECURRING_STOP = mutation('recurringGiftStop', KEY, `recurringGift { ${RECURRING} }`);
export const CARD_UPDATE = mutation('recurringGiftCardUpdate', KEY, 'url');
export const LINKED_GIFT = `query ($token: String!) { recurringGift(token: $token) { ${RECURRING} } }`;
export const SETTINGS_UPDATE = mutation('givingSettingsUpdate', { input: 'GivingSettingsInput!' });
export const PAYMENT_REFUND = mutation('giftPaymentRefund', { id: 'ID!', cents: 'Cents!' });
export const STANDARD_CARD_FEE = { basisPoints: 290, fixedCents: 30 };

export async function ownGiving(member, year?) {
  const selection = `isLinked centsOnTheWay years { year cents } recurringGifts { ${RECURRING} }
    gifts(year: $year) { id givenOn method cents lines { cents fund { id } } }`;
  return (await member.query(`query ($year: Int) { viewer { giving { ${selection} } } }`, { year })).giving;
}

/** A site's online giving, with bank accounts switched on. */
export async function onlineGiving(site) {
  const treasurer = await site.as('treasurer');
  await treasurer.mutate(SETTINGS_UPDATE, { input: { offersBank: true } });
  const funds = (await site.guest().query('{ funds { id } }')).map(({ id }) => id);

  /** A list of cents goes to the funds in their order. */
  const inputFor = (cents, more = {}) => ({
    attemptKey: randomUUID(),
    shares: [cents].flat().map((each, index) => ({ fundId: funds[index], cents: each })),
    name: 'Gail Guest',
    email: `donor-${randomUUID().slice(0, 8)}@example.org`,
    ...more,
  });

  async function begin(cents, { as: donor = site.guest(), ...more } = {}) {
    const input = inputFor(cents, more);
    const { url } = await donor.mutate(GIFT_START, { input });
    const token = site.stripe.checkout(url).session.success_url.split('#token=')[1];
    return { url, token, input, email: donor.account ? donor.account.email : input.email };
  }

  /** Plays one of the stand-in's actions, and lets the site take it in. */
  async function atStripe(action, { url }, ...rest) {
    await site.stripe[action](url, ...rest);
    await site.runJobs();
  }

  return {
    treasurer,
    funds,
    inputFor,
    begin,
    atStripe,
    async give(cents, more = {}) {
      const gift = await begin(cents, more);
      await atStripe('pay', gift, more.method);
      return gift;
    },
    outcome: ({ token }) =>
      site
        .guest()
        .query('query ($token: String!) { giftOutcome(token: $token) { status cents returnedCents } }', { token }),
    /** The gifts in the ledger under a donor's address, with their balances. */
    ledger: ({ email }) =>
      site.sql(
        `SELECT gift.id, given_on AS day, deposited_on AS "settledOn", method, person_id AS "personId",
           sum(cents)::int AS cents, array_agg(cents ORDER BY cents DESC) FILTER (WHERE correction_id IS NULL) AS lines,
           (SELECT coalesce(array_agg(cause ORDER BY position), '{}') FROM gift_correction WHERE gift_id = gift.id) AS causes
         FROM gift JOIN ledger_line ON gift_id = gift.id WHERE guest_email = $1 GROUP BY gift.id ORDER BY gift.created_at`,
        [email],
      ),
    subjects: ({ email }) => site.smtp.emails.filter(({ to }) => to === email).map(({ subject }) => subject),
    payments: async ({ email }, filter = 'all', caller = treasurer) =>
      (
        await caller.query(
          `query ($email: String, $filter: GiftPaymentFilter!) { giftPayments(search: $email, filter: $filter) {
            nodes { id state { status cents refundedCents refundingCents disputedCents hasRefundFailed } } } }`,
          { email, filter },
        )
      ).nodes,
    async check() {
      await periodicCheck.run(site.ctx());
      await site.runJobs();
    },
  };
}
