import { Library } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useSermonChoicesQuery,
  useSermonSeriesCreateMutation,
  useSermonSeriesDeleteMutation,
  useSermonSeriesUpdateMutation,
  type EditableSeriesFragment,
  type SermonChoicesQuery,
} from '#generated/admin-sermons.ts';
import { Editor, type EditorProps } from '#shared/admin/editor.tsx';
import { ContentTitle, ListPage } from '#shared/admin/list-page.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useSermonAdminTexts } from './texts.ts';

function SeriesEditor({ item, onClose }: EditorProps<EditableSeriesFragment>): ReactNode {
  const t = useSermonAdminTexts();
  return (
    <Editor
      {...{ item, onClose }}
      title={t(item ? 'series.edit' : 'series.add')}
      create={useSermonSeriesCreateMutation()}
      update={useSermonSeriesUpdateMutation()}
      deletion={{ remove: useSermonSeriesDeleteMutation(), consequence: t('series.deleteConsequence') }}
      initial={{ title: bothLanguages(item?.title), description: bothLanguages(item?.description) }}
    >
      {({ field }) => (
        <>
          <TranslatedField {...field('title')} label={t('field.title')} />
          <TranslatedField {...field('description')} label={t('series.about')} isLong />
        </>
      )}
    </Editor>
  );
}

export default function SeriesPage(): ReactNode {
  const t = useSermonAdminTexts();
  return (
    <ListPage
      title={t('series.title')}
      description={t('series.description')}
      add={t('series.add')}
      query={useSermonChoicesQuery()}
      connection={({ adminSermonSeries }: SermonChoicesQuery) => adminSermonSeries}
      empty={{ icon: Library, title: t('series.none'), description: t('series.noneHint') }}
      columns={[
        {
          title: t('field.title'),
          cell: (series) => <ContentTitle item={{ ...series, status: 'published', publishAt: null }} />,
        },
        { title: t('title'), cell: ({ sermonCount }) => sermonCount },
      ]}
      editor={SeriesEditor}
    />
  );
}
