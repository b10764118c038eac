import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  useCancelEventDateMutation,
  useChangeEventDateMutation,
  useCopyEventMutation,
  type ChangeEventDateMutationVariables,
  type OfficeDateFragment,
  type OfficeEventFragment,
} from '#generated/admin-events.ts';
import { EventDatePreviewDocument } from '#generated/schedule-preview.ts';
import { Editor } from '#shared/admin/editor.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import type { Bilingual } from '#shared/i18n/language.ts';
import { ReachField, type Reach } from '#shared/scheduling/reach-field.tsx';
import { SchedulePreview } from '#shared/scheduling/schedule-preview.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useWhen } from '../../dates/when.ts';
import { useEventAdminTexts } from '../texts.ts';
import { ScheduleFields, scheduleInput, scheduleOf, type Schedule } from './schedule-fields.tsx';

const firstReach = (isSeries: boolean): Reach => (isSeries ? 'one' : 'following');

interface Props {
  event: OfficeEventFragment;
  date: OfficeDateFragment;
  isSeries: boolean;
  onClose: () => void;
}

function changeOf(
  { id }: OfficeDateFragment,
  { reach, schedule, ...words }: { reach: Reach; schedule: Schedule; place: Bilingual; note: Bilingual },
): ChangeEventDateMutationVariables {
  return { id, reach, input: { schedule: scheduleInput(schedule), ...words } };
}

export function ChangeDateDialog({ date, isSeries, onClose }: Props): ReactNode {
  const t = useEventAdminTexts();
  const when = useWhen();
  const [, change] = useChangeEventDateMutation();
  return (
    <Editor
      item={date}
      title={t('change.title', { day: when.day(date.day) })}
      initial={{
        reach: firstReach(isSeries),
        schedule: scheduleOf(date),
        place: bothLanguages(date.placeTranslation),
        note: bothLanguages(date.noteTranslation),
      }}
      save={(values, version) => change({ ...changeOf(date, values), version })}
      onClose={onClose}
    >
      {({ field, values }) => (
        <>
          {isSeries && <ReachField {...field('reach')} />}
          <ScheduleFields {...field('schedule')} mayRepeat={values.reach !== 'one'} />
          {(isSeries || date.placeTranslation.en || date.placeTranslation.es) && (
            <TranslatedField {...field('place')} label={t('change.place')} />
          )}
          <TranslatedField {...field('note')} label={t('change.note')} />
          <SchedulePreview query={EventDatePreviewDocument} variables={changeOf(date, values)} />
        </>
      )}
    </Editor>
  );
}

export function CancelDateDialog({ date, isSeries, onClose, reach = 'one' }: Props & { reach?: Reach }): ReactNode {
  const t = useEventAdminTexts();
  const when = useWhen();
  const [, cancel] = useCancelEventDateMutation();
  const form = useForm({
    initial: { reach, note: bothLanguages() },
    send: (values) => cancel({ id: date.id, reach: values.reach, reason: values.note }),
    onSuccess() {
      showToast({ title: t('cancel.done') });
      onClose();
    },
  });
  const chosen = form.values.reach;
  const { confirmed, held, waitlisted } = date.tally;
  return (
    <Dialog
      isWide
      title={chosen === 'all' ? t('cancel.eventTitle') : t('cancel.title', { day: when.day(date.day) })}
      onClose={onClose}
    >
      <Form form={form}>
        {isSeries && <ReachField {...form.field('reach')} />}
        <TranslatedField {...form.field('note')} label={t('cancel.reason')} />
        <p>
          {t(chosen === 'one' || !isSeries ? 'cancel.one' : 'cancel.many')}{' '}
          {chosen === 'one' &&
            confirmed + held + waitlisted > 0 &&
            t('cancel.affected', { count: confirmed + held + waitlisted })}
        </p>
        <div className="flex flex-wrap justify-end gap-3">
          <Button onClick={onClose}>{t('cancel.keep')}</Button>
          <SubmitButton form={form} variant="danger">
            {t(`cancel.confirm.${chosen}`)}
          </SubmitButton>
        </div>
      </Form>
    </Dialog>
  );
}

export function CopyDialog({ event, onClose }: Pick<Props, 'event' | 'onClose'>): ReactNode {
  const t = useEventAdminTexts();
  const navigate = useNavigate();
  const [, copy] = useCopyEventMutation();
  const form = useForm({
    initial: { schedule: { ...scheduleOf(event.date), day: '', endDay: '', until: '' } },
    send: ({ schedule }) => copy({ id: event.id, schedule: scheduleInput(schedule) }),
    onSuccess(payload) {
      showToast({ title: t('copy.done') });
      return navigate(`/admin/events/${payload.event?.id ?? ''}`);
    },
  });
  return (
    <FormDialog isWide title={t('copy.title')} submitLabel={t('copy.submit')} form={form} onClose={onClose}>
      <p className="text-soft">{t('copy.description')}</p>
      <ScheduleFields {...form.field('schedule')} />
    </FormDialog>
  );
}
