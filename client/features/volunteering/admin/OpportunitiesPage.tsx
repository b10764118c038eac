import { HandHeart, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAdminOpportunitiesQuery } from '#generated/admin-volunteering.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useInLanguage } from '#shared/admin/editing.ts';
import { ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { Table } from '#shared/admin/table.tsx';
import { useFormat } from '#shared/format.ts';
import { PublishingBadges } from '#shared/forms/publishing-field.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import { OpportunityDialog } from './opportunity-dialog.tsx';
import { useVolunteeringAdminTexts } from './texts.ts';

export default function OpportunitiesPage(): ReactNode {
  const t = useVolunteeringAdminTexts();
  const format = useFormat();
  const inLanguage = useInLanguage();
  const query = useAdminOpportunitiesQuery({ variables: useListParams().page });
  const [isAdding, setAdding] = useState(false);
  const addButton = (
    <Button variant="primary" onClick={() => setAdding(true)}>
      <Plus className="size-5" />
      {t('add')}
    </Button>
  );
  return (
    <AdminPage title={t('title')} description={t('description')} actions={addButton}>
      <ListToolbar />
      <PagedList
        query={query}
        connection={(data) => data.adminVolunteerOpportunities}
        empty={{ icon: HandHeart, title: t('emptyTitle'), description: t('emptyDescription') }}
      >
        {(rows) => (
          <Table
            rows={rows}
            columns={[
              {
                title: t('name'),
                cell: (row) => (
                  <>
                    <Link to={`/admin/volunteering/${row.id}`} className="link tap">
                      {inLanguage(row.title)}
                    </Link>
                    <PublishingBadges item={row} />
                  </>
                ),
              },
              {
                title: t('coordinator'),
                cell: ({ coordinator }) => coordinator?.fullName ?? coordinator?.address ?? t('nobody'),
              },
              { title: t('nextShift'), cell: ({ shifts: [next] }) => (next ? format.day(next.day) : t('noShift')) },
              { title: t('unfilled'), cell: ({ shifts: [next] }) => next?.placesLeft ?? 0 },
            ]}
          />
        )}
      </PagedList>
      {isAdding && <OpportunityDialog onClose={() => setAdding(false)} />}
    </AdminPage>
  );
}
