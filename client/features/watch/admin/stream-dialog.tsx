import { useState, type ReactNode } from 'react';
import {
  useLiveStreamCreateMutation,
  useLiveStreamDeleteMutation,
  useLiveStreamUpdateMutation,
  type EditableStreamFragment,
} from '#generated/admin-streams.ts';
import { DeleteButton } from '#shared/admin/delete-button.tsx';
import { useInLanguage, useSavedThen } from '#shared/admin/editing.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useChurch } from '#shared/church/church.tsx';
import { wallClock } from '#shared/format.ts';
import { TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { partOf, useForm } from '#shared/forms/use-form.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { SpokenLanguageField } from '#shared/media/spoken-language-field.tsx';
import { nextService } from '../next-service.ts';
import { useLiveAdminTexts } from './texts.ts';

const USUAL_TITLE = { en: 'Worship Service', es: 'Servicio de adoración' };
const WHENS = ['now', 'later'] as const;

export function StreamDialog({ stream, onClose }: { stream?: EditableStreamFragment; onClose: () => void }): ReactNode {
  const t = useLiveAdminTexts();
  const { language } = useLanguage();
  const { timeZone, serviceTimes } = useChurch();
  const inLanguage = useInLanguage();
  const [, create] = useLiveStreamCreateMutation();
  const [, update] = useLiveStreamUpdateMutation();
  const [, remove] = useLiveStreamDeleteMutation();
  const [next] = useState(() =>
    nextService(
      serviceTimes.filter(({ isMain }) => isMain),
      wallClock(Date.now(), timeZone),
    ),
  );
  const [day = '', time = ''] = stream ? wallClock(stream.startsAt, timeZone).split('T') : [next?.day, next?.time];
  const hasBegun = stream !== undefined && stream.phase !== 'scheduled';
  const form = useForm({
    initial: {
      videoUrl: stream?.videoUrl ?? '',
      title: bothLanguages(stream?.title ?? USUAL_TITLE),
      speaker: stream?.speaker ?? '',
      spokenLanguage: stream?.spokenLanguage ?? language,
      when: WHENS[stream ? 1 : 0],
      start: { day, time },
    },
    version: stream?.version,
    send({ when, start, ...details }, version): Promise<MutationAnswer<MutationData>> {
      const input = hasBegun ? details : { ...details, start: when === 'now' ? null : start };
      return stream ? update({ id: stream.id, input, version }) : create({ input });
    },
    onSuccess: useSavedThen(onClose),
  });
  const isNow = !hasBegun && form.values.when === 'now';
  const deleteButton = stream && (
    <DeleteButton
      title={t('deleteNamed', { name: inLanguage(stream.title) })}
      consequence={t('deleteConsequence')}
      remove={() => remove({ id: stream.id })}
      onDeleted={onClose}
    />
  );
  return (
    <FormDialog
      isWide
      title={t(stream ? 'edit' : 'add')}
      submitLabel={isNow ? t('goLive') : undefined}
      extraAction={deleteButton}
      {...{ form, onClose }}
    >
      <TextField
        {...form.field('videoUrl')}
        data-first-focus
        inputMode="url"
        autoCapitalize="none"
        label={t('field.link')}
        hint={t('field.linkHint')}
      />
      {!hasBegun && (
        <RadioCards
          {...form.field('when')}
          isCompact
          label={t('field.when')}
          choices={WHENS.map((value) => ({ value, label: t(`field.${value}`) }))}
        />
      )}
      {!hasBegun && !isNow && (
        <div className="grid grid-cols-1 items-start gap-4 sm:grid-cols-2">
          <TextField {...partOf(form.field('start'), 'day')} type="date" label={t('field.day')} />
          <TextField
            {...partOf(form.field('start'), 'time')}
            type="time"
            label={t('field.time')}
            hint={t('field.timeHint')}
          />
        </div>
      )}
      <TranslatedField {...form.field('title')} label={t('field.title')} />
      <div className="grid grid-cols-1 items-start gap-4 sm:grid-cols-2">
        <SpokenLanguageField {...form.field('spokenLanguage')} />
        <TextField {...form.field('speaker')} isOptional label={t('field.speaker')} />
      </div>
    </FormDialog>
  );
}
