import { useId, type ComponentProps, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useDashboardTrendsQuery, type DashboardTrendsQuery } from '#generated/dashboard.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { formatCount, formatDay, formatDollars } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { BarChart } from '#shared/ui/bar-chart.tsx';
import { Loaded, Skeleton } from '#shared/ui/states.tsx';
import { useDashboardTexts } from './texts.ts';

const WEEK_MS = 7 * 24 * 60 * 60_000;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

interface TrendProps extends Pick<ComponentProps<typeof BarChart>, 'series' | 'write'> {
  topic: 'giving' | 'visitors' | 'attendance';
  from: string;
  links: [name: string, path: string][];
}

function Trend({ topic, from, series, write = formatCount, links }: TrendProps): ReactNode {
  const t = useDashboardTexts();
  const { language } = useLanguage();
  const titleId = useId();
  const total = sum(series.flatMap(({ values }) => values));
  const thisWeek = sum(series.map(({ values }) => values.at(-1) ?? 0));
  const sunday = (week: number): string => new Date(Date.parse(from) + week * WEEK_MS).toISOString().slice(0, 10);
  const labels = series[0].values.map((_, week) => formatDay(sunday(week), language, 'shortMonthDay'));
  return (
    <section
      aria-labelledby={titleId}
      className="flex min-w-0 flex-[1_1_16rem] flex-col bg-white px-5 pt-5 pb-2 sm:px-6"
    >
      <h3 id={titleId} className="eyebrow font-sans">
        {t(`trends.${topic}.title`)}
      </h3>
      <p className="font-display mt-1 text-3xl">{write(total)}</p>
      <p className="text-soft mb-4 text-sm">
        {total === 0 ? t(`trends.${topic}.empty`) : t('trends.thisWeek', { figure: write(thisWeek) })}
      </p>
      {total !== 0 && (
        <BarChart isLow title={t(`trends.${topic}.chart`)} labels={labels} series={series} write={write} />
      )}
      <div className="mt-auto flex flex-wrap gap-x-5 pt-1">
        {links.map(([name, path]) => (
          <Link key={path} to={path} className="link tap">
            {name}
          </Link>
        ))}
      </div>
    </section>
  );
}

function Attendance({ groupAttendanceTrend, eventAttendanceTrend }: DashboardTrendsQuery): ReactNode {
  const t = useDashboardTexts();
  const sources = [
    { trend: groupAttendanceTrend, name: t('trends.attendance.groups'), path: '/admin/groups/attendance' },
    { trend: eventAttendanceTrend, name: t('trends.attendance.events'), path: '/admin/event-registrations/attendance' },
  ].flatMap(({ trend, ...source }) => (trend ? { ...source, from: trend.from, values: trend.weeks } : []));
  const [first, second] = sources;
  if (!first) return null;
  return (
    <Trend
      topic="attendance"
      from={first.from}
      series={second ? [first, second] : [first]}
      links={sources.map(({ name, path }) => [name, path])}
    />
  );
}

function Charts(data: DashboardTrendsQuery): ReactNode {
  const t = useDashboardTexts();
  const { givingTrend: giving, visitorTrend: visitors } = data;
  return (
    <div className="border-line bg-line flex flex-wrap gap-px overflow-hidden rounded-3xl border">
      {visitors && (
        <Trend
          topic="visitors"
          from={visitors.from}
          series={[{ name: t('trends.visitors.title'), values: visitors.weeks }]}
          links={[[t('trends.visitors.list'), `/admin/members?newSince=${visitors.from}&sort=newest`]]}
        />
      )}
      <Attendance {...data} />
      {giving && (
        <Trend
          topic="giving"
          from={giving.from}
          series={[{ name: t('trends.giving.title'), values: giving.weeks }]}
          write={(cents) => formatDollars(cents, 'short')}
          links={[
            [t('trends.giving.list'), `/admin/giving/gifts?from=${giving.from}&to=${giving.to}`],
            [t('trends.giving.report'), '/admin/giving'],
          ]}
        />
      )}
    </div>
  );
}

export function Trends(): ReactNode {
  const t = useDashboardTexts();
  const { can } = useAdmin();
  const titleId = useId();
  const variables = {
    giving: can('admin:giving'),
    people: can('admin:people'),
    groups: can('admin:groups'),
    events: can('admin:events'),
  };
  const hasAny = Object.values(variables).includes(true);
  const query = useDashboardTrendsQuery({ variables, pause: !hasAny });
  if (!hasAny) return null;
  return (
    <section aria-labelledby={titleId} className="mt-2">
      <h2 id={titleId} className="mb-3 text-xl">
        {t('trends.title')}
      </h2>
      <Loaded query={query} placeholder={<Skeleton count={1} shape="h-72" />}>
        {(data) => <Charts {...data} />}
      </Loaded>
    </section>
  );
}
