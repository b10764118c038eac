import { useId, useState, type ReactNode } from 'react';
import {
  useSermonChoicesQuery,
  useSermonCreateMutation,
  useSermonDeleteMutation,
  useSermonUpdateMutation,
  type EditableSermonFragment,
} from '#generated/admin-sermons.ts';
import { useImageUploadMutation } from '#generated/content-uploads.ts';
import { AudioField } from '#shared/admin/audio-field.tsx';
import { DeleteButton } from '#shared/admin/delete-button.tsx';
import { uploaded, useInLanguage, useSavedThen, waitingFor } from '#shared/admin/editing.ts';
import { PictureField } from '#shared/admin/picture-field.tsx';
import { useUpload } from '#shared/admin/use-upload.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useChurch } from '#shared/church/church.tsx';
import { wallClock } from '#shared/format.ts';
import { SelectField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { FormattedField } from '#shared/forms/formatted-field.tsx';
import { PublishingField, publishingOf } from '#shared/forms/publishing-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { SpokenLanguageField } from '#shared/media/spoken-language-field.tsx';
import { useSermonAdminTexts } from './texts.ts';

function lastSunday(timeZone: string): string {
  const day = new Date(`${wallClock(Date.now(), timeZone).slice(0, 10)}T00:00Z`);
  day.setUTCDate(day.getUTCDate() - day.getUTCDay());
  return day.toISOString().slice(0, 10);
}

export function SermonDialog({ sermon, onClose }: { sermon?: EditableSermonFragment; onClose: () => void }): ReactNode {
  const t = useSermonAdminTexts();
  const { timeZone } = useChurch();
  const { language } = useLanguage();
  const inLanguage = useInLanguage();
  const speakersId = useId();
  const [sunday] = useState(() => lastSunday(timeZone));
  const [audioUpload, pictureUpload] = [useUpload(), useUpload()];
  const [{ data: choices }] = useSermonChoicesQuery();
  const [, sendPicture] = useImageUploadMutation();
  const [, create] = useSermonCreateMutation();
  const [, update] = useSermonUpdateMutation();
  const [, remove] = useSermonDeleteMutation();
  const form = useForm({
    initial: {
      title: bothLanguages(sermon?.title),
      day: sermon?.day ?? sunday,
      speaker: sermon?.speaker ?? '',
      spokenLanguage: sermon?.spokenLanguage ?? language,
      passage: sermon?.passage?.name ?? '',
      seriesId: sermon?.seriesId ?? null,
      videoUrl: sermon?.videoUrl ?? '',
      audioId: uploaded(sermon?.audio),
      summary: bothLanguages(sermon?.summary),
      notes: bothLanguages(sermon?.notes),
      imageId: uploaded(sermon?.image),
      publishing: publishingOf(sermon, timeZone),
    },
    version: sermon?.version,
    send(values, version): Promise<MutationAnswer<MutationData>> {
      const input = { ...values, audioId: values.audioId?.id ?? null, imageId: values.imageId?.id ?? null };
      return sermon ? update({ id: sermon.id, input, version }) : create({ input });
    },
    onSuccess: useSavedThen(onClose),
  });
  const series = choices?.adminSermonSeries.map(({ id, title }) => ({ value: id, label: inLanguage(title) })) ?? [];
  const deleteButton = sermon && (
    <DeleteButton
      title={t('deleteNamed', { name: inLanguage(sermon.title) })}
      consequence={t('deleteConsequence')}
      remove={() => remove({ id: sermon.id })}
      onDeleted={onClose}
    />
  );
  return (
    <FormDialog
      isWide
      title={t(sermon ? 'edit' : 'add')}
      form={waitingFor(audioUpload, waitingFor(pictureUpload, form))}
      extraAction={deleteButton}
      onClose={onClose}
    >
      <TranslatedField {...form.field('title')} label={t('field.title')} />
      <div className="grid grid-cols-1 items-start gap-4 sm:grid-cols-2">
        <TextField {...form.field('day')} type="date" label={t('field.day')} />
        <SpokenLanguageField {...form.field('spokenLanguage')} />
        <TextField
          {...form.field('speaker')}
          isOptional
          list={speakersId}
          autoComplete="off"
          label={t('field.speaker')}
        />
        <TextField
          {...form.field('passage')}
          isOptional
          label={t('field.passage')}
          placeholder={t('field.passageExample')}
        />
      </div>
      <datalist id={speakersId}>
        {choices?.adminSermonSpeakers.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <SelectField
        {...form.field('seriesId')}
        label={t('field.series')}
        choices={[{ value: null, label: t('field.noSeries') }, ...series]}
      />
      <TextField
        {...form.field('videoUrl')}
        isOptional
        inputMode="url"
        autoCapitalize="none"
        label={t('field.video')}
        hint={t('field.videoHint')}
      />
      <AudioField {...form.field('audioId')} upload={audioUpload} />
      <TranslatedField {...form.field('summary')} label={t('field.summary')} isLong />
      <FormattedField {...form.field('notes')} label={t('field.notes')} />
      <PictureField {...form.field('imageId')} upload={pictureUpload} send={sendPicture} />
      <PublishingField {...form.field('publishing')} />
    </FormDialog>
  );
}
