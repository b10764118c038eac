import type { ReactNode } from 'react';
import {
  useClassPlacesSetMutation,
  useClassTermCopyMutation,
  useClassTermCreateMutation,
  type ListedTermFragment,
} from '#generated/admin-classes.ts';
import { Editor } from '#shared/admin/editor.tsx';
import { FIELD_PAIR } from '#shared/contact/contact-fields.tsx';
import { TextField } from '#shared/forms/fields.tsx';
import { NumberField } from '#shared/forms/number-field.tsx';
import { TranslatedField } from '#shared/forms/translated-field.tsx';
import { partOf } from '#shared/forms/use-form.ts';
import { useClassAdminTexts } from './texts.ts';

const USUAL: { title: { en: string; es: string }; capacity: number | null } = {
  title: { en: 'Kingdom Builders', es: 'Edificadores del Reino' },
  capacity: null,
};

export function TermDialog({ original, onClose }: { original?: ListedTermFragment; onClose: () => void }): ReactNode {
  const t = useClassAdminTexts();
  const [, create] = useClassTermCreateMutation();
  const [, copy] = useClassTermCopyMutation();
  const model = original?.term.meetings[0];
  return (
    <Editor
      title={t(original ? 'copy' : 'add')}
      listPath="/admin/classes"
      initial={{
        ...USUAL,
        schedule: { day: '', until: '', startTime: model?.startTime ?? '', endTime: model?.endTime ?? '' },
      }}
      save={({ schedule: typed, ...input }) => {
        const schedule = { ...typed, until: typed.until || typed.day, repeat: 'weekly' as const };
        return original ? copy({ id: original.id, schedule }) : create({ input, schedule });
      }}
      submitLabel={t('createDraft')}
      onClose={onClose}
    >
      {({ field }) => (
        <>
          {original ? (
            <p>{t('copies', { title: original.term.event.title })}</p>
          ) : (
            <TranslatedField {...field('title')} label={t('name')} />
          )}
          <div className={FIELD_PAIR}>
            <TextField {...partOf(field('schedule'), 'day')} type="date" label={t('firstMeeting')} />
            <TextField
              {...partOf(field('schedule'), 'until')}
              type="date"
              label={t('lastMeeting')}
              hint={t('weekly')}
            />
          </div>
          <div className={FIELD_PAIR}>
            <TextField {...partOf(field('schedule'), 'startTime')} type="time" label={t('from')} />
            <TextField {...partOf(field('schedule'), 'endTime')} type="time" label={t('until')} />
          </div>
          {!original && <NumberField {...field('capacity')} isOptional label={t('places')} />}
        </>
      )}
    </Editor>
  );
}

export function PlacesDialog({
  row: { id, term },
  onClose,
}: {
  row: ListedTermFragment;
  onClose: () => void;
}): ReactNode {
  const t = useClassAdminTexts();
  const [, save] = useClassPlacesSetMutation();
  return (
    <Editor
      isNarrow
      title={t('setPlaces')}
      initial={{ capacity: term.event.capacity }}
      save={({ capacity }) => save({ id, capacity })}
      onClose={onClose}
    >
      {({ field }) => <NumberField {...field('capacity')} isOptional label={t('places')} hint={t('placesHint')} />}
    </Editor>
  );
}
