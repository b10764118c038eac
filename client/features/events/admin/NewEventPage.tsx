import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useCreateEventMutation } from '#generated/admin-events.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { PageEditor } from '#shared/admin/editor.tsx';
import { TranslatedField } from '#shared/forms/translated-field.tsx';
import { Card } from '#shared/ui/card.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { AboutCard, RsvpCard } from './editing/event-fields.tsx';
import { eventInput, valuesOf } from './editing/event-values.ts';
import { ScheduleFields, scheduleInput, scheduleOf } from './editing/schedule-fields.tsx';
import { useEventAdminTexts } from './texts.ts';

export default function NewEventPage(): ReactNode {
  const t = useEventAdminTexts();
  const navigate = useNavigate();
  const [, create] = useCreateEventMutation();
  return (
    <AdminPage title={t('new.title')} description={t('new.description')}>
      <PageEditor
        isPublishable
        initial={{ ...valuesOf(), schedule: scheduleOf() }}
        save={({ schedule, publishing, ...values }) =>
          create({ input: { ...eventInput(values), publishing }, schedule: scheduleInput(schedule) })
        }
        submitLabel={t('new.submit')}
        onSaved={(id, { publishing }) => {
          showToast({ title: t(publishing?.status === 'published' ? 'event.published' : 'event.saved') });
          return navigate(`/admin/events/${id}`, { replace: true });
        }}
      >
        {({ field }) => (
          <>
            <Card title={t('new.essentials')}>
              <div className="grid grid-cols-1 gap-5">
                <TranslatedField {...field('title')} label={t('form.name')} />
                <ScheduleFields {...field('schedule')} />
              </div>
            </Card>
            <AboutCard isNamedElsewhere field={field} />
            <RsvpCard field={field} />
          </>
        )}
      </PageEditor>
    </AdminPage>
  );
}
