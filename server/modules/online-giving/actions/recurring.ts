import { IsNull } from 'typeorm';
import {
  changeSubscription,
  paymentMethodUrl,
  refreshSubscription,
  stopSubscription,
  Subscription,
  subscriptionChanged,
} from '#modules/payments';
import { audit } from '#platform/access/audit.ts';
import { countForm, mayConfirm } from '#platform/access/guest-forms.ts';
import { spendAttempt } from '#platform/access/rate-limit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { emailAddress, isId, readFields } from '#platform/input.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import { sharesValidator, totalOf, withFee, type GivenShare } from '../amounts.ts';
import { OnlineGift, type StopCause } from '../entities/online-gift.ts';
import { onlineErrors } from '../errors.ts';
import { managePath } from '../links.ts';
import { DONOR_ID, IS_RUNNING, recurringGiftFor, recurringGifts, type GiftKey } from '../queries/online-gifts.ts';
import { givingSettings, rateFor } from '../queries/settings.ts';
import { writeToDonor } from './write-to-donor.ts';

/** Limited because each change calls Stripe and sends an email. */
const CHANGES = { name: 'recurring-gift-change', attempts: 20, minutes: 60 };

export interface GiftChange {
  shares: GivenShare[];
  coversFee: boolean;
  totalCents?: number | null;
}

type RecurringGift = OnlineGift & { subscriptionId: string };

async function runningGift(ctx: Context, key: GiftKey): Promise<RecurringGift> {
  const gift = found(await recurringGiftFor(ctx, key)) as RecurringGift;
  if (gift.stopCause) throw onlineErrors.RECURRING_GIFT_STOPPED();
  await spendAttempt(ctx, CHANGES, gift.id);
  return gift;
}

async function refreshed(ctx: Context, { id, subscriptionId }: RecurringGift): Promise<OnlineGift> {
  await refreshSubscription(ctx, subscriptionId);
  return ctx.db.findOneByOrFail(OnlineGift, { id });
}

export async function changeRecurringGift(ctx: Context, key: GiftKey, change: GiftChange): Promise<OnlineGift> {
  const gift = await runningGift(ctx, key);
  const { shares } = readFields(change, { shares: await sharesValidator(ctx, gift.shares) });
  const amounts = withFee(shares, rateFor(await givingSettings(ctx), gift.method), change);
  await inTransaction(ctx, async (tx) => {
    const { affected } = await tx.db.update(OnlineGift, { id: gift.id, stopCause: IsNull() }, amounts);
    if (!affected) throw onlineErrors.RECURRING_GIFT_STOPPED();
    await changeSubscription(tx, gift.subscriptionId, totalOf(amounts));
    await writeToDonor(tx, Object.assign(gift, amounts), 'changed');
  });
  return refreshed(ctx, gift);
}

export async function endGift(tx: Context, { id, subscriptionId }: OnlineGift, stopCause: StopCause): Promise<void> {
  if (!subscriptionId) return;
  const { affected } = await tx.db.update(OnlineGift, { id, stopCause: IsNull() }, { stopCause });
  if (affected) await stopSubscription(tx, subscriptionId);
}

/** Has no rate limit, and stopping twice is not an error. */
export async function stopRecurringGift(ctx: Context, key: GiftKey): Promise<OnlineGift> {
  const gift = found(await recurringGiftFor(ctx, key)) as RecurringGift;
  if (gift.stopCause) return gift;
  await inTransaction(ctx, (tx) => endGift(tx, gift, 'donor'));
  return refreshed(ctx, gift);
}

/** The audit log is read without the giving scope, so it names no donor. */
export async function stopForDonor(ctx: Context, id: string): Promise<OnlineGift> {
  const gift = found(isId(id) ? await recurringGifts(ctx).where('online.id = :id', { id }).getOne() : null);
  await inTransaction(ctx, async (tx) => {
    await endGift(tx, gift, 'office');
    await audit(tx, null, { recurringGiftId: id });
  });
  return refreshed(ctx, gift as RecurringGift);
}

export async function paymentMethodPage(ctx: Context, key: GiftKey): Promise<string> {
  const { id, subscriptionId } = await runningGift(ctx, key);
  return paymentMethodUrl(ctx, subscriptionId, key.token ? managePath(ctx, id) : '/give/history');
}

/** The answer is the same whether or not the address has a gift. */
export async function sendGiftLinks(ctx: Context, given: string): Promise<void> {
  const { email } = readFields({ email: given }, { email: emailAddress });
  await countForm(ctx);
  const address = `coalesce(
    (SELECT email FROM account WHERE id = online.account_id AND NOT online.is_email_typed), online.email)`;
  const gifts = await recurringGifts(ctx).where(`${IS_RUNNING} AND ${address} = :email`, { email }).getMany();
  if (gifts.length === 0 || !(await mayConfirm(ctx, 'email', email))) return;
  await inTransaction(ctx, async (tx) => {
    for (const gift of gifts) await writeToDonor(tx, gift, 'link');
  });
}

/** The donor hears that it has stopped only once Stripe says so. */
export const notifyOfEnd = subscriptionChanged.handledBy((ctx, { subscriptionId }) =>
  inTransaction(ctx, async (tx) => {
    if (!(await tx.db.existsBy(Subscription, { id: subscriptionId, status: 'stopped' }))) return;
    const where = { subscriptionId, isEndTold: false };
    const gift = await tx.db.findOne(OnlineGift, { where, lock: { mode: 'for_no_key_update' } });
    if (!gift) return;
    await tx.db.update(OnlineGift, { id: gift.id }, { isEndTold: true, stopCause: gift.stopCause ?? 'processor' });
    await writeToDonor(tx, gift, 'stopped');
  }),
);

/** Runs nightly, which leaves time to correct someone marked deceased by mistake: a stop cannot be undone. */
export const stopGiftsOfTheDead: JobHandler = {
  name: 'recurring-gifts-of-the-dead',
  schedule: '23 9 * * *',
  run: (ctx) =>
    inTransaction(ctx, async (tx) => {
      const hasDied = `EXISTS (SELECT FROM person WHERE status = 'deceased' AND id = ${DONOR_ID})`;
      for (const gift of await recurringGifts(tx).where(`${IS_RUNNING} AND ${hasDied}`).getMany())
        await endGift(tx, gift, 'death');
    }),
};
