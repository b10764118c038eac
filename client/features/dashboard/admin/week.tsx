import { Cake } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useDashboardWeekQuery, type DashboardWeekQuery } from '#generated/dashboard.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { formatDay, useFormat } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { Loaded } from '#shared/ui/states.tsx';
import { useDashboardTexts } from './texts.ts';

type EventDate = NonNullable<DashboardWeekQuery['eventDatesThisWeek']>[number];
type Celebrant = NonNullable<DashboardWeekQuery['people']>['nodes'][number];

const DATES_SHOWN = 6;
const ROW = 'hover:bg-sand -mx-2 flex min-h-11 items-center gap-3 rounded-xl px-2 py-1 leading-tight';

function useWeekdayName(today: string): (day: string, style: 'shortWeekday' | 'weekday') => string {
  const t = useDashboardTexts();
  const { language } = useLanguage();
  return (day, style) => (day <= today ? t('week.today') : formatDay(day, language, style));
}

interface PartProps {
  title: string;
  list: string;
  listName: string;
  empty: string;
  children: ReactNode[];
}

function Part({ title, list, listName, empty, children }: PartProps): ReactNode {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId}>
      <div className="border-line mb-2 flex flex-wrap items-center justify-between gap-x-4 border-b">
        <h2 id={titleId} className="text-xl">
          {title}
        </h2>
        <Link to={list} className="link tap">
          {listName}
        </Link>
      </div>
      {children.length > 0 ? <ul>{children}</ul> : <p className="text-soft py-2">{empty}</p>}
    </section>
  );
}

export function DateRow({ date, today }: { date: EventDate; today: string }): ReactNode {
  const t = useDashboardTexts();
  const [format, weekdayName] = [useFormat(), useWeekdayName(today)];
  const { event, startTime, isCancelled, tally } = date;
  const day = date.day < today ? today : date.day;
  const time = day > date.day ? t('week.underWay') : startTime ? format.clockTime(startTime) : t('week.allDay');
  const coming = tally.confirmed > 0 && t('week.coming', { count: tally.confirmed });
  return (
    <li>
      <Link to={coming ? `/admin/event-registrations/${date.id}` : `/admin/events/${event.id}`} className={ROW}>
        <span
          className={`min-w-12 flex-none rounded-t-full rounded-b-md px-1.5 pt-2.5 pb-1 text-center ${day === today ? 'bg-clay text-white' : 'bg-sand'}`}
        >
          <span className="block text-xs leading-none font-semibold uppercase">{weekdayName(day, 'shortWeekday')}</span>{' '}
          <span className="font-display block text-xl leading-tight">{Number(day.slice(8))}</span>
        </span>{' '}
        <span className="min-w-0">
          <span className={`block font-semibold ${isCancelled ? 'line-through' : ''}`}>{event.title}</span>{' '}
          <span className="text-soft text-sm">
            {isCancelled ? t('week.cancelled') : [time, coming].filter(Boolean).join(' · ')}
          </span>
        </span>
      </Link>
    </li>
  );
}

function BirthdayRow({ person, today }: { person: Celebrant; today: string }): ReactNode {
  const t = useDashboardTexts();
  const weekdayName = useWeekdayName(today);
  const day = person.nextBirthday ?? today;
  // Not a number when the year is unknown.
  const age = Number(day.slice(0, 4)) - Number(person.birthDate?.slice(0, 4));
  return (
    <li>
      <Link to={`/admin/members/${person.id}`} className={`${ROW} flex-wrap gap-y-0`}>
        <Cake className={`size-5 ${day === today ? 'text-clay' : 'text-soft'}`} />
        <span className="min-w-0 flex-[1_1_6rem] font-semibold">{person.name}</span>{' '}
        <span className="text-soft text-sm first-letter:uppercase">
          {weekdayName(day, 'weekday')}
          {age > 0 && ` · ${t('week.turns', { count: age })}`}
        </span>
      </Link>
    </li>
  );
}

export function Week({ today }: { today: string }): ReactNode {
  const t = useDashboardTexts();
  const { can } = useAdmin();
  const query = useDashboardWeekQuery({ variables: { events: can('admin:events'), people: can('admin:people') } });
  const listName = (all: number, shown: number, name: string): string =>
    all > shown ? t('week.more', { count: all - shown }) : name;
  return (
    <div className="grid grid-cols-1 content-start gap-4">
      <Loaded query={query}>
        {({ eventDatesThisWeek: dates, people }) => (
          <>
            {dates && (
              <Part
                title={t('week.events')}
                list="/admin/events/week"
                listName={listName(dates.length, DATES_SHOWN, t('week.list'))}
                empty={t('week.noEvents')}
              >
                {dates.slice(0, DATES_SHOWN).map((date) => (
                  <DateRow key={date.id} date={date} today={today} />
                ))}
              </Part>
            )}
            {people && (
              <Part
                title={t('week.birthdays')}
                list="/admin/members?birthday=week&sort=birthday"
                listName={listName(people.totalCount, people.nodes.length, t('week.list'))}
                empty={t('week.noBirthdays')}
              >
                {people.nodes.map((person) => (
                  <BirthdayRow key={person.id} person={person} today={today} />
                ))}
              </Part>
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}
