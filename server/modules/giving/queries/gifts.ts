import { In } from 'typeorm';
import { ownLink } from '#modules/identity';
import { requireOwnSignIn } from '#platform/access/shared-sign-in.ts';
import { signedInAs, type Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { rowCount } from '#platform/database/row-count.ts';
import { day, isId, line, optional, readFields } from '#platform/input.ts';
import type { FundShare } from '../actions/record-gift.ts';
import { Correction } from '../entities/correction.ts';
import { Gift, type GiftMethod } from '../entities/gift.ts';
import { LedgerLine } from '../entities/ledger-line.ts';
import { sharesByGift } from './standing-gifts.ts';
import { conditionsIn, whereGifts, type GiftFilter, type LedgerFilter } from './totals.ts';

interface GiftFilterInput {
  from?: string | null;
  to?: string | null;
  fundId?: string | null;
  method?: GiftMethod | null;
  personId?: string | null;
  hasPerson?: boolean | null;
  isCorrected?: boolean | null;
  search?: string | null;
}

export function readGiftFilter(given: GiftFilterInput | null | undefined): LedgerFilter {
  const { fundId, method, hasPerson, personId, isCorrected } = given ?? {};
  const typed = readFields(given ?? {}, { from: optional(day), to: optional(day), search: optional(line(200)) });
  return { ...typed, fundId, method, hasPerson, isCorrected, personIds: personId ? [personId] : undefined };
}

/** An undone import would bury the list under its reversed gifts, so they are left out. */
const UNDONE = "FROM gift_correction WHERE key = 'undone:' || gift_id::text";

async function countListed(ctx: Context): Promise<number> {
  const [undone] = await ctx.db.query<[{ count: number }]>(`SELECT count(*)::int ${UNDONE}`);
  return (await rowCount(ctx, 'gift')) - undone.count;
}

export async function listGifts(ctx: Context, filter: LedgerFilter, request: PageRequest): Promise<Page<Gift>> {
  const query = whereGifts(ctx.db.createQueryBuilder(Gift, 'gift'), filter);
  if (filter.fundId) {
    query.andWhere('EXISTS (SELECT FROM ledger_line WHERE gift_id = gift.id AND fund_id = :fundId)', {
      fundId: filter.fundId,
    });
  }
  if (!filter.isCorrected) query.andWhere(`NOT EXISTS (SELECT ${UNDONE} AND gift_id = gift.id)`);
  const page = await paginate(query, request, { by: 'gift.given_on', descending: true });
  return conditionsIn(filter).length > 0 ? page : { ...page, totalCount: () => countListed(ctx) };
}

export async function findGift({ db }: Context, id: string): Promise<Gift | null> {
  return isId(id) ? db.findOneBy(Gift, { id }) : null;
}

const sharesLoader = (isBeforeCorrections: boolean): ((ctx: Context, giftId: string) => Promise<FundShare[]>) =>
  defineLoader(async (ctx, giftIds) => {
    const shares = await sharesByGift(ctx, { giftIds, isBeforeCorrections });
    return giftIds.map((id) => shares.get(id) ?? []);
  });

export const loadStandingShares = sharesLoader(false);
export const loadOpeningShares = sharesLoader(true);

/** Oldest first, each with the lines that it added. */
export const loadCorrections = defineLoader(async ({ db }, ids) => {
  const corrections = await db.find(Correction, { where: { giftId: In(ids) }, order: { position: 'ASC' } });
  const lines = await db.find(LedgerLine, { where: { giftId: In(ids) }, order: { cents: 'ASC', items: 'ASC' } });
  return ids.map((id) =>
    corrections
      .filter(({ giftId }) => giftId === id)
      .map((each) => ({ ...each, lines: lines.filter(({ correctionId }) => correctionId === each.id) })),
  );
});

export const loadUnattachedCount = defineLoader(async ({ db }, emails) => {
  const rows = await db.query<{ email: string; count: number }[]>(
    `SELECT guest_email AS email, count(*)::int FROM gift WHERE guest_email = ANY($1) AND person_id IS NULL GROUP BY 1`,
    [emails],
  );
  return emails.map((email) => rows.find((row) => row.email === email)?.count ?? 0);
});

export type Owner = NonNullable<GiftFilter['ownedBy']>;

export async function ownerOf(ctx: Context): Promise<Owner> {
  const { accountId } = signedInAs(ctx);
  requireOwnSignIn(ctx);
  const { personId, held, unconfirmed } = await ownLink(ctx);
  return [...held, ...unconfirmed].includes('admin:giving')
    ? { accountId, personId: null, heldPersonId: personId }
    : { accountId, personId, heldPersonId: null };
}
