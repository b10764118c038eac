import { useState, type ReactNode } from 'react';
import {
  useLiveStreamCreateMutation,
  useLiveStreamDeleteMutation,
  useLiveStreamUpdateMutation,
  type EditableStreamFragment,
} from '#generated/admin-streams.ts';
import { Editor, FieldRow, type EditorProps } from '#shared/admin/editor.tsx';
import { useChurch } from '#shared/church/church.tsx';
import { wallClock } from '#shared/format.ts';
import { TextField } from '#shared/forms/fields.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { partOf } from '#shared/forms/use-form.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { SpokenLanguageField } from '#shared/media/spoken-language-field.tsx';
import { nextService } from '../next-service.ts';
import { useLiveAdminTexts } from './texts.ts';

const USUAL_TITLE = { en: 'Worship Service', es: 'Servicio de adoración' };
const WHENS = ['now', 'later'] as const;

export function StreamEditor({ item, onClose }: EditorProps<EditableStreamFragment>): ReactNode {
  const t = useLiveAdminTexts();
  const { language } = useLanguage();
  const { timeZone, serviceTimes } = useChurch();
  const mainServices = serviceTimes.filter(({ isMain }) => isMain);
  const [next] = useState(() => nextService(mainServices, wallClock(Date.now(), timeZone)));
  const [day = '', time = ''] = item ? wallClock(item.startsAt, timeZone).split('T') : [next?.day, next?.time];
  const hasBegun = item !== undefined && item.phase !== 'scheduled';
  return (
    <Editor
      {...{ item, onClose }}
      title={t(item ? 'edit' : 'add')}
      create={useLiveStreamCreateMutation()}
      update={useLiveStreamUpdateMutation()}
      deletion={{ remove: useLiveStreamDeleteMutation(), consequence: t('deleteConsequence') }}
      initial={{
        videoUrl: item?.videoUrl ?? '',
        title: bothLanguages(item?.title ?? USUAL_TITLE),
        speaker: item?.speaker ?? '',
        spokenLanguage: item?.spokenLanguage ?? language,
        when: WHENS[item ? 1 : 0],
        start: { day, time },
      }}
      toInput={({ when, start, ...details }) =>
        hasBegun ? details : { ...details, start: when === 'now' ? null : start }
      }
      submitLabel={({ when }) => (!hasBegun && when === 'now' ? t('goLive') : undefined)}
    >
      {({ field, values }) => (
        <>
          <TextField
            {...field('videoUrl')}
            data-first-focus
            inputMode="url"
            autoCapitalize="none"
            label={t('field.link')}
            hint={t('field.linkHint')}
          />
          {!hasBegun && (
            <RadioCards
              {...field('when')}
              isCompact
              label={t('field.when')}
              choices={WHENS.map((value) => ({ value, label: t(`field.${value}`) }))}
            />
          )}
          {!hasBegun && values.when === 'later' && (
            <FieldRow>
              <TextField {...partOf(field('start'), 'day')} type="date" label={t('field.day')} />
              <TextField
                {...partOf(field('start'), 'time')}
                type="time"
                label={t('field.time')}
                hint={t('field.timeHint')}
              />
            </FieldRow>
          )}
          <TranslatedField {...field('title')} label={t('field.title')} />
          <FieldRow>
            <SpokenLanguageField {...field('spokenLanguage')} />
            <TextField {...field('speaker')} isOptional label={t('field.speaker')} />
          </FieldRow>
        </>
      )}
    </Editor>
  );
}
