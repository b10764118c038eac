import type { SelectQueryBuilder } from 'typeorm';
import { ownerOf } from '#modules/giving';
import { loadAccount, ownAccount, privateAddresses, vouchedAccounts, type Account } from '#modules/identity';
import { loadPerson, personName, vouchedPersonId } from '#modules/people';
import { idInLinkToken } from '#platform/access/link-tokens.ts';
import type { Context } from '#platform/context.ts';
import { defineLoader, loaderById } from '#platform/database/loaders.ts';
import { isId } from '#platform/input.ts';
import { OnlineGift } from '../entities/online-gift.ts';
import { MANAGE_LINK } from '../links.ts';

/** SQL for the donor of `online`. Staff's attachment of its latest charge wins, and later charges follow it. */
export const DONOR_ID = `coalesce(
  (SELECT given.person_id FROM online_charge paid JOIN gift given ON given.id = paid.gift_id
   WHERE paid.online_gift_id = online.id ORDER BY paid.created_at DESC, given.created_at DESC LIMIT 1),
  online.person_id,
  ${vouchedPersonId('online.account_id', 'admin:giving')})`;

export const IS_RUNNING = `subscription.status IN ('active', 'failing') AND NOT subscription.is_stop_wanted`;

export const loadOnlineGift = loaderById(OnlineGift);

export const loadDonorId = defineLoader(async ({ db }, ids) => {
  const rows = await db.query<{ id: string; donorId: string | null }[]>(
    `SELECT id, ${DONOR_ID} AS "donorId" FROM online_gift online WHERE id = ANY($1)`,
    [ids],
  );
  return ids.map((id) => rows.find((row) => row.id === id)?.donorId ?? null);
});

export async function donorName(ctx: Context, { id, name }: OnlineGift): Promise<string | null> {
  const donorId = await loadDonorId(ctx, id);
  const person = donorId ? await loadPerson(ctx, donorId) : null;
  return (person && personName(person)) || name;
}

export interface Recipient extends Pick<OnlineGift, 'email' | 'phone' | 'language'> {
  /** A link sent for the gift may be in other hands, since its account was lost or its address is shared. */
  mustSignIn?: boolean;
}

const addressesOf = (ctx: Context, account: Account): Promise<Pick<Recipient, 'email' | 'phone'>> =>
  privateAddresses(ctx, { accountId: account.id }, account);

/** Where the receipt for the caller's next gift would go. */
export async function ownReceiptAddresses(ctx: Context): Promise<Pick<Recipient, 'email' | 'phone'>> {
  return addressesOf(ctx, await ownAccount(ctx));
}

/** A member may have changed their address or language since they began to give, or lost the account itself. */
export async function recipientOf(ctx: Context, online: OnlineGift): Promise<Recipient> {
  const account = online.accountId ? await loadAccount(ctx, online.accountId) : null;
  const { email, phone, language } = account ?? online;
  if (account?.isDisabled && account.isLinkRefused) {
    const donorId = await loadDonorId(ctx, online.id);
    const [successor] = donorId ? await vouchedAccounts(ctx, [donorId], 'admin:giving') : [];
    if (!successor) return { email: null, phone: null, language, mustSignIn: true };
    return { ...(await addressesOf(ctx, successor)), language: successor.language, mustSignIn: true };
  }
  if (online.isEmailTyped) return { email: online.email, phone: null, language };
  const own = await privateAddresses(ctx, online, { email, phone });
  return { ...own, language, mustSignIn: (own.email ?? own.phone) !== (email ?? phone) };
}

export function onlineGifts({ db }: Context): SelectQueryBuilder<OnlineGift> {
  return db.createQueryBuilder(OnlineGift, 'online');
}

/** Those whose checkout was completed, running or not. */
export function recurringGifts(ctx: Context): SelectQueryBuilder<OnlineGift> {
  const isBegun = `subscription.id = online.subscription_id AND subscription.status NOT IN ('starting', 'abandoned')`;
  return onlineGifts(ctx).innerJoin('subscription', 'subscription', isBegun);
}

/** The one rule for a member: what they began signed in, and what the office has attached to their record. */
export async function onlyOwn(
  ctx: Context,
  query: SelectQueryBuilder<OnlineGift>,
): Promise<SelectQueryBuilder<OnlineGift>> {
  const own = await ownerOf(ctx);
  return query.andWhere(`(online.account_id = :accountId OR ${DONOR_ID} = :personId)`, own);
}

export async function ownRecurringGifts(ctx: Context): Promise<OnlineGift[]> {
  const own = await onlyOwn(ctx, recurringGifts(ctx));
  return own.andWhere(`subscription.status <> 'stopped'`).orderBy('online.created_at').getMany();
}

/** A member names their gift by its id, and anyone by the token of its emailed link. */
export interface GiftKey {
  id?: string | null;
  token?: string | null;
}

export async function recurringGiftFor(ctx: Context, { id, token }: GiftKey): Promise<OnlineGift | null> {
  const wanted = token ? idInLinkToken(ctx, MANAGE_LINK, token) : id;
  if (!isId(wanted) || (!token && !ctx.actor.accountId)) return null;
  const query = recurringGifts(ctx).where('online.id = :wanted', { wanted });
  // An erased donor's links show nothing any more.
  query.andWhere(`online.stop_cause IS DISTINCT FROM 'erasure'`);
  const gift = await (token ? query : await onlyOwn(ctx, query)).getOne();
  return gift && token && (await recipientOf(ctx, gift)).mustSignIn ? null : gift;
}
