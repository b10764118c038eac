import type { ReactNode } from 'react';
import type { GivingReportQuery } from '#generated/giving-report.ts';
import { formatDollars } from '#shared/format.ts';
import { BarChart } from '#shared/ui/bar-chart.tsx';
import { Card } from '#shared/ui/card.tsx';
import { useDays } from '../days.ts';
import { Figures, FigureTable, type FigureRow } from '../figures.tsx';
import { useGivingTexts } from '../texts.ts';

export type Report = GivingReportQuery['givingReport'];

/** As many columns of funds as a sheet of paper holds. */
const FUNDS_ACROSS = 5;

const dollars = (amounts: (number | undefined)[]): string[] => amounts.map((cents) => formatDollars(cents ?? 0));
const added = (amounts: number[]): number => amounts.reduce((total, cents) => total + cents, 0);

function changeOf({ cents, lastYearCents }: Report['total']): string {
  if (lastYearCents === 0) return '—';
  const percent = (((cents - lastYearCents) * 100) / lastYearCents).toFixed(1);
  return `${cents > lastYearCents ? '+' : ''}${percent}%`;
}

/** The label of the year before, with its cut-off day when only part of it is compared. */
function useLastYearLabel({ year, comparedThrough }: Report): string {
  const t = useGivingTexts();
  const days = useDays();
  return comparedThrough.endsWith('12-31')
    ? String(year - 1)
    : t('report.through', { day: days.short(comparedThrough) });
}

export function Headline({ report }: { report: Report }): ReactNode {
  const t = useGivingTexts();
  const { year, total } = report;
  return (
    <Figures
      figures={[
        [String(year), formatDollars(total.cents)],
        [useLastYearLabel(report), formatDollars(total.lastYearCents)],
        [t('report.change'), changeOf(total)],
      ]}
    />
  );
}

export function MonthChart({ report: { year, total } }: { report: Report }): ReactNode {
  const t = useGivingTexts();
  const days = useDays();
  return (
    <Card title={t('report.byMonth')}>
      <BarChart
        title={t('report.byMonth')}
        labels={total.months.map((_, index) => days.month(index + 1, 'short'))}
        series={[
          { name: String(year), values: total.months },
          { name: String(year - 1), values: total.lastYearMonths },
        ]}
        write={(cents) => formatDollars(Math.round(cents), 'short')}
      />
    </Card>
  );
}

export function ByFund({ report }: { report: Report }): ReactNode {
  const t = useGivingTexts();
  const { year, funds, total } = report;
  const row = (label: string, figures: Report['total']): FigureRow => ({
    label,
    cells: [...dollars([figures.cents, figures.lastYearCents]), changeOf(figures)],
  });
  const largest = Math.max(1, ...funds.flatMap(({ cents, lastYearCents }) => [cents, lastYearCents]));
  const bar = (cents: number, fill: string): ReactNode => (
    <div className={`h-2 rounded-r ${fill}`} style={{ width: `${(cents / largest) * 100}%` }} />
  );
  return (
    <Card title={t('report.byFund')}>
      <div className="grid grid-cols-1 gap-x-10 gap-y-6 xl:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
        <FigureTable
          caption={t('report.byFund')}
          headings={[t('field.fund'), String(year), useLastYearLabel(report), t('report.change')]}
          rows={[...funds.map((each) => row(each.fund.name, each)), { ...row(t('total'), total), isTotal: true }]}
        />
        <div aria-hidden className="grid content-start gap-2.5 print:hidden">
          {funds.map(({ fund, cents, lastYearCents }) => (
            <div key={fund.id} className="text-soft grid gap-0.5 text-sm">
              {fund.name}
              {bar(cents, 'bg-clay')}
              {bar(lastYearCents, 'bg-gold')}
            </div>
          ))}
        </div>
      </div>
    </Card>
  );
}

export function ByFundAndMonth({ report: { year, funds, total } }: { report: Report }): ReactNode {
  const t = useGivingTexts();
  const days = useDays();
  const columns = [
    ...funds.flatMap(({ fund, months, cents }) => (cents ? { name: fund.name, months } : [])),
    { name: `${t('total')} ${year}`, months: total.months },
    { name: `${t('total')} ${year - 1}`, months: total.lastYearMonths },
  ];
  const tableCount = Math.ceil(columns.length / (FUNDS_ACROSS + 2));
  const across = Math.ceil(columns.length / tableCount);
  const tables = Array.from({ length: tableCount }, (_, index) => columns.slice(index * across, (index + 1) * across));
  return (
    <Card title={t('report.byFundAndMonth')}>
      <div className="grid grid-cols-1 gap-6">
        {tables.map((shown, index) => (
          <FigureTable
            key={index}
            caption={t('report.byFundAndMonth')}
            headings={[t('report.month'), ...shown.map(({ name }) => name)]}
            rows={[
              ...total.months.map((_, month) => ({
                label: days.month(month + 1, 'long'),
                cells: dollars(shown.map(({ months }) => months[month])),
              })),
              { label: t('total'), cells: dollars(shown.map(({ months }) => added(months))), isTotal: true },
            ]}
          />
        ))}
      </div>
    </Card>
  );
}
