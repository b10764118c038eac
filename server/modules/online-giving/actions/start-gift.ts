import { randomUUID } from 'node:crypto';
import { churchDetails } from '#modules/church';
import { allFunds } from '#modules/giving';
import { ownAccount, vouchedPerson } from '#modules/identity';
import {
  cancelPayment,
  checkoutUrl,
  createPayment,
  paymentState,
  type PaymentLine,
  type PaymentMethod,
  type PaymentState,
} from '#modules/payments';
import { personName } from '#modules/people';
import { ownName } from '#platform/contact.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { emailAddress, line, optional, readFields } from '#platform/input.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { sharesValidator, totalOf, withFee, type Amounts, type GivenShare } from '../amounts.ts';
import { OnlineGift, type Frequency } from '../entities/online-gift.ts';
import { onlineErrors } from '../errors.ts';
import { thanksPath } from '../links.ts';
import { ownReceiptAddresses } from '../queries/online-gifts.ts';
import { givingSettings, rateFor } from '../queries/settings.ts';
import { FEE_LINE } from '../templates.ts';
import { giftPayments } from './follow-payment.ts';

const HOLD_MINUTES = 60;

export interface GiftRequest {
  attemptKey: string;
  shares: GivenShare[];
  frequency: Frequency;
  method: PaymentMethod;
  coversFee: boolean;
  totalCents?: number | null;
  name?: string | null;
  email?: string | null;
}

type Donor = Pick<OnlineGift, 'personId' | 'accountId' | 'name' | 'email' | 'phone'>;
type Wish = Donor & Amounts & Pick<OnlineGift, 'frequency' | 'method' | 'isEmailTyped'>;

async function signedInDonor(ctx: Context): Promise<Donor> {
  const person = await vouchedPerson(ctx, 'admin:giving');
  const { id, fullName } = await ownAccount(ctx);
  const name = person && (person.firstName || person.lastName) ? personName(person) : fullName;
  return { accountId: id, personId: person?.id ?? null, name, ...(await ownReceiptAddresses(ctx)) };
}

async function readWish(ctx: Context, request: GiftRequest): Promise<Wish> {
  const { frequency, method } = request;
  const settings = await givingSettings(ctx);
  const member = ctx.actor.accountId ? await signedInDonor(ctx) : null;
  const hasOwnAddress = Boolean(member?.email ?? member?.phone);
  const { shares, name, email } = readFields(request, {
    shares: await sharesValidator(ctx),
    name: (given) => (member ? member.name : ownName(given)),
    email: (given) => (!member ? emailAddress(given) : hasOwnAddress ? member.email : optional(emailAddress)(given)),
  });
  if (method === 'bank' && !settings.offersBank) throw onlineErrors.BANK_NOT_OFFERED();
  // A guest's name and email are unverified, so the gift has no donor until the treasurer attaches one.
  const donor = member ?? { accountId: null, personId: null, phone: null, name };
  const isEmailTyped = !hasOwnAddress && email !== null;
  return { ...donor, email, isEmailTyped, frequency, method, ...withFee(shares, rateFor(settings, method), request) };
}

/** A subscription has one line, named for the church, because the donor may change its funds later. */
async function checkoutLines(ctx: Context, wish: Wish): Promise<PaymentLine[]> {
  if (wish.frequency !== 'once') return [{ name: (await churchDetails(ctx)).name, cents: totalOf(wish) }];
  const names = new Map((await allFunds(ctx)).map(({ id, name }) => [id, inLanguage(name, ctx.language)]));
  const lines = wish.shares.map(({ fundId, cents }) => ({ name: names.get(fundId) ?? '', cents }));
  return wish.feeCents > 0 ? [...lines, { name: FEE_LINE[ctx.language], cents: wish.feeCents }] : lines;
}

function isAlive({ now }: Context, { status, closesAt }: PaymentState): boolean {
  return status === 'open' ? closesAt !== null && closesAt > now : status === 'paid' || status === 'processing';
}

async function giftFor(tx: Context, attemptKey: string, wish: Wish): Promise<OnlineGift> {
  const { language } = tx;
  const fingerprint = tx.keyring.fingerprint('online-gift', JSON.stringify(wish));
  await advisoryLock(tx, `online-gift ${attemptKey}`);
  for (const earlier of await tx.db.findBy(OnlineGift, { attemptKey })) {
    if (earlier.fingerprint === fingerprint && isAlive(tx, await paymentState(tx, earlier.paymentId))) return earlier;
    await cancelPayment(tx, earlier.paymentId);
  }
  const id = randomUUID();
  const { id: paymentId, subscriptionId } = await createPayment(tx, {
    purpose: giftPayments,
    referenceId: id,
    lines: await checkoutLines(tx, wish),
    email: wish.email,
    language,
    returnPath: thanksPath(tx, id),
    cancelPath: '/give',
    holdMinutes: HOLD_MINUTES,
    // Offers only the payment method for which the fee was calculated.
    methods: [wish.method],
    isDonation: true,
    repeats: wish.frequency === 'once' ? undefined : wish.frequency,
  });
  return tx.db.save(OnlineGift, {
    ...wish,
    id,
    attemptKey,
    fingerprint,
    language,
    paymentId,
    subscriptionId,
    createdAt: tx.now,
  });
}

/** Where the donor goes next: Stripe's page, or the thank-you page when this very attempt was paid already. */
export async function startGift(ctx: Context, request: GiftRequest): Promise<string> {
  const { attemptKey } = readFields(request, { attemptKey: line(100) });
  const wish = await readWish(ctx, request);
  const gift = await inTransaction(ctx, (tx) => giftFor(tx, tx.keyring.fingerprint('online-gift', attemptKey), wish));
  return (await checkoutUrl(ctx, gift.paymentId)) ?? ctx.config.publicUrl + thanksPath(ctx, gift.id);
}
