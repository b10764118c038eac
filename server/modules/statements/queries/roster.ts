import { calendarYear, fingerprintOf, givingTotals, type Total } from '#modules/giving';
import type { Context } from '#platform/context.ts';
import { readFields, wholeNumber } from '#platform/input.ts';
import { sum } from '#platform/money/cents.ts';
import { StatementIssue } from '../entities/statement-issue.ts';
import { donorName, donorsOfPeople, guestDonors, keysOf, type Donor } from './donors.ts';
import { issuesOf, type Issue } from './issues.ts';

export const STATEMENT_STATUSES = ['unsent', 'issued', 'changed', 'undelivered'] as const;

export interface RosterEntry extends Donor {
  name: string;
  cents: number;
  items: number;
  status: (typeof STATEMENT_STATUSES)[number];
  lastIssue: Issue | null;
}

/** Gifts are read for this many donors at a time, which bounds both memory and each pause of the site. */
const DONORS_AT_ONCE = 50;

export function* inBatches<Item>(items: readonly Item[], size = DONORS_AT_ONCE): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

export const readYear = (year: number): number => readFields({ year }, { year: wholeNumber(1900, 2200) }).year;

type Line = Total<'personId' | 'guestEmail' | 'giftId' | 'fundId'>;

const isFrom = ({ people, guest }: Donor, { personId, guestEmail }: Pick<Line, 'personId' | 'guestEmail'>): boolean =>
  personId ? people.some(({ id }) => id === personId) : guestEmail === guest?.email;

async function linesOf(ctx: Context, year: number, donors: Donor[]): Promise<Line[]> {
  const by = ['personId', 'guestEmail', 'giftId', 'fundId'] as const;
  const personIds = donors.flatMap(({ people }) => people.map(({ id }) => id));
  const lines = personIds.length > 0 ? await givingTotals(ctx, { ...calendarYear(year), personIds }, by) : [];
  if (!donors.some(({ guest }) => guest)) return lines;
  return [...lines, ...(await givingTotals(ctx, { ...calendarYear(year), hasPerson: false }, by))];
}

function statusOf(last: Issue | undefined, lines: Line[]): RosterEntry['status'] {
  if (!last) return 'unsent';
  if (last.fingerprint !== fingerprintOf(lines)) return 'changed';
  return last.hasFailed ? 'undelivered' : 'issued';
}

const collator = new Intl.Collator('es', { sensitivity: 'base' });
const filedUnder = ({ people: [first], name }: RosterEntry): string => `${first?.lastName ?? ''} ${name}`.trim();

/** Sorts first the donors with no address of any kind, then those with no mailing address. */
const reach = ({ address, mailboxes }: Donor): number => (address.length > 0 ? 2 : Math.min(1, mailboxes.length));

/** Everyone who gave in the year or has a statement for it. Those without an address come first. */
export async function roster(ctx: Context, year: number): Promise<RosterEntry[]> {
  const totals = await givingTotals(ctx, calendarYear(readYear(year)), ['personId', 'guestEmail']);
  const totalsOf = Map.groupBy(totals, ({ personId, guestEmail }) => personId ?? guestEmail);
  const issued = await ctx.db
    .createQueryBuilder(StatementIssue, 'issue')
    .select('person_id', 'personId')
    .distinct()
    .where({ year })
    .getRawMany<{ personId: string | null }>();
  const personIds = new Set([...totals, ...issued].flatMap(({ personId }) => personId ?? []));
  const donors = [...(await donorsOfPeople(ctx, year, [...personIds])), ...(await guestDonors(ctx, year))];
  const entries: RosterEntry[] = [];
  for (const batch of inBatches(donors)) {
    const issues = await issuesOf(ctx, year, batch);
    const lines = await linesOf(
      ctx,
      year,
      batch.filter(({ id }) => issues.get(id)?.length),
    );
    for (const donor of batch) {
      const own = (donor.guest ? [donor.guest.email] : keysOf(donor)).flatMap((key) => totalsOf.get(key) ?? []);
      const [last] = issues.get(donor.id) ?? [];
      if (own.length === 0 && !last) continue;
      entries.push({
        ...donor,
        name: donorName(donor, ctx.language),
        cents: sum(own.map(({ cents }) => cents)),
        items: sum(own.map(({ items }) => items)),
        status: statusOf(
          last,
          lines.filter((line) => isFrom(donor, line)),
        ),
        lastIssue: last ?? null,
      });
    }
  }
  return entries.sort(
    (a, b) => reach(a) - reach(b) || collator.compare(filedUnder(a), filedUnder(b)) || a.id.localeCompare(b.id),
  );
}

export const isDue = ({ status }: RosterEntry): boolean => status !== 'issued';

/** What "email all" sends. An email that failed is left for the treasurer, since it may have arrived after all. */
export const isToEmail = (entry: RosterEntry): boolean =>
  (entry.status === 'unsent' || entry.status === 'changed') && entry.mailboxes.some(({ isTrusted }) => isTrusted);

/** A held address keeps the statement due and out of "print all", so that it is not counted as sent. */
export const isHeldFromPost = ({ held }: Donor): boolean => held.some((detail) => detail !== 'email');
