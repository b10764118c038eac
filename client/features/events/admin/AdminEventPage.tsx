import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import {
  useAdminEventQuery,
  useDeleteEventMutation,
  useUpdateEventMutation,
  type OfficeEventFragment,
} from '#generated/admin-events.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useInLanguage } from '#shared/admin/editing.ts';
import { PageEditor } from '#shared/admin/editor.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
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

function EventEditor({ event }: Props): ReactNode {
  const t = useEventAdminTexts();
  const { kind, status } = event;
  return (
    <AdminPage
      title={useInLanguage()(event.title)}
      description={t(`event.status.${event.cancelledAt ? 'cancelled' : status}`)}
      actions={<Actions event={event} />}
    >
      <DatesCard event={event} />
      <PageEditor
        isPublishable
        item={event}
        listPath="/admin/events"
        update={useUpdateEventMutation()}
        deletion={{ remove: useDeleteEventMutation(), consequence: t('event.deleteConsequence') }}
        initial={valuesOf(event)}
        toInput={eventInput}
      >
        {({ field }) => (
          <>
            <AboutCard field={field} />
            {kind === 'ordinary' ? <RsvpCard field={field} /> : <Notice>{t(`event.elsewhere.${kind}`)}</Notice>}
          </>
        )}
      </PageEditor>
    </AdminPage>
  );
}

export default function AdminEventPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useAdminEventQuery({ variables: { id } })}>
      {({ adminEvent }) =>
        adminEvent ? <EventEditor key={adminEvent.id} event={adminEvent} /> : <Missing back="/admin/events" />
      }
    </Loaded>
  );
}
