import { Headphones, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAdminSermonQuery, useAdminSermonsQuery, type SermonRowFragment } from '#generated/admin-sermons.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { EditButton } from '#shared/admin/edit-button.tsx';
import { NEW, useInLanguage } from '#shared/admin/editing.ts';
import { ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { Table, type Column } from '#shared/admin/table.tsx';
import { useLastKnown, useOpenItem } from '#shared/admin/use-open-item.ts';
import { useFormat } from '#shared/format.ts';
import { PublishingBadges } from '#shared/forms/publishing-field.tsx';
import { useMediaTexts } from '#shared/media/texts.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { SermonDialog } from './sermon-dialog.tsx';
import { useSermonAdminTexts } from './texts.ts';

/** Fetched apart from the list, since a link may name a sermon on any page of it. */
function OpenSermon({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const [{ data }] = useAdminSermonQuery({ variables: { id }, pause: id === NEW });
  const sermon = useLastKnown(id, data?.adminSermon);
  return (sermon || id === NEW) && <SermonDialog {...{ sermon, onClose }} />;
}

function SermonName({ sermon }: { sermon: SermonRowFragment }): ReactNode {
  const title = useInLanguage()(sermon.title);
  return (
    <>
      <strong className="font-semibold">
        {sermon.status === 'published' ? (
          <Link to={`/sermons/${sermon.slug}`} className="hover:underline">
            {title}
          </Link>
        ) : (
          title
        )}
      </strong>
      <PublishingBadges item={sermon} />
    </>
  );
}

export default function AdminSermonsPage(): ReactNode {
  const t = useSermonAdminTexts();
  const media = useMediaTexts();
  const format = useFormat();
  const inLanguage = useInLanguage();
  const [openId, open] = useOpenItem();
  const query = useAdminSermonsQuery({ variables: useListParams().page });
  const columns: Column<SermonRowFragment>[] = [
    { title: t('field.title'), cell: (sermon) => <SermonName sermon={sermon} /> },
    { title: t('field.day'), cell: ({ day }) => format.day(day) },
    { title: t('field.speaker'), cell: ({ speaker }) => speaker ?? '—' },
    { title: media('spokenLanguage'), cell: ({ spokenLanguage }) => media(`spoken.${spokenLanguage}`) },
    {
      title: t('recording'),
      cell: ({ audio, videoUrl }) =>
        [audio && t('audio'), videoUrl && t('video')].filter(Boolean).join(', ') || t('noRecording'),
    },
    { cell: ({ id, title }) => <EditButton name={inLanguage(title)} onClick={() => open(id)} /> },
  ];
  const actions = (
    <>
      <ButtonLink to="/admin/content/sermons/series">{t('series.title')}</ButtonLink>
      <Button variant="primary" onClick={() => open(NEW)}>
        <Plus className="size-5" /> {t('add')}
      </Button>
    </>
  );
  return (
    <AdminPage title={t('title')} description={t('description')} actions={actions}>
      <ListToolbar />
      <PagedList
        query={query}
        connection={({ adminSermons }) => adminSermons}
        empty={{ icon: Headphones, title: t('none'), description: t('noneHint') }}
      >
        {(rows) => <Table {...{ rows, columns }} />}
      </PagedList>
      {openId && <OpenSermon key={openId} id={openId} onClose={() => open(null)} />}
    </AdminPage>
  );
}
