import { ClipboardCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useMatch } from 'react-router-dom';
import { useGatheringsQuery } from '#generated/dashboard.ts';
import { useInLanguage } from '#shared/admin/editing.ts';
import { ListPage } from '#shared/admin/list-page.tsx';
import { useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { useDashboardTexts } from './texts.ts';

/** The rows behind the dashboard's chart of attendance. */
export default function AttendancePage(): ReactNode {
  const t = useDashboardTexts();
  const [format, inLanguage] = [useFormat(), useInLanguage()];
  const { page } = useListParams();
  const ofGroups = Boolean(useMatch('/admin/groups/attendance'));
  const source = ofGroups ? 'groups' : 'events';
  return (
    <ListPage
      title={t(`gatherings.${source}.title`)}
      description={t('gatherings.description')}
      query={useGatheringsQuery({ variables: { ofGroups, ...page } })}
      empty={{ icon: ClipboardCheck, title: t('gatherings.empty'), description: t('trends.attendance.empty') }}
      columns={[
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
      ]}
    />
  );
}
