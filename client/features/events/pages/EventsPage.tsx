import { CalendarDays, List, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useEventListQuery, useEventMonthQuery } from '#generated/events.ts';
import { ActingFor } from '#shared/acting/acting.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Loaded, Skeleton } from '#shared/ui/states.tsx';
import { CATEGORIES, type Category } from '../categories.ts';
import { ListView, MonthView } from '../components/calendar-views.tsx';
import { Subscribe } from '../components/subscribe.tsx';
import { useEventTexts } from '../texts.ts';

function Toolbar({ isMonth, categories }: { isMonth: boolean; categories: Category[] }): ReactNode {
  const t = useEventTexts();
  const { choice, linkWith, set, page } = useListParams();
  const chosen = choice('category', CATEGORIES) ?? null;
  return (
    <div className="mb-8 grid grid-cols-1 gap-4">
      <div className="flex flex-wrap justify-between gap-4">
        <nav aria-label={t('view.label')} className="flex flex-wrap gap-2">
          <Link to={linkWith({ view: null })} aria-current={!isMonth} className="chip gap-2">
            <List className="size-5" /> {t('view.list')}
          </Link>
          <Link to={linkWith({ view: 'month' })} aria-current={isMonth} className="chip gap-2">
            <CalendarDays className="size-5" /> {t('view.month')}
          </Link>
        </nav>
        <form
          role="search"
          aria-label={t('search')}
          className="relative min-w-0 flex-[1_1_16rem] md:max-w-sm"
          onSubmit={(event) => {
            event.preventDefault();
            set({ search: new FormData(event.currentTarget).get('search') as string });
          }}
        >
          <input
            key={page.search}
            name="search"
            type="search"
            maxLength={200}
            defaultValue={page.search ?? ''}
            aria-label={t('search')}
            placeholder={t('search')}
            className="input pr-13"
          />
          <button className="icon-button absolute inset-y-0 right-1 my-auto" aria-label={t('find')}>
            <Search className="size-5" />
          </button>
        </form>
      </div>
      {(categories.length > 1 || chosen) && (
        <nav aria-label={t('categories')} className="flex flex-wrap gap-x-5">
          {[null, ...categories].map((category) => (
            <Link
              key={category}
              to={linkWith({ category })}

              aria-current={category === chosen}
              className="tap text-soft hover:text-ink aria-[current=true]:text-clay min-w-11 text-base font-semibold decoration-2 underline-offset-8 aria-[current=true]:underline"
            >
              {t(`category.${category ?? 'all'}`)}
            </Link>
          ))}
        </nav>
      )}
    </div>
  );
}

export default function EventsPage(): ReactNode {
  const t = useEventTexts();
  const { get, choice, page } = useListParams();
  const isMonth = get('view') === 'month';
  const month = /^[12]\d{3}-(0[1-9]|1[0-2])$/.exec(get('month') ?? '')?.[0];
  const filter = { search: page.search?.slice(0, 200), category: choice('category', CATEGORIES) };
  const list = useEventListQuery({ pause: isMonth, variables: { ...page, ...filter, from: month && `${month}-01` } });
  const grid = useEventMonthQuery({ pause: !isMonth, variables: { ...filter, month } });
  const placeholder = <Skeleton count={4} shape="h-32" />;
  return (
    <>
      <PageHeader eyebrow={t('eyebrow')} title={t('title')} description={t('description')} />
      <div className="shell pt-8 pb-20">
        <ActingFor className="mb-8" />
        <Toolbar isMonth={isMonth} categories={(isMonth ? grid : list)[0].data?.eventCategories ?? []} />
        {isMonth ? (
          <Loaded key="month" query={grid} placeholder={placeholder}>
            {({ eventMonth }) => <MonthView {...eventMonth} />}
          </Loaded>
        ) : (
          <Loaded key="list" query={list} placeholder={placeholder}>
            {({ eventDates }) => <ListView {...eventDates} />}
          </Loaded>
        )}
      </div>
      <Subscribe />
    </>
  );
}
