import { CalendarDays, ChevronLeft, ChevronRight, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { EventListQuery, EventMonthQuery } from '#generated/events.ts';
import { capitalised, formatDay } from '#shared/format.ts';
import { useLanguage, type Language } from '#shared/i18n/language.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Pager } from '#shared/ui/pager.tsx';
import { EmptyState } from '#shared/ui/states.tsx';
import { useEventTexts } from '../texts.ts';
import { DateRows } from './date-row.tsx';
import { MonthGrid, touches } from './month-grid.tsx';

const monthName = (month: string, language: Language): string =>
  capitalised(formatDay(`${month}-01`, language, 'monthYear'));

function monthAfter(month: string, months: number): string {
  return new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)) - 1 + months)).toISOString().slice(0, 7);
}

function Nothing({ title }: { title: string }): ReactNode {
  const t = useEventTexts();
  const { get, linkWith } = useListParams();
  if (!get('search') && !get('category'))
    return <EmptyState icon={CalendarDays} title={title} description={t('empty.hint')} />;
  return (
    <EmptyState icon={SearchX} title={t('empty.noMatch')} description={t('empty.noMatchHint')}>
      <ButtonLink to={linkWith({ search: null, category: null })}>{t('empty.clear')}</ButtonLink>
    </EmptyState>
  );
}

export function ListView({ nodes, pageInfo }: EventListQuery['eventDates']): ReactNode {
  const t = useEventTexts();
  const { language } = useLanguage();
  const months = [...new Set(nodes.map(({ day }) => day.slice(0, 7)))];
  return (
    <div className="grid grid-cols-1 gap-y-10">
      {nodes.length === 0 && <Nothing title={t('empty.list')} />}
      {months.map((month) => (
        <section
          key={month}
          className="border-ink grid grid-cols-1 gap-x-10 border-t lg:grid-cols-[13rem_minmax(0,1fr)]"
        >
          <h2 className="top-24 self-start pt-6 text-3xl lg:sticky">{monthName(month, language)}</h2>
          <DateRows dates={nodes.filter(({ day }) => day.startsWith(month))} among={nodes} />
        </section>
      ))}
      <Pager pageInfo={pageInfo} />
    </div>
  );
}

export function MonthView({ month, today, dates }: EventMonthQuery['eventMonth']): ReactNode {
  const t = useEventTexts();
  const { language } = useLanguage();
  const { linkWith } = useListParams();
  const [day, choose] = useState<string | null>(null);
  const chosen = day?.startsWith(month) ? day : null;
  const label = monthName(month, language);
  const step = (months: number, name: string, icon: ReactNode): ReactNode => (
    <Link
      to={linkWith({ month: monthAfter(month, months) })}
      rel="nofollow"

      aria-label={name}
      className="icon-button border-line border"
    >
      {icon}
    </Link>
  );
  return (
    <div>
      <div className="mb-4 flex flex-wrap items-center gap-2">
        <h2 aria-live="polite" className="mr-auto text-2xl sm:text-3xl">
          {label}
        </h2>
        {!today.startsWith(month) && (
          <Link to={linkWith({ month: null })} className="chip">
            {t('month.today')}
          </Link>
        )}
        <span className="flex gap-2">
          {step(-1, t('month.previous'), <ChevronLeft />)}
          {step(1, t('month.next'), <ChevronRight />)}
        </span>
      </div>
      <MonthGrid {...{ month, label, today, dates, chosen }} onChoose={choose} />
      {dates.length === 0 && <Nothing title={t('empty.month')} />}
      <div className="md:hidden">
        <DateRows dates={chosen ? dates.filter((date) => touches(date, chosen)) : dates} />
      </div>
    </div>
  );
}
