import { GraduationCap, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAdminClassTermsQuery } from '#generated/admin-classes.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { DialogButton, ListPage } from '#shared/admin/list-page.tsx';
import { useFormat } from '#shared/format.ts';
import { PublishingBadges } from '#shared/forms/publishing-field.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { TermDialog } from './term-dialogs.tsx';
import { useClassAdminTexts } from './texts.ts';

export default function TermsPage(): ReactNode {
  const t = useClassAdminTexts();
  const format = useFormat();
  return (
    <ListPage
      title={t('title')}
      description={t('description')}
      actions={
        <>
          {useAdmin().can('admin:content') && (
            <ForChanges>
              <ButtonLink to="/admin/content/texts?edit=class.about">{t('editDescription')}</ButtonLink>
            </ForChanges>
          )}
          <DialogButton variant="primary" dialog={(close) => <TermDialog onClose={close} />}>
            <Plus className="size-5" />
            {t('add')}
          </DialogButton>
        </>
      }
      query={useAdminClassTermsQuery({ variables: useListParams().page })}
      empty={{ icon: GraduationCap, title: t('emptyTitle'), description: t('emptyDescription') }}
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
  );
}
