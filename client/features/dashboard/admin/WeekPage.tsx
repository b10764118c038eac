import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDashboardWeekQuery } from '#generated/dashboard.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useToday } from '#shared/admin/use-today.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { useDashboardTexts } from './texts.ts';
import { DateRow } from './week.tsx';

export default function WeekPage(): ReactNode {
  const t = useDashboardTexts();
  const today = useToday();
  const query = useDashboardWeekQuery({ variables: { events: true, people: false } });
  const all = <ButtonLink to="/admin/events">{t('week.allEvents')}</ButtonLink>;
  return (
    <AdminPage title={t('week.events')} description={t('week.description')} actions={all}>
      <Loaded query={query}>
        {({ eventDatesThisWeek: dates = [] }) =>
          dates.length > 0 ? (
            <ul className="card grid gap-2">
              {dates.map((date) => (
                <DateRow key={date.id} date={date} today={today} />
              ))}
            </ul>
          ) : (
            <EmptyState icon={CalendarDays} title={t('week.noEvents')} />
          )
        }
      </Loaded>
    </AdminPage>
  );
}
