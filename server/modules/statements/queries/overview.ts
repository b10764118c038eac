import { Any } from 'typeorm';
import { churchDetails, churchToday } from '#modules/church';
import { calendarYear, givingTotal, givingTotals } from '#modules/giving';
import { countsAsChild, Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { LARGEST_PAGE, type Page, type PageRequest } from '#platform/database/paging.ts';
import { commonErrors } from '#platform/errors.ts';
import { readFields, wholeNumber } from '#platform/input.ts';
import { sum } from '#platform/money/cents.ts';
import { fold } from '#platform/text/fold.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { isDue, isHeldFromPost, isToEmail, readYear, roster, type RosterEntry } from './roster.ts';

export const STATEMENT_VIEWS = {
  all: () => true,
  due: isDue,
  changed: ({ status }) => status === 'changed',
  noAddress: ({ address }) => address.length === 0,
  noEmail: ({ mailboxes }) => !mailboxes.some(({ isTrusted }) => isTrusted),
  joint: ({ people }) => people.length > 1,
  held: ({ held }) => held.length > 0,
} satisfies Record<string, (entry: RosterEntry) => boolean>;
export type StatementView = keyof typeof STATEMENT_VIEWS;

export interface YearOverview {
  year: number;
  years: number[];
  isOver: boolean;
  entries: RosterEntry[];
  count: number;
  dueCount: number;
  changedCount: number;
  toEmailCount: number;
  heldCount: number;
  toPrintCount: number;
  dueToPrintCount: number;
  cents: number;
  anonymousCents: number;
}

/** Without a year: the last one that is over and has gifts, or else this one. */
export async function yearOverview(ctx: Context, asked?: number | null): Promise<YearOverview> {
  const thisYear = Number(dayAt(ctx.now, (await churchDetails(ctx)).timeZone).slice(0, 4));
  const given = (await givingTotals(ctx, {}, ['year'])).map((total) => total.year);
  const year = readYear(asked ?? (given.includes(thisYear - 1) ? thisYear - 1 : thisYear));
  const entries = await roster(ctx, year);
  const cents = sum(entries.map((entry) => entry.cents));
  const printable = entries.filter((entry) => !isHeldFromPost(entry));
  return {
    year,
    years: [...new Set([...given, thisYear, year])].sort((a, b) => b - a),
    isOver: year < thisYear,
    entries,
    count: entries.length,
    dueCount: entries.filter(isDue).length,
    changedCount: entries.filter(STATEMENT_VIEWS.changed).length,
    toEmailCount: entries.filter(isToEmail).length,
    heldCount: entries.filter(STATEMENT_VIEWS.held).length,
    toPrintCount: printable.length,
    dueToPrintCount: printable.filter(isDue).length,
    cents,
    anonymousCents: (await givingTotal(ctx, calendarYear(year))) - cents,
  };
}

/** The list is worked out rather than stored, so a cursor is the id of a row in it. */
export function pageOfEntries(
  entries: RosterEntry[],
  args: PageRequest & { view: StatementView; search?: string | null },
): Page<RosterEntry> {
  const { first } = readFields(args, { first: wholeNumber(1, LARGEST_PAGE) });
  const words = fold(args.search ?? '')
    .split(/\s+/)
    .slice(0, 20);
  const isMatch = (entry: RosterEntry): boolean => {
    const text = fold([entry.name, ...entry.mailboxes.map(({ to }) => to)].join(' '));
    return STATEMENT_VIEWS[args.view](entry) && words.every((word) => text.includes(word));
  };
  const cursor = args.before || args.after;
  const at = cursor ? entries.findIndex(({ id }) => id === cursor) : -1;
  if (cursor && at < 0) throw commonErrors.INVALID_CURSOR();
  const matches = entries.filter(isMatch);
  const passed = entries.slice(0, args.before ? at : at + 1).filter(isMatch).length;
  const [start, end] = args.before ? [Math.max(0, passed - first), passed] : [passed, passed + first];
  const nodes = matches.slice(start, end);
  return {
    nodes,
    totalCount: () => Promise.resolve(matches.length),
    pageInfo: {
      hasPreviousPage: start > 0,
      hasNextPage: end < matches.length,
      startCursor: nodes[0]?.id ?? null,
      endCursor: nodes.at(-1)?.id ?? null,
    },
  };
}

export const loadAdults = defineLoader(async (ctx, householdIds) => {
  const today = await churchToday(ctx);
  const members = await ctx.db.find(Person, {
    where: { householdId: Any(householdIds), isOrganization: false },
    withDeleted: true,
    order: { createdAt: 'ASC' },
  });
  const adults = members.filter((member) => !countsAsChild(member, today));
  return householdIds.map((id) => adults.filter(({ householdId }) => householdId === id));
});
