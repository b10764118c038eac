import { churchToday } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { readFields, wholeNumber } from '#platform/input.ts';
import { centsOf } from '../actions/record-gift.ts';
import type { Fund } from '../entities/fund.ts';
import { FIRST_GIFT_DAY, yearOf } from '../gift-days.ts';
import { allFunds } from './funds.ts';
import { givingTotals, type Total } from './totals.ts';

export interface Period {
  year?: number | null;
  throughMonth?: number | null;
}

interface Figures {
  cents: number;
  lastYearCents: number;
  months: number[];
  lastYearMonths: number[];
}

interface Report {
  year: number;
  firstYear: number;
  comparedThrough: string;
  total: Figures;
  funds: (Figures & { fund: Fund })[];
}

const monthOf = (day: string): number => Number(day.slice(5, 7));
const endOfMonth = (year: number, month: number): string =>
  new Date(Date.UTC(year, month, 0)).toISOString().slice(0, 10);

/** A year that is under way is compared with as much of the year before. */
function comparedDay(year: number, throughMonth: number, today: string): string {
  if (yearOf(today) !== year || monthOf(today) > throughMonth) return endOfMonth(year - 1, throughMonth);
  const [sameDay, monthEnd] = [`${year - 1}${today.slice(4)}`, endOfMonth(year - 1, monthOf(today))];
  return sameDay < monthEnd ? sameDay : monthEnd;
}

export async function givingReport(ctx: Context, period: Period): Promise<Report> {
  const today = await churchToday(ctx);
  const { year, throughMonth } = readFields(
    { year: period.year ?? yearOf(today), throughMonth: period.throughMonth ?? 12 },
    { year: wholeNumber(yearOf(FIRST_GIFT_DAY), yearOf(today) + 1), throughMonth: wholeNumber(1, 12) },
  );
  const comparedThrough = comparedDay(year, throughMonth, today);
  const days = { from: `${year - 1}-01-01`, to: endOfMonth(year, throughMonth) };
  const totals = (await givingTotals(ctx, days, ['fundId', 'day'])).filter(
    ({ day, cents }) => cents !== 0 && monthOf(day) <= throughMonth,
  );

  function figures(rows: Total<'day'>[]): Figures {
    const inYear = (wanted: number): Total<'day'>[] => rows.filter(({ day }) => yearOf(day) === wanted);
    const monthly = (own: Total<'day'>[]): number[] =>
      Array.from({ length: throughMonth }, (_, index) => centsOf(own.filter(({ day }) => monthOf(day) === index + 1)));
    return {
      cents: centsOf(inYear(year)),
      lastYearCents: centsOf(rows.filter(({ day }) => day <= comparedThrough)),
      months: monthly(inYear(year)),
      lastYearMonths: monthly(inYear(year - 1)),
    };
  }

  const funds = (await allFunds(ctx)).flatMap((fund) => {
    const own = totals.filter(({ fundId }) => fundId === fund.id);
    return own.length > 0 ? { fund, ...figures(own) } : [];
  });
  const [first] = await ctx.db.query<{ day: string }[]>('SELECT least(min(given_on), $1) AS day FROM gift', [today]);
  return { year, firstYear: yearOf(first?.day ?? today), comparedThrough, total: figures(totals), funds };
}
