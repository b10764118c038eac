import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAnnualReportCreateMutation, useGivingReportQuery } from '#generated/giving-report.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { ListSelect } from '#shared/admin/list-toolbar.tsx';
import { useToday } from '#shared/admin/use-today.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { useDays } from '../days.ts';
import { DownloadButton } from '../download-button.tsx';
import { PrintButton } from '../figures.tsx';
import { ExportButton } from '../gifts/export-button.tsx';
import { useGivingTexts } from '../texts.ts';
import { ByFund, ByFundAndMonth, Headline, MonthChart } from './report-parts.tsx';

const MONTHS_BACKWARD = ['12', '11', '10', '9', '8', '7', '6', '5', '4', '3', '2', '1'];

export default function GivingReportPage(): ReactNode {
  const t = useGivingTexts();
  const days = useDays();
  const act = useAction();
  const [, createReport] = useAnnualReportCreateMutation();
  const { get, choice } = useListParams();
  const today = useToday();
  const thisYear = Number(today.slice(0, 4));
  const year = /^(19[7-9]|20\d)\d$/.test(get('year') ?? '') ? Math.min(Number(get('year')), thisYear + 1) : thisYear;
  const throughMonth = Number(choice('through', MONTHS_BACKWARD) ?? 12);
  const query = useGivingReportQuery({ variables: { year, throughMonth } });
  const firstYear = Math.min(query[0].data?.givingReport.firstYear ?? year, year);
  // Next year comes last: only a check that is dated ahead is in it.
  const years = [
    ...Array.from({ length: thisYear - Math.min(firstYear, thisYear) + 1 }, (_, back) => thisYear - back),
    thisYear + 1,
  ];
  const period = (month: number): string =>
    month === 12
      ? t('report.wholeYear')
      : month === 1
        ? days.month(1, 'long')
        : `${days.month(1, 'long')} – ${days.month(month, 'long')}`;
  const to = new Date(Date.UTC(year, throughMonth, 0)).toISOString().slice(0, 10);
  const actions = (
    <>
      <ExportButton filter={{ from: `${year}-01-01`, to }} />
      {year <= thisYear && (
        <DownloadButton label={t('report.annual')} prepare={() => act(createReport({ year }, { refetch: false }))} />
      )}
      <PrintButton label={t('report.print')} variant="primary" />
    </>
  );
  return (
    <AdminPage
      title={t('report.title', { year })}
      description={t('report.description', { period: period(throughMonth), day: days.short(today) })}
      actions={actions}
    >
      <div className="flex max-w-md flex-wrap gap-2 print:hidden">
        <ListSelect
          param="year"
          label={t('report.year')}
          choices={years.map((each) => ({ value: String(each), label: String(each) }))}
        />
        <ListSelect
          param="through"
          label={t('report.months')}
          choices={MONTHS_BACKWARD.map((value) => ({ value, label: period(Number(value)) }))}
        />
      </div>
      <Loaded query={query}>
        {({ givingReport: report }) =>
          report.funds.length === 0 ? (
            <EmptyState icon={ChartColumn} title={t('report.empty')} description={t('report.emptyHint')}>
              <ForChanges>
                <ButtonLink variant="primary" to="/admin/giving/batches?edit=new">
                  {t('batches.count')}
                </ButtonLink>
              </ForChanges>
              <ForChanges>
                <ButtonLink to="/admin/giving/import">{t('import.title')}</ButtonLink>
              </ForChanges>
            </EmptyState>
          ) : (
            <div className="grid grid-cols-1 gap-5 print:*:break-inside-avoid">
              <Headline report={report} />
              <MonthChart report={report} />
              <ByFund report={report} />
              <ByFundAndMonth report={report} />
            </div>
          )
        }
      </Loaded>
    </AdminPage>
  );
}
