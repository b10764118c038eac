import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  useCancelEventDateMutation,
  useChangeEventDateMutation,
  useCopyEventMutation,
  type OfficeDateFragment,
  type OfficeEventFragment,
} from '#generated/admin-events.ts';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm, type Bound } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useWhen } from '../../dates/when.ts';
import { useEventAdminTexts } from '../texts.ts';
import { ScheduleFields, scheduleInput, scheduleOf } from './schedule-fields.tsx';

const REACHES = ['one', 'following', 'all'] as const;
type Reach = (typeof REACHES)[number];

const firstReach = (isSeries: boolean): Reach => (isSeries ? 'one' : 'following');

interface Props {
  event: OfficeEventFragment;
  date: OfficeDateFragment;
  isSeries: boolean;
  onClose: () => void;
}

function ReachField(bound: Bound<Reach>): ReactNode {
  const t = useEventAdminTexts();
  return (
    <RadioCards
      {...bound}
      label={t('reach.label')}
      choices={REACHES.map((value) => ({ value, label: t(`reach.${value}`) }))}
    />
  );
}

export function ChangeDateDialog({ event, date, isSeries, onClose }: Props): ReactNode {
  const t = useEventAdminTexts();
  const when = useWhen();
  const [, change] = useChangeEventDateMutation();
  const form = useForm({
    initial: {
      reach: firstReach(isSeries),
      schedule: scheduleOf(date),
      place: bothLanguages(date.placeTranslation),
      note: bothLanguages(date.noteTranslation),
    },
    send: ({ reach, schedule, place, note }) =>
      change({
        id: date.id,
        reach,
        input: { schedule: scheduleInput(schedule), place, ...(reach !== 'all' && { note }) },
      }),
    onSuccess() {
      showToast({ title: t('change.done') });
      onClose();
    },
  });
  const reach = form.field('reach');
  const schedule = form.field('schedule');
  // All the coming dates are counted from the next one, whichever was opened.
  function chooseReach(chosen: Reach): void {
    const { day, endDay } = chosen === 'all' ? event.date : date;
    if (chosen === 'all' || reach.value === 'all') schedule.onChange({ ...schedule.value, day, endDay });
    reach.onChange(chosen);
  }
  return (
    <FormDialog isWide title={t('change.title', { day: when.day(date.day) })} form={form} onClose={onClose}>
      {isSeries && <ReachField {...reach} onChange={chooseReach} />}
      <ScheduleFields {...schedule} mayRepeat={reach.value !== 'one'} />
      {(isSeries || date.placeTranslation.en || date.placeTranslation.es) && (
        <TranslatedField {...form.field('place')} label={t('change.place')} />
      )}
      {reach.value !== 'all' && <TranslatedField {...form.field('note')} label={t('change.note')} />}
      <p className="text-soft text-sm">{t('change.consequence')}</p>
    </FormDialog>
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
