import { Check, UserPlus, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  useAttendeesQuery,
  useCheckInRegistrationMutation,
  useRosterDateQuery,
  useScannedRsvpQuery,
  type AttendeeFragment,
  type RosterDateFragment,
} from '#generated/event-registrations.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { usePolling } from '#shared/api/use-polling.ts';
import { useChurch } from '#shared/church/church.tsx';
import { useFormat, wallClock } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { ProgressBar } from '#shared/ui/progress-bar.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useWhen } from '../dates/when.ts';
import { useEventTexts } from '../texts.ts';
import { checkInPath, Missing } from './list-parts.tsx';
import { AddRsvpDialog } from './roster/add-dialog.tsx';
import { Marks, NextSteps } from './roster/attendee-parts.tsx';
import { DatesList } from './roster/dates-list.tsx';
import { useEventAdminTexts } from './texts.ts';

/** Several phones may be working one door. */
const SECONDS_BETWEEN = 10;

function Party({ attendee }: { attendee: AttendeeFragment }): ReactNode {
  const [t, site] = [useEventAdminTexts(), useEventTexts()];
  const act = useAction();
  const [{ fetching }, checkIn] = useCheckInRegistrationMutation();
  const { id, name, partySize, status, checkedInAt } = attendee;
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
      <div className="min-w-0 flex-[1_1_8rem]">
        <p className="text-lg leading-tight font-semibold">{name || t('roster.erased')}</p>
        <p className="text-soft mt-1 flex flex-wrap items-center gap-x-2">
          {site('people', { count: partySize })} <Marks attendee={attendee} />
        </p>
      </div>
      <NextSteps attendee={attendee} />
      {status === 'confirmed' && (
        <Button
          isSmall
          variant={checkedInAt ? 'quiet' : 'primary'}
          disabled={fetching}
          aria-label={`${t(checkedInAt ? 'door.undo' : 'door.checkIn')}: ${name}`}
          onClick={() => void act(checkIn({ id, isHere: !checkedInAt }))}
        >
          {checkedInAt ? (
            t('door.undo')
          ) : (
            <>
              <Check className="size-5" /> {t('door.checkIn')}
            </>
          )}
        </Button>
      )}
    </div>
  );
}

function AtDoor({ date, children }: { date: RosterDateFragment; children: ReactNode }): ReactNode {
  const t = useEventAdminTexts();
  const when = useWhen();
  const { timeZone } = useChurch();
  const [today] = useState(() => wallClock(Date.now(), timeZone).slice(0, 10));
  const { checkedIn, confirmed } = date.tally;
  return (
    <AdminPage title={date.event.title} description={when.whole(date)}>
      {(today < date.day || today > date.endDay) && <Notice>{t('door.notToday')}</Notice>}
      <ProgressBar label={t('door.progress', { checkedIn, confirmed })} fraction={confirmed && checkedIn / confirmed} />
      {children}
    </AdminPage>
  );
}

function ByName({ date }: { date: RosterDateFragment }): ReactNode {
  const t = useEventAdminTexts();
  const query = useAttendeesQuery({ variables: { ...useListParams().page, dateId: date.id } });
  const [isAdding, setAdding] = useState(false);
  usePolling(query[1], SECONDS_BETWEEN);
  return (
    <AtDoor date={date}>
      <ListToolbar>
        {!date.isCancelled && (
          <Button isSmall onClick={() => setAdding(true)}>
            <UserPlus className="size-5" /> {t('add.title')}
          </Button>
        )}
      </ListToolbar>
      <PagedList
        query={query}
        connection={(data) => data.eventRegistrations}
        empty={{ icon: Users, title: t('roster.empty') }}
      >
        {(rows) => (
          <ul className="border-line divide-line divide-y rounded-2xl border bg-white">
            {rows.map((attendee) => (
              <li key={attendee.id} className="px-4 py-3">
                <Party attendee={attendee} />
              </li>
            ))}
          </ul>
        )}
      </PagedList>
      <p className="text-soft">{t('door.cameraHint')}</p>
      {isAdding && <AddRsvpDialog date={date} onClose={() => setAdding(false)} />}
    </AtDoor>
  );
}

function OneDate({ id }: { id: string }): ReactNode {
  const query = useRosterDateQuery({ variables: { id } });
  usePolling(query[1], SECONDS_BETWEEN);
  return (
    <Loaded query={query}>
      {({ adminEventDate: date }) => (date ? <ByName date={date} /> : <Missing back="?" />)}
    </Loaded>
  );
}

/** Where a confirmation's QR code leads. Opening it changes nothing; the button does. */
function Scanned({ id }: { id: string }): ReactNode {
  const t = useEventAdminTexts();
  const format = useFormat();
  return (
    <Loaded query={useScannedRsvpQuery({ variables: { id } })}>
      {({ eventRegistration: attendee }) =>
        attendee ? (
          <AtDoor date={attendee.date}>
            <div className="card">
              <Party attendee={attendee} />
            </div>
            {attendee.checkedInAt && (
              <Notice tone="success" role="status">
                {t('door.arrived', { when: format.instant(attendee.checkedInAt) })}
              </Notice>
            )}
            <ButtonLink className="justify-self-start" to={checkInPath(attendee.date)}>
              {t('door.wholeList')}
            </ButtonLink>
          </AtDoor>
        ) : (
          <Missing back="?" />
        )
      }
    </Loaded>
  );
}

export default function CheckInPage(): ReactNode {
  const t = useEventAdminTexts();
  const { get } = useListParams();
  const [rsvp, date] = [get('rsvp'), get('date')];
  if (rsvp) return <Scanned id={rsvp} />;
  if (date) return <OneDate id={date} />;
  return (
    <AdminPage title={t('door.title')} description={`${t('door.choose')} ${t('door.cameraHint')}`}>
      <DatesList pathOf={checkInPath} />
    </AdminPage>
  );
}
