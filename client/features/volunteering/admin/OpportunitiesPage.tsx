import { HandHeart, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAdminOpportunitiesQuery } from '#generated/admin-volunteering.ts';
import { useInLanguage } from '#shared/admin/editing.ts';
import { DialogButton, ListPage } from '#shared/admin/list-page.tsx';
import { useFormat } from '#shared/format.ts';
import { PublishingBadges } from '#shared/forms/publishing-field.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { OpportunityEditor } from './opportunity-editor.tsx';
import { useVolunteeringAdminTexts } from './texts.ts';

export default function OpportunitiesPage(): ReactNode {
  const t = useVolunteeringAdminTexts();
  const format = useFormat();
  const inLanguage = useInLanguage();
  return (
    <ListPage
      title={t('title')}
      description={t('description')}
      actions={
        <DialogButton variant="primary" dialog={(close) => <OpportunityEditor onClose={close} />}>
          <Plus className="size-5" />
          {t('add')}
        </DialogButton>
      }
      query={useAdminOpportunitiesQuery({ variables: useListParams().page })}
      isSearchable
      empty={{ icon: HandHeart, title: t('emptyTitle'), description: t('emptyDescription') }}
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
  );
}
