import { useState, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import {
  useAdminEventQuery,
  useDeleteEventMutation,
  useUpdateEventMutation,
  type OfficeEventFragment,
} from '#generated/admin-events.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { DeleteButton } from '#shared/admin/delete-button.tsx';
import { useInLanguage, waitingFor } from '#shared/admin/editing.ts';
import { useUpload } from '#shared/admin/use-upload.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useChurch } from '#shared/church/church.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { PublishingField } from '#shared/forms/publishing-field.tsx';
import { UnsavedWarning } from '#shared/forms/unsaved-warning.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { CancelDateDialog, CopyDialog } from './editing/date-dialogs.tsx';
import { DatesCard } from './editing/dates-card.tsx';
import { AboutCard, RsvpCard } from './editing/event-fields.tsx';
import { eventInput, valuesOf } from './editing/event-values.ts';
import { Missing } from './list-parts.tsx';
import { useEventAdminTexts } from './texts.ts';

interface Props {
  event: OfficeEventFragment;
}

function Actions({ event }: Props): ReactNode {
  const t = useEventAdminTexts();
  const act = useAction();
  const [, update] = useUpdateEventMutation();
  const [dialog, open] = useState<'copy' | 'cancel'>();
  const { id, slug, status, date, cancelledAt } = event;
  const onClose = (): void => open(undefined);
  const publish = (): unknown =>
    act(update({ id, input: { publishing: { status: 'published' } } }), t('event.published'));
  return (
    <>
      {status === 'published' ? (
        <ButtonLink isSmall to={`/events/${slug}`}>
          {t('event.view')}
        </ButtonLink>
      ) : (
        <Button isSmall variant="primary" onClick={publish}>
          {t('event.publish')}
        </Button>
      )}
      <Button isSmall onClick={() => open('copy')}>
        {t('event.copy')}
      </Button>
      {!cancelledAt && !date.isOver && (
        <Button isSmall variant="quiet" className="text-danger" onClick={() => open('cancel')}>
          {t('event.cancel')}
        </Button>
      )}
      {dialog === 'copy' && <CopyDialog event={event} onClose={onClose} />}
      {dialog === 'cancel' && (
        <CancelDateDialog {...{ event, date, onClose }} reach="all" isSeries={date.rule?.repeat !== 'once'} />
      )}
    </>
  );
}

function Editor({ event }: Props): ReactNode {
  const t = useEventAdminTexts();
  const navigate = useNavigate();
  const [, update] = useUpdateEventMutation();
  const [, remove] = useDeleteEventMutation();
  const { id, kind, status } = event;
  const title = useInLanguage()(event.title);
  const upload = useUpload();
  const form = useForm({
    initial: valuesOf(event, useChurch().timeZone),
    version: event.version,
    send: (values, version) => update({ id, version, input: eventInput(values) }),
    onSuccess: () => showToast({ title: t('event.saved') }),
  });
  return (
    <AdminPage
      title={title}
      description={t(`event.status.${event.cancelledAt ? 'cancelled' : status}`)}
      actions={<Actions event={event} />}
    >
      <DatesCard event={event} />
      <Form form={form}>
        <AboutCard field={form.field} upload={upload} />
        {kind === 'ordinary' ? <RsvpCard field={form.field} /> : <Notice>{t(`event.elsewhere.${kind}`)}</Notice>}
        <PublishingField {...form.field('publishing')} />
        <div className="flex flex-wrap justify-between gap-3">
          <SubmitButton form={waitingFor(upload, form)}>{t('event.save')}</SubmitButton>
          <DeleteButton
            title={t('event.deleteTitle')}
            consequence={t('event.deleteConsequence', { title })}
            remove={() => remove({ id })}
            onDeleted={() => void navigate('/admin/events')}
          />
        </div>
      </Form>
      {form.isDirty && <UnsavedWarning />}
    </AdminPage>
  );
}

export default function AdminEventPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useAdminEventQuery({ variables: { id } })}>
      {({ adminEvent }) =>
        adminEvent ? <Editor key={adminEvent.id} event={adminEvent} /> : <Missing back="/admin/events" />
      }
    </Loaded>
  );
}
