import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  useFishFryCopyMutation,
  useFishFryCreateMutation,
  type ListedFishFryFragment,
} from '#generated/admin-fish-fry.ts';
import { FIELD_PAIR } from '#shared/contact/contact-fields.tsx';
import { TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { TranslatedField } from '#shared/forms/translated-field.tsx';
import { partOf, useForm } from '#shared/forms/use-form.ts';
import { useFishFryAdminTexts } from './texts.ts';

export const USUAL_TITLE = { en: 'Fish fry', es: 'Venta de pescado frito' };

/** Starts a draft, from nothing or from a copy, and opens its menu. */
export function StartDialog({
  original,
  onClose,
}: {
  original?: ListedFishFryFragment;
  onClose: () => void;
}): ReactNode {
  const t = useFishFryAdminTexts();
  const navigate = useNavigate();
  const [, create] = useFishFryCreateMutation();
  const [, copy] = useFishFryCopyMutation();
  const form = useForm({
    initial: {
      title: USUAL_TITLE,
      schedule: { day: '', startTime: original?.date.startTime ?? '17:00', endTime: original?.date.endTime ?? '19:30' },
    },
    send: ({ title, schedule }) =>
      original ? copy({ id: original.id, schedule }) : create({ input: { title }, schedule }),
    async onSuccess({ fishFry }) {
      await navigate(`/admin/fish-fry-archive/${fishFry?.id}?tab=menu`);
      onClose();
    },
  });
  const schedule = form.field('schedule');
  return (
    <FormDialog
      title={t(original ? 'start.next' : 'start.new')}
      form={form}
      submitLabel={t('start.submit')}
      onClose={onClose}
    >
      {original ? (
        <p>{t('start.copies', { title: original.date.event.title })}</p>
      ) : (
        <TranslatedField {...form.field('title')} label={t('name')} />
      )}
      <TextField {...partOf(schedule, 'day')} type="date" label={t('day')} />
      <div className={FIELD_PAIR}>
        <TextField {...partOf(schedule, 'startTime')} type="time" label={t('start.from')} />
        <TextField {...partOf(schedule, 'endTime')} type="time" label={t('start.until')} />
      </div>
    </FormDialog>
  );
}
