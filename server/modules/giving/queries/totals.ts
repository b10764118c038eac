import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { searchWords } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { DayTotal } from '../entities/day-total.ts';
import type { GiftMethod } from '../entities/gift.ts';
import { LedgerLine } from '../entities/ledger-line.ts';

/** Which gifts count. Every condition that is given must hold. */
export interface GiftFilter {
  /** The first and last gift day. */
  from?: string | null;
  to?: string | null;
  giftIds?: readonly string[];
  personIds?: readonly string[];
  batchIds?: readonly string[];
  method?: GiftMethod | null;
  /** True: gifts that are attached to a person. False: the others. */
  hasPerson?: boolean | null;
  isCorrected?: boolean | null;
  /** Words of the donor's name or email, or a check's number. */
  search?: string | null;
  /** Unattached gifts that were given under this address. */
  guestEmail?: string;
  /**
   * A member's gifts: their person's, and those given signed in that are unattached, attached to a deleted record, or
   * attached to a person whose link is unconfirmed.
   */
  ownedBy?: { accountId: string; personId: string | null; heldPersonId: string | null };
}

export interface LedgerFilter extends GiftFilter {
  fundId?: string | null;
  /** As first recorded, which is what was deposited. */
  isBeforeCorrections?: boolean;
}

const GIFT_CONDITIONS: Record<Exclude<keyof GiftFilter, 'search'>, string> = {
  from: 'gift.given_on >= :from',
  to: 'gift.given_on <= :to',
  giftIds: 'gift.id = ANY(:giftIds)',
  personIds: 'gift.person_id = ANY(:personIds)',
  batchIds: 'gift.batch_id = ANY(:batchIds)',
  method: 'gift.method = :method',
  hasPerson: '(gift.person_id IS NOT NULL) = :hasPerson',
  isCorrected: '(gift.id IN (SELECT gift_id FROM gift_correction)) = :isCorrected',
  guestEmail: 'gift.person_id IS NULL AND gift.guest_email = :guestEmail',
  ownedBy: `(gift.person_id = :personId
    OR gift.account_id = :accountId AND (gift.person_id IS NULL OR gift.person_id = :heldPersonId
      OR (SELECT deleted_at FROM person WHERE id = gift.person_id) IS NOT NULL))`,
};

const hasWord = (word: string): string => `(gift.reference = ${word}
  OR gift.person_id IN (SELECT id FROM person donor WHERE strpos(search_text, fold_text(${word})) > 0)
  OR strpos(fold_text(translate(gift.guest_name, '''’', '') || ' ' || coalesce(gift.guest_email, '')), fold_text(${word})) > 0)`;

/** Narrows a query in which the gift table is called `gift`. */
export function whereGifts<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  filter: GiftFilter,
): SelectQueryBuilder<Row> {
  for (const [name, condition] of Object.entries(GIFT_CONDITIONS)) {
    const value = filter[name as keyof GiftFilter];
    if (value !== undefined && value !== null) query.andWhere(condition, { [name]: value, ...filter.ownedBy });
  }
  searchWords(filter.search)
    ?.match(/\S+/g)
    ?.forEach((word, index) => query.andWhere(hasWord(`:word${index}`), { [`word${index}`]: word }));
  return query;
}

interface Groups {
  fundId: string;
  giftId: string;
  personId: string | null;
  guestEmail: string | null;
  batchId: string | null;
  method: GiftMethod;
  day: string;
  /** YYYY-MM. */
  month: string;
  year: number;
}

const GROUPS: Record<keyof Groups, string> = {
  fundId: 'fund_id',
  giftId: 'gift.id',
  personId: 'gift.person_id',
  guestEmail: 'gift.guest_email',
  batchId: 'gift.batch_id',
  method: 'gift.method',
  day: 'gift.given_on',
  month: "to_char(gift.given_on::timestamp, 'YYYY-MM')",
  year: 'extract(year FROM gift.given_on)::int',
};

export type Total<By extends keyof Groups> = Pick<Groups, By> & {
  /** Net of reversals. */
  cents: number;
  /** How many gifts in kind, which have no value. */
  items: number;
};

export function conditionsIn(filter: LedgerFilter): string[] {
  return Object.entries(filter).flatMap(([name, value]) => (value === undefined || value === null ? [] : name));
}

const DAY_GROUPS: string[] = ['fundId', 'day', 'month', 'year'] satisfies (keyof Groups)[];
const DAY_CONDITIONS: string[] = ['fundId', 'from', 'to'] satisfies (keyof LedgerFilter)[];

/** Whether the sums of each day and fund can answer, which spares reading every gift. */
function isByDayAndFund(filter: LedgerFilter, by: readonly string[]): boolean {
  return (
    conditionsIn(filter).every((name) => DAY_CONDITIONS.includes(name)) && by.every((name) => DAY_GROUPS.includes(name))
  );
}

/** Every total of giving comes from here. Groups that come to nothing, such as a returned check, are left out. */
export async function givingTotals<By extends keyof Groups = never>(
  { db }: Context,
  filter: LedgerFilter,
  by: readonly By[] = [],
): Promise<Total<By>[]> {
  const isSummed = isByDayAndFund(filter, by);
  // The table of daily sums takes the place of both `gift` and `line`.
  const line = isSummed ? 'gift' : 'line';
  const query: SelectQueryBuilder<ObjectLiteral> = isSummed
    ? db.createQueryBuilder(DayTotal, 'gift')
    : db.createQueryBuilder(LedgerLine, 'line').innerJoin('gift', 'gift', 'gift.id = line.gift_id');
  // The driver reads a float8 as a number, and it is exact to 2^53 cents.
  query
    .select(`sum(${line}.cents)::float8`, 'cents')
    .addSelect(`sum(${line}.items)::int`, 'items')
    .having(`sum(${line}.cents) <> 0 OR sum(${line}.items) <> 0`);
  for (const name of by) query.addSelect(GROUPS[name], name).addGroupBy(GROUPS[name]);
  if (filter.fundId) query.andWhere('fund_id = :fundId', { fundId: filter.fundId });
  // PostgreSQL does not carry a list of ids across the join by itself.
  if (filter.giftIds) query.andWhere('line.gift_id = ANY(:giftIds)');
  if (filter.isBeforeCorrections) query.andWhere('line.correction_id IS NULL');
  return whereGifts(query, filter).getRawMany<Total<By>>();
}

export async function givingTotal(ctx: Context, filter: LedgerFilter): Promise<number> {
  return (await givingTotals(ctx, filter))[0]?.cents ?? 0;
}

export const calendarYear = (year: number): { from: string; to: string } => ({
  from: `${year}-01-01`,
  to: `${year}-12-31`,
});
