import { BookOpen, FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useAdminStudyGuideQuery,
  useAdminStudyGuidesQuery,
  useHandoutUploadMutation,
  useStudyGuideCreateMutation,
  useStudyGuideDeleteMutation,
  useStudyGuideUpdateMutation,
  type EditableStudyGuideFragment,
} from '#generated/admin-study-guides.ts';
import { uploaded, withFileIds, type Uploaded } from '#shared/admin/editing.ts';
import { Editor, FieldRow, type EditorProps } from '#shared/admin/editor.tsx';
import { ListPage } from '#shared/admin/list-page.tsx';
import { AudioField, FileControls, PictureField } from '#shared/admin/file-fields.tsx';
import { useToday } from '#shared/admin/use-today.ts';
import { TextField } from '#shared/forms/fields.tsx';
import { FormattedField } from '#shared/forms/formatted-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import type { Language } from '#shared/i18n/language.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { BLANK_QUESTION, QuestionsField, type Question } from './questions-field.tsx';
import { useDatedColumns, useStudiesFrame } from './studies-frame.tsx';
import { useStudyAdminTexts } from './texts.ts';

const HANDOUT_MEGABYTES = 25;
const HANDOUT_TYPES = '.pdf,.doc,.docx,.ppt,.pptx,.xls,.xlsx,.odt,.odp,.ods,.rtf';

function comingWednesday(today: string): string {
  const day = new Date(today);
  day.setUTCDate(day.getUTCDate() + ((10 - day.getUTCDay()) % 7));
  return day.toISOString().slice(0, 10);
}

function HandoutField({
  language,
  ...bound
}: Bound<(Uploaded & { name: string }) | null> & { language: Language }): ReactNode {
  const t = useStudyAdminTexts();
  const common = useCommonTexts();
  const [, send] = useHandoutUploadMutation();
  return (
    <fieldset className="grid min-w-0 grid-cols-1 content-start gap-2">
      <legend className="mb-2 text-base font-semibold">
        {common(`inLanguage.${language}`, { label: t('guides.handout') })}
      </legend>
      {bound.value && (
        <a href={bound.value.url} download className="link tap">
          {bound.value.name}
        </a>
      )}
      <FileControls
        {...{ ...bound, send, accept: HANDOUT_TYPES, megabytes: HANDOUT_MEGABYTES, icon: FileUp }}
        fileOf={({ document }) => document}
        chooseLabel={t('guides.chooseFile')}
        removeLabel={t('remove')}
      />
    </fieldset>
  );
}

function StudyGuideEditor({ item, onClose }: EditorProps<EditableStudyGuideFragment>): ReactNode {
  const t = useStudyAdminTexts();
  const today = useToday();
  return (
    <Editor
      {...{ item, onClose }}
      title={t(item ? 'guides.edit' : 'guides.add')}
      create={useStudyGuideCreateMutation()}
      update={useStudyGuideUpdateMutation()}
      deletion={{ remove: useStudyGuideDeleteMutation(), consequence: t('guides.deleteConsequence') }}
      initial={{
        title: bothLanguages(item?.title),
        day: item?.day ?? comingWednesday(today),
        passage: item?.passage.name ?? '',
        summary: bothLanguages(item?.summary),
        notes: bothLanguages(item?.notes),
        questions: item?.questions.map(({ id, text }): Question => ({ id, text: bothLanguages(text) })) ?? [
          BLANK_QUESTION,
        ],
        imageId: uploaded(item?.image),
        englishHandoutId: item?.englishHandout ?? null,
        spanishHandoutId: item?.spanishHandout ?? null,
        audioId: uploaded(item?.audio),
        videoUrl: item?.videoUrl ?? '',
      }}
      toInput={withFileIds}
      isPublishable
    >
      {({ field }) => (
        <>
          {item?.status === 'published' && (
            <a
              href={`/study/guides/${item.id}`}
              target="_blank"
              rel="noreferrer"
              className="link tap -my-3 justify-self-start"
            >
              {t('guides.view')}
            </a>
          )}
          <TranslatedField {...field('title')} label={t('title')} />
          <FieldRow>
            <TextField {...field('day')} type="date" label={t('guides.day')} />
            <TextField {...field('passage')} label={t('passage')} hint={t('passageHint')} />
          </FieldRow>
          <TranslatedField {...field('summary')} label={t('guides.summary')} isLong />
          <FormattedField {...field('notes')} label={t('guides.notes')} />
          <QuestionsField {...field('questions')} />
          <h3 className="text-xl">{t('guides.files')}</h3>
          <PictureField {...field('imageId')} />
          <div className="grid grid-cols-1 gap-x-4 gap-y-2 sm:grid-cols-2">
            <HandoutField {...field('englishHandoutId')} language="en" />
            <HandoutField {...field('spanishHandoutId')} language="es" />
            <p className="text-soft col-span-full text-sm">
              {t('guides.handoutHint', { megabytes: HANDOUT_MEGABYTES })}
            </p>
          </div>
          <AudioField {...field('audioId')} />
          <TextField {...field('videoUrl')} isOptional label={t('guides.video')} hint={t('guides.videoHint')} />
        </>
      )}
    </Editor>
  );
}

export default function GuidesPage(): ReactNode {
  return (
    <ListPage
      {...useStudiesFrame('guides', BookOpen)}
      query={useAdminStudyGuidesQuery({ variables: useListParams().page })}
      isSearchable
      columns={useDatedColumns()}
      itemQuery={useAdminStudyGuideQuery}
      editor={StudyGuideEditor}
    />
  );
}
