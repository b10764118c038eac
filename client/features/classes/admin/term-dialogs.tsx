import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  useClassPlacesSetMutation,
  useClassTermCopyMutation,
  useClassTermCreateMutation,
  type ListedTermFragment,
} from '#generated/admin-classes.ts';
import { useSavedThen } from '#shared/admin/editing.ts';
import { FIELD_PAIR } from '#shared/contact/contact-fields.tsx';
import { TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { NumberField } from '#shared/forms/number-field.tsx';
import { TranslatedField } from '#shared/forms/translated-field.tsx';
import { partOf, useForm } from '#shared/forms/use-form.ts';
import { useClassAdminTexts } from './texts.ts';

const USUAL: { title: { en: string; es: string }; capacity: number | null } = {
  title: { en: 'Kingdom Builders', es: 'Edificadores del Reino' },
  capacity: null,
};

export function TermDialog({ original, onClose }: { original?: ListedTermFragment; onClose: () => void }): ReactNode {
  const t = useClassAdminTexts();
  const navigate = useNavigate();
  const [, create] = useClassTermCreateMutation();
  const [, copy] = useClassTermCopyMutation();
  const model = original?.term.meetings[0];
  const form = useForm({
    initial: {
      ...USUAL,
      schedule: { day: '', until: '', startTime: model?.startTime ?? '', endTime: model?.endTime ?? '' },
    },
    send({ schedule: typed, ...input }) {
      const schedule = { ...typed, until: typed.until || typed.day, repeat: 'weekly' as const };
      return original ? copy({ id: original.id, schedule }) : create({ input, schedule });
    },
    async onSuccess({ created }) {
      await navigate(`/admin/classes/${created?.id}`);
      onClose();
    },
  });
  const schedule = form.field('schedule');
  return (
    <FormDialog
      isWide
      title={t(original ? 'copy' : 'add')}
      form={form}
      submitLabel={t('createDraft')}
      onClose={onClose}
    >
      {original ? (
        <p>{t('copies', { title: original.term.event.title })}</p>
      ) : (
        <TranslatedField {...form.field('title')} label={t('name')} />
      )}
      <div className={FIELD_PAIR}>
        <TextField {...partOf(schedule, 'day')} type="date" label={t('firstMeeting')} />
        <TextField {...partOf(schedule, 'until')} type="date" label={t('lastMeeting')} hint={t('weekly')} />
      </div>
      <div className={FIELD_PAIR}>
        <TextField {...partOf(schedule, 'startTime')} type="time" label={t('from')} />
        <TextField {...partOf(schedule, 'endTime')} type="time" label={t('until')} />
      </div>
      {!original && <NumberField {...form.field('capacity')} isOptional label={t('places')} />}
    </FormDialog>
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
  const form = useForm({
    initial: { capacity: term.event.capacity },
    send: ({ capacity }) => save({ id, capacity }),
    onSuccess: useSavedThen(onClose),
  });
  return (
    <FormDialog title={t('setPlaces')} form={form} onClose={onClose}>
      <NumberField {...form.field('capacity')} isOptional label={t('places')} hint={t('placesHint')} />
    </FormDialog>
  );
}
