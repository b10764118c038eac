import type { ReactNode } from 'react';
import {
  useStudyGuideCreateMutation,
  useStudyGuideDeleteMutation,
  useStudyGuideUpdateMutation,
  type EditableStudyGuideFragment,
} from '#generated/admin-study-guides.ts';
import { AudioField } from '#shared/admin/audio-field.tsx';
import { DeleteButton } from '#shared/admin/delete-button.tsx';
import { uploaded, useInLanguage, useSavedThen, waitingFor } from '#shared/admin/editing.ts';
import { useUpload } from '#shared/admin/use-upload.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useChurch } from '#shared/church/church.tsx';
import { TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { FormattedField } from '#shared/forms/formatted-field.tsx';
import { PublishingField, publishingOf } from '#shared/forms/publishing-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm, type FormStatus } from '#shared/forms/use-form.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { HANDOUT_MEGABYTES, HandoutField, PictureField } from './file-fields.tsx';
import { BLANK_QUESTION, QuestionsField, type Question } from './questions-field.tsx';
import { useStudyAdminTexts } from './texts.ts';
import { useComingDay } from './use-coming-day.ts';

const WEDNESDAY = 3;

export function GuideDialog({
  guide,
  onClose,
}: {
  guide?: EditableStudyGuideFragment;
  onClose: () => void;
}): ReactNode {
  const t = useStudyAdminTexts();
  const common = useCommonTexts();
  const { timeZone } = useChurch();
  const inLanguage = useInLanguage();
  const wednesday = useComingDay(WEDNESDAY);
  const uploads = { picture: useUpload(), en: useUpload(), es: useUpload(), audio: useUpload() };
  const [, create] = useStudyGuideCreateMutation();
  const [, update] = useStudyGuideUpdateMutation();
  const [, remove] = useStudyGuideDeleteMutation();
  const form = useForm({
    initial: {
      title: bothLanguages(guide?.title),
      day: guide?.day ?? wednesday,
      passage: guide?.passage.name ?? '',
      summary: bothLanguages(guide?.summary),
      notes: bothLanguages(guide?.notes),
      questions: guide?.questions.map(({ id, text }): Question => ({ id, text: bothLanguages(text) })) ?? [
        BLANK_QUESTION,
      ],
      imageId: uploaded(guide?.image),
      englishHandoutId: guide?.englishHandout ?? null,
      spanishHandoutId: guide?.spanishHandout ?? null,
      audioId: uploaded(guide?.audio),
      videoUrl: guide?.videoUrl ?? '',
      publishing: publishingOf(guide, timeZone),
    },
    version: guide?.version,
    send(values, version): Promise<MutationAnswer<MutationData>> {
      const input = {
        ...values,
        imageId: values.imageId?.id ?? null,
        englishHandoutId: values.englishHandoutId?.id ?? null,
        spanishHandoutId: values.spanishHandoutId?.id ?? null,
        audioId: values.audioId?.id ?? null,
      };
      return guide ? update({ id: guide.id, input, version }) : create({ input });
    },
    onSuccess: useSavedThen(onClose),
  });
  const deleteButton = guide && (
    <DeleteButton
      title={t('deleteNamed', { name: inLanguage(guide.title) })}
      consequence={t('guides.deleteConsequence')}
      remove={() => remove({ id: guide.id })}
      onDeleted={onClose}
    />
  );
  const handout = { label: t('guides.handout') };
  return (
    <FormDialog
      isWide
      title={t(guide ? 'guides.edit' : 'guides.add')}
      form={Object.values(uploads).reduce<FormStatus>((status, upload) => waitingFor(upload, status), form)}
      extraAction={deleteButton}
      onClose={onClose}
    >
      {guide?.status === 'published' && (
        <a
          href={`/study/guides/${guide.id}`}
          target="_blank"
          rel="noreferrer"
          className="link tap -my-3 justify-self-start"
        >
          {t('guides.view')}
        </a>
      )}
      <TranslatedField {...form.field('title')} label={t('title')} />
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField {...form.field('day')} type="date" label={t('guides.day')} />
        <TextField {...form.field('passage')} label={t('passage')} hint={t('passageHint')} />
      </div>
      <TranslatedField {...form.field('summary')} label={t('guides.summary')} isLong />
      <FormattedField {...form.field('notes')} label={t('guides.notes')} />
      <QuestionsField {...form.field('questions')} />
      <h3 className="text-xl">{t('guides.files')}</h3>
      <PictureField {...form.field('imageId')} label={t('guides.picture')} upload={uploads.picture} />
      <div className="grid grid-cols-1 gap-x-4 gap-y-2 sm:grid-cols-2">
        <HandoutField
          {...form.field('englishHandoutId')}
          label={common('inLanguage.en', handout)}
          upload={uploads.en}
        />
        <HandoutField
          {...form.field('spanishHandoutId')}
          label={common('inLanguage.es', handout)}
          upload={uploads.es}
        />
        <p className="text-soft col-span-full text-sm">{t('guides.handoutHint', { megabytes: HANDOUT_MEGABYTES })}</p>
      </div>
      <AudioField {...form.field('audioId')} upload={uploads.audio} />
      <TextField {...form.field('videoUrl')} isOptional label={t('guides.video')} hint={t('guides.videoHint')} />
      <PublishingField {...form.field('publishing')} />
    </FormDialog>
  );
}
