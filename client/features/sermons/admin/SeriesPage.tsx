import { Library, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSermonChoicesQuery, type EditableSeriesFragment } from '#generated/admin-sermons.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { EditButton } from '#shared/admin/edit-button.tsx';
import { NEW, useInLanguage } from '#shared/admin/editing.ts';
import { Table, type Column } from '#shared/admin/table.tsx';
import { useLastKnown, useOpenItem } from '#shared/admin/use-open-item.ts';
import { PublishingBadges } from '#shared/forms/publishing-field.tsx';
import { Button } from '#shared/ui/button.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { SeriesDialog } from './series-dialog.tsx';
import { useSermonAdminTexts } from './texts.ts';

export default function SeriesPage(): ReactNode {
  const t = useSermonAdminTexts();
  const inLanguage = useInLanguage();
  const [openId, open] = useOpenItem();
  const query = useSermonChoicesQuery();
  const series = useLastKnown(
    openId,
    query[0].data?.adminSermonSeries.find(({ id }) => id === openId),
  );
  const columns: Column<EditableSeriesFragment>[] = [
    {
      title: t('field.title'),
      cell: ({ title, isSample }) => (
        <>
          <strong className="font-semibold">{inLanguage(title)}</strong>
          <PublishingBadges item={{ isSample, status: 'published', publishAt: null }} />
        </>
      ),
    },
    { title: t('title'), cell: ({ sermonCount }) => sermonCount },
    { cell: ({ id, title }) => <EditButton name={inLanguage(title)} onClick={() => open(id)} /> },
  ];
  const add = (
    <Button variant="primary" onClick={() => open(NEW)}>
      <Plus className="size-5" /> {t('series.add')}
    </Button>
  );
  return (
    <AdminPage title={t('series.title')} description={t('series.description')} actions={add}>
      <Loaded query={query}>
        {({ adminSermonSeries: rows }) =>
          rows.length > 0 ? (
            <Table {...{ rows, columns }} />
          ) : (
            <EmptyState icon={Library} title={t('series.none')} description={t('series.noneHint')} />
          )
        }
      </Loaded>
      {(series || openId === NEW) && <SeriesDialog key={openId} series={series} onClose={() => open(null)} />}
    </AdminPage>
  );
}
