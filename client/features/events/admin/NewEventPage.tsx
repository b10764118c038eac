import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useCreateEventMutation } from '#generated/admin-events.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { waitingFor } from '#shared/admin/editing.ts';
import { useUpload } from '#shared/admin/use-upload.ts';
import { useChurch } from '#shared/church/church.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { PublishingField } from '#shared/forms/publishing-field.tsx';
import { TranslatedField } from '#shared/forms/translated-field.tsx';
import { UnsavedWarning } from '#shared/forms/unsaved-warning.tsx';
import { useForm, type FormState } from '#shared/forms/use-form.ts';
import { Card } from '#shared/ui/card.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { AboutCard, RsvpCard } from './editing/event-fields.tsx';
import { eventInput, valuesOf, type EventValues } from './editing/event-values.ts';
import { ScheduleFields, scheduleInput, scheduleOf } from './editing/schedule-fields.tsx';
import { useEventAdminTexts } from './texts.ts';

export default function NewEventPage(): ReactNode {
  const t = useEventAdminTexts();
  const navigate = useNavigate();
  const [, create] = useCreateEventMutation();
  const upload = useUpload();
  const form = useForm({
    initial: { ...valuesOf(undefined, useChurch().timeZone), schedule: scheduleOf() },
    send: ({ schedule, ...values }) => create({ input: eventInput(values), schedule: scheduleInput(schedule) }),
    onSuccess({ event }, { publishing }) {
      showToast({ title: t(publishing.status === 'published' ? 'event.published' : 'event.saved') });
      return navigate(`/admin/events/${event?.id ?? ''}`, { replace: true });
    },
  });
  const field = form.field as FormState<EventValues>['field'];
  return (
    <AdminPage title={t('new.title')} description={t('new.description')}>
      <Form form={form}>
        <Card title={t('new.essentials')}>
          <div className="grid grid-cols-1 gap-5">
            <TranslatedField {...field('title')} label={t('form.name')} />
            <ScheduleFields {...form.field('schedule')} />
          </div>
        </Card>
        <AboutCard isNamedElsewhere field={field} upload={upload} />
        <RsvpCard field={field} />
        <PublishingField {...field('publishing')} />
        <SubmitButton form={waitingFor(upload, form)} className="justify-self-start">
          {t('new.submit')}
        </SubmitButton>
      </Form>
      {form.isDirty && <UnsavedWarning />}
    </AdminPage>
  );
}
