import type { SelectQueryBuilder } from 'typeorm';
import { ownerOf } from '#modules/giving';
import { addressIsShared } from '#modules/identity';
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

/** SQL: the links sent for the gift reach someone else, since its account was lost or its address is shared. */
const HAS_EXPOSED_LINKS = `EXISTS (SELECT FROM account WHERE id = online.account_id AND (is_disabled AND is_link_refused
  OR ${addressIsShared('account', 'coalesce(account.email, account.phone)')}))`;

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
  if (token) query.andWhere(`NOT ${HAS_EXPOSED_LINKS}`);
  return (token ? query : await onlyOwn(ctx, query)).getOne();
}
