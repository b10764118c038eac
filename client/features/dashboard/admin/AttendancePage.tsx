import { ClipboardCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useMatch } from 'react-router-dom';
import { useGatheringsQuery, type GatheringPageFragment } from '#generated/dashboard.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useInLanguage } from '#shared/admin/editing.ts';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { Table, type Column } from '#shared/admin/table.tsx';
import { useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { useDashboardTexts } from './texts.ts';

const NONE: GatheringPageFragment = {
  nodes: [],
  totalCount: 0,
  pageInfo: { hasNextPage: false, hasPreviousPage: false, startCursor: null, endCursor: null },
};

/** The rows behind the dashboard's chart of attendance. */
export default function AttendancePage(): ReactNode {
  const t = useDashboardTexts();
  const [format, inLanguage] = [useFormat(), useInLanguage()];
  const { after, before } = useListParams().page;
  const ofGroups = Boolean(useMatch('/admin/groups/attendance'));
  const source = ofGroups ? 'groups' : 'events';
  const query = useGatheringsQuery({ variables: { ofGroups, after, before } });
  const columns: Column<GatheringPageFragment['nodes'][number]>[] = [
    {
      title: t(`gatherings.${source}.name`),
      cell: ({ name, adminPath }) => (
        <Link to={adminPath} className="link tap">
          {inLanguage(name)}
        </Link>
      ),
    },
    { title: t('gatherings.day'), cell: ({ day }) => format.day(day, 'full') },
    { title: t('gatherings.present'), isFigure: true, cell: ({ presentCount }) => presentCount },
  ];
  return (
    <AdminPage title={t(`gatherings.${source}.title`)} description={t('gatherings.description')}>
      <PagedList
        query={query}
        connection={(data) => data.groupGatherings ?? data.eventGatherings ?? NONE}
        empty={{ icon: ClipboardCheck, title: t('gatherings.empty'), description: t('trends.attendance.empty') }}
      >
        {(rows) => <Table rows={rows} columns={columns} />}
      </PagedList>
    </AdminPage>
  );
}
