import { Headphones } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import {
  useAdminSermonQuery,
  useAdminSermonsQuery,
  useSermonChoicesQuery,
  useSermonCreateMutation,
  useSermonDeleteMutation,
  useSermonUpdateMutation,
  type EditableSermonFragment,
} from '#generated/admin-sermons.ts';
import { uploaded, useInLanguage, withFileIds } from '#shared/admin/editing.ts';
import { Editor, FieldRow, type EditorProps } from '#shared/admin/editor.tsx';
import { ContentTitle, ListPage } from '#shared/admin/list-page.tsx';
import { AudioField, PictureField } from '#shared/admin/file-fields.tsx';
import { useToday } from '#shared/admin/use-today.ts';
import { useFormat } from '#shared/format.ts';
import { SelectField, TextField } from '#shared/forms/fields.tsx';
import { FormattedField } from '#shared/forms/formatted-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useLanguage } from '#shared/i18n/language.ts';
import { SpokenLanguageField } from '#shared/media/spoken-language-field.tsx';
import { useMediaTexts } from '#shared/media/texts.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { useSermonAdminTexts } from './texts.ts';

function lastSunday(today: string): string {
  const day = new Date(today);
  day.setUTCDate(day.getUTCDate() - day.getUTCDay());
  return day.toISOString().slice(0, 10);
}

function SermonEditor({ item, onClose }: EditorProps<EditableSermonFragment>): ReactNode {
  const t = useSermonAdminTexts();
  const { language } = useLanguage();
  const inLanguage = useInLanguage();
  const speakersId = useId();
  const today = useToday();
  const [{ data: choices }] = useSermonChoicesQuery();
  const series = choices?.adminSermonSeries.map(({ id, title }) => ({ value: id, label: inLanguage(title) })) ?? [];
  return (
    <Editor
      {...{ item, onClose }}
      title={t(item ? 'edit' : 'add')}
      create={useSermonCreateMutation()}
      update={useSermonUpdateMutation()}
      deletion={{ remove: useSermonDeleteMutation(), consequence: t('deleteConsequence') }}
      initial={{
        title: bothLanguages(item?.title),
        day: item?.day ?? lastSunday(today),
        speaker: item?.speaker ?? '',
        spokenLanguage: item?.spokenLanguage ?? language,
        passage: item?.passage?.name ?? '',
        seriesId: item?.seriesId ?? null,
        videoUrl: item?.videoUrl ?? '',
        audioId: uploaded(item?.audio),
        summary: bothLanguages(item?.summary),
        notes: bothLanguages(item?.notes),
        imageId: uploaded(item?.image),
      }}
      toInput={withFileIds}
      isPublishable
    >
      {({ field }) => (
        <>
          <TranslatedField {...field('title')} label={t('field.title')} />
          <FieldRow>
            <TextField {...field('day')} type="date" label={t('field.day')} />
            <SpokenLanguageField {...field('spokenLanguage')} />
            <TextField
              {...field('speaker')}
              isOptional
              list={speakersId}
              autoComplete="off"
              label={t('field.speaker')}
            />
            <TextField
              {...field('passage')}
              isOptional
              label={t('field.passage')}
              placeholder={t('field.passageExample')}
            />
          </FieldRow>
          <datalist id={speakersId}>
            {choices?.adminSermonSpeakers.map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
          <SelectField
            {...field('seriesId')}
            label={t('field.series')}
            choices={[{ value: null, label: t('field.noSeries') }, ...series]}
          />
          <TextField
            {...field('videoUrl')}
            isOptional
            inputMode="url"
            autoCapitalize="none"
            label={t('field.video')}
            hint={t('field.videoHint')}
          />
          <AudioField {...field('audioId')} />
          <TranslatedField {...field('summary')} label={t('field.summary')} isLong />
          <FormattedField {...field('notes')} label={t('field.notes')} />
          <PictureField {...field('imageId')} />
        </>
      )}
    </Editor>
  );
}

export default function AdminSermonsPage(): ReactNode {
  const t = useSermonAdminTexts();
  const media = useMediaTexts();
  const format = useFormat();
  return (
    <ListPage
      title={t('title')}
      description={t('description')}
      add={t('add')}
      actions={<ButtonLink to="/admin/content/sermons/series">{t('series.title')}</ButtonLink>}
      query={useAdminSermonsQuery({ variables: useListParams().page })}
      isSearchable
      empty={{ icon: Headphones, title: t('none'), description: t('noneHint') }}
      columns={[
        { title: t('field.title'), cell: (sermon) => <ContentTitle item={sermon} path={`/sermons/${sermon.slug}`} /> },
        { title: t('field.day'), cell: ({ day }) => format.day(day) },
        { title: t('field.speaker'), cell: ({ speaker }) => speaker ?? '—' },
        { title: media('spokenLanguage'), cell: ({ spokenLanguage }) => media(`spoken.${spokenLanguage}`) },
        {
          title: t('recording'),
          cell: ({ audio, videoUrl }) =>
            [audio && t('audio'), videoUrl && t('video')].filter(Boolean).join(', ') || t('noRecording'),
        },
      ]}
      itemQuery={useAdminSermonQuery}
      editor={SermonEditor}
    />
  );
}
