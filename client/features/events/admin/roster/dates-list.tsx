import { ClipboardCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useDatesWithRsvpsQuery, type RosterDateFragment } from '#generated/event-registrations.ts';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { Table, type Column } from '#shared/admin/table.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Badge } from '#shared/ui/notice.tsx';
import { useWhen } from '../../dates/when.ts';
import { useEventTexts } from '../../texts.ts';
import { ComingOrPast, useHeadcount } from '../list-parts.tsx';
import { useEventAdminTexts } from '../texts.ts';

export function DatesList({ pathOf }: { pathOf: (date: { id: string }) => string }): ReactNode {
  const [t, site] = [useEventAdminTexts(), useEventTexts()];
  const [when, headcount] = [useWhen(), useHeadcount()];
  const { page, get } = useListParams();
  const query = useDatesWithRsvpsQuery({ variables: { ...page, isPast: get('when') === 'past' } });
  const columns: Column<RosterDateFragment>[] = [
    {
      title: t('list.event'),
      cell: (date) => (
        <Link to={pathOf(date)} className="link tap">
          {date.event.title}
        </Link>
      ),
    },
    { title: t('schedule.day'), cell: when.whole },
    {
      title: t('list.rsvps'),
      cell: ({ isCancelled, tally, event }) =>
        isCancelled ? (
          <Badge tone="error">{site('cancelled')}</Badge>
        ) : (
          [headcount(tally, event.capacity), tally.checkedIn > 0 && t('tally.here', { count: tally.checkedIn })]
            .filter(Boolean)
            .join(' · ')
        ),
    },
  ];
  return (
    <>
      <ComingOrPast />
      <PagedList
        query={query}
        connection={(data) => data.adminEventDates}
        empty={{ icon: ClipboardCheck, title: t('registrations.empty'), description: t('registrations.emptyHint') }}
      >
        {(rows) => <Table rows={rows} columns={columns} />}
      </PagedList>
    </>
  );
}
