import { GraduationCap, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAdminClassTermsQuery } from '#generated/admin-classes.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useAdmin } from '#shared/admin/admin.ts';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { Table } from '#shared/admin/table.tsx';
import { useFormat } from '#shared/format.ts';
import { PublishingBadges } from '#shared/forms/publishing-field.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { TermDialog } from './term-dialogs.tsx';
import { useClassAdminTexts } from './texts.ts';

export default function TermsPage(): ReactNode {
  const t = useClassAdminTexts();
  const format = useFormat();
  const { after, before } = useListParams().page;
  const query = useAdminClassTermsQuery({ variables: { after, before } });
  const [isAdding, setAdding] = useState(false);
  const actions = (
    <>
      {useAdmin().can('admin:content') && (
        <ButtonLink to="/admin/content/texts?edit=class.about">{t('editDescription')}</ButtonLink>
      )}
      <Button variant="primary" onClick={() => setAdding(true)}>
        <Plus className="size-5" />
        {t('add')}
      </Button>
    </>
  );
  return (
    <AdminPage title={t('title')} description={t('description')} actions={actions}>
      <PagedList
        query={query}
        connection={(data) => data.adminClassTerms}
        empty={{ icon: GraduationCap, title: t('emptyTitle'), description: t('emptyDescription') }}
      >
        {(rows) => (
          <Table
            rows={rows}
            columns={[
              {
                title: t('term'),
                cell: ({ id, isPublished, term: { event } }) => (
                  <>
                    <Link to={`/admin/classes/${id}`} className="link tap">
                      {event.title}
                    </Link>
                    <PublishingBadges
                      item={{ status: isPublished ? 'published' : 'draft', publishAt: null, isSample: event.isSample }}
                    />
                  </>
                ),
              },
              {
                title: t('firstMeeting'),
                cell: ({
                  term: {
                    meetings: [first],
                  },
                }) => first && format.day(first.day),
              },
              { title: t('students.title'), cell: ({ students }) => students.length },
              {
                title: t('completedCount'),
                cell: ({ students }) => students.filter(({ completedOn }) => completedOn).length,
              },
            ]}
          />
        )}
      </PagedList>
      {isAdding && <TermDialog onClose={() => setAdding(false)} />}
    </AdminPage>
  );
}
