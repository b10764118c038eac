import { Mail, Printer, ScanLine, UserPlus, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import {
  useAttendeesQuery,
  useExportRegistrationsMutation,
  useRosterDateQuery,
  type AttendeeFragment,
  type RosterDateFragment,
} from '#generated/event-registrations.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useAdmin } from '#shared/admin/admin.ts';
import { ExportButtons } from '#shared/admin/export-buttons.tsx';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { ListSelect, ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { Roster, ROSTER_BOX } from '#shared/roster/roster.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useWhen } from '../dates/when.ts';
import { useEventTexts } from '../texts.ts';
import { checkInPath, Missing, useHeadcount } from './list-parts.tsx';
import { AddRsvpDialog } from './roster/add-dialog.tsx';
import { AttendeeDialog } from './roster/attendee-dialog.tsx';
import { Marks, NextSteps, Remarks } from './roster/attendee-parts.tsx';
import { MessageDialog } from './roster/message-dialog.tsx';
import { PrintedRoster } from './roster/printed-roster.tsx';
import { useEventAdminTexts } from './texts.ts';

const STATUSES = ['confirmed', 'held', 'waitlisted', 'cancelled'] as const;

interface Props {
  date: RosterDateFragment;
}

function Tools({ date }: Props): ReactNode {
  const t = useEventAdminTexts();
  const [, exportAs] = useExportRegistrationsMutation();
  const [dialog, open] = useState<'add' | 'message'>();
  return (
    <div className="flex flex-wrap gap-2">
      {!date.isCancelled && (
        <Button isSmall variant="primary" onClick={() => open('add')}>
          <UserPlus className="size-5" /> {t('add.title')}
        </Button>
      )}
      {!date.isCancelled && (
        <ForChanges>
          <ButtonLink isSmall to={checkInPath(date)}>
            <ScanLine className="size-5" /> {t('door.title')}
          </ButtonLink>
        </ForChanges>
      )}
      <Button isSmall onClick={() => open('message')}>
        <Mail className="size-5" /> {t('message.open')}
      </Button>
      <ButtonLink isSmall to="?view=print">
        <Printer className="size-5" /> {t('roster.print')}
      </ButtonLink>
      <ExportButtons send={(format) => exportAs({ dateId: date.id, format }, { refetch: false })} />
      {dialog === 'add' && <AddRsvpDialog date={date} onClose={() => open(undefined)} />}
      {dialog === 'message' && <MessageDialog date={date} onClose={() => open(undefined)} />}
    </div>
  );
}

function Attendees({ date }: Props): ReactNode {
  const [t, site] = [useEventAdminTexts(), useEventTexts()];
  const { page, choice } = useListParams();
  const usual = date.isCancelled ? 'cancelled' : undefined;
  const query = useAttendeesQuery({
    variables: { ...page, dateId: date.id, status: choice('status', STATUSES) ?? usual },
  });
  const [openId, open] = useState<string>();
  const opened = query[0].data?.eventRegistrations.nodes.find(({ id }) => id === openId);
  const linksRecords = useAdmin().can('admin:people');
  const marks = (attendee: AttendeeFragment): ReactNode => (
    <>
      <span className="text-base">{t('roster.party', { count: attendee.partySize })}</span>
      <Marks attendee={attendee} />
    </>
  );
  const actions = (attendee: AttendeeFragment): ReactNode => (
    <>
      <NextSteps attendee={attendee} />
      {attendee.status !== 'cancelled' && (
        <Button isSmall onClick={() => open(attendee.id)}>
          {t('edit.open')}
        </Button>
      )}
    </>
  );
  const statuses = [
    { value: '', label: t('roster.everyone') },
    ...STATUSES.map((value) => ({ value, label: site(`status.${value}`) })),
  ];
  return (
    <>
      <ListToolbar>
        {!date.isCancelled && <ListSelect param="status" label={t('roster.status')} choices={statuses} />}
      </ListToolbar>
      <PagedList
        query={query}
        connection={(data) => data.eventRegistrations}
        empty={{ icon: Users, title: t('roster.empty'), description: t('roster.emptyHint') }}
      >
        {(rows) => (
          <div className={ROSTER_BOX}>
            <Roster
              {...{ linksRecords, marks, actions }}
              people={rows}
              details={(attendee) => <Remarks attendee={attendee} />}
            />
          </div>
        )}
      </PagedList>
      {opened && <AttendeeDialog attendee={opened} date={date} onClose={() => open(undefined)} />}
    </>
  );
}

function DatePage({ date }: Props): ReactNode {
  const [t, site] = [useEventAdminTexts(), useEventTexts()];
  const [when, headcount] = [useWhen(), useHeadcount()];
  const isPrinted = useListParams().get('view') === 'print';
  const { event, tally } = date;
  const description = `${when.whole(date)} · ${date.isCancelled ? site('cancelled') : headcount(tally, event.capacity)}`;
  const toEvent = (
    <ForChanges>
      <Link to={`/admin/events/${event.id}`} className="link tap print:hidden">
        {t('roster.toEvent')}
      </Link>
    </ForChanges>
  );
  return (
    <AdminPage title={event.title} description={description} actions={toEvent}>
      {isPrinted ? (
        <PrintedRoster date={date} />
      ) : (
        <>
          <Tools date={date} />
          <Attendees date={date} />
        </>
      )}
    </AdminPage>
  );
}

export default function RosterPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useRosterDateQuery({ variables: { id } })}>
      {({ adminEventDate: date }) => (date ? <DatePage date={date} /> : <Missing back="/admin/event-registrations" />)}
    </Loaded>
  );
}
