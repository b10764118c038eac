import { CalendarPlus, LockKeyhole, Navigation } from 'lucide-react';
import type { ReactNode } from 'react';
import { useClient } from 'urql';
import { GroupCalendarDocument, type ComingMeetingFragment, type GroupCalendarQuery } from '#generated/group-member.ts';
import { useErrorMessage } from '#shared/api/outcome.ts';
import { saveFile } from '#shared/save-file.ts';
import { Button, buttonClass } from '#shared/ui/button.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useWording } from '../wording.ts';
import { useMemberTexts } from './texts.ts';

function CalendarButton({ id, name }: { id: string; name: string }): ReactNode {
  const t = useMemberTexts();
  const client = useClient();
  const messageOf = useErrorMessage();
  async function download(): Promise<void> {
    const answer = await client.query<GroupCalendarQuery>(
      GroupCalendarDocument,
      { id },
      { requestPolicy: 'network-only' },
    );
    const content = answer.data?.group?.memberView?.calendarFile;
    if (content) saveFile(new File([content], `${name}.ics`, { type: 'text/calendar' }));
    else showToast({ title: messageOf(answer.error), tone: 'destructive' });
  }
  return (
    <Button isSmall onClick={() => void download()}>
      <CalendarPlus className="size-5" /> {t('calendar')}
    </Button>
  );
}

export function NextMeeting({
  meeting,
  group,
}: {
  meeting?: ComingMeetingFragment;
  group: { id: string; name: string };
}): ReactNode {
  const t = useMemberTexts();
  const wording = useWording();
  return (
    <section className="bg-sand rounded-3xl p-5 sm:p-8">
      <h2 className="eyebrow font-sans">{t('next')}</h2>
      {meeting ? (
        <>
          <p className="font-display mt-2 text-3xl leading-tight first-letter:uppercase">{wording.meeting(meeting)}</p>
          <p className="mt-3 empty:hidden">{meeting.place}</p>
          {meeting.homeAddress && (
            <>
              <p className="font-semibold">{meeting.homeAddress}</p>
              <p className="text-soft flex gap-1.5 text-sm">
                <LockKeyhole className="mt-0.5 size-4" /> {t('onlyMembers')}
              </p>
            </>
          )}
          <p className="border-accent mt-4 border-l-2 pl-4 whitespace-pre-line empty:hidden">{meeting.note}</p>
          <div className="mt-5 flex flex-wrap gap-3">
            {meeting.homeAddress && (
              <a
                href={`https://www.google.com/maps/dir/?api=1&destination=${encodeURIComponent(meeting.homeAddress)}`}
                target="_blank"
                rel="noreferrer"
                className={buttonClass({ isSmall: true })}
              >
                <Navigation className="size-5" /> {t('directions')}
              </a>
            )}
            <CalendarButton id={group.id} name={group.name} />
          </div>
        </>
      ) : (
        <p className="mt-2">{t('noMeetings')}</p>
      )}
    </section>
  );
}

/** It names the place only when that is not the usual one. */
export function MeetingFacts({
  meeting,
}: {
  meeting: Omit<ComingMeetingFragment, 'place' | 'homeAddress'>;
}): ReactNode {
  const t = useMemberTexts();
  const wording = useWording();
  const { isCancelled, otherPlace, otherAddress, note } = meeting;
  return (
    <div className="min-w-0 leading-snug">
      <p className={`font-semibold first-letter:uppercase ${isCancelled ? 'text-soft line-through' : ''}`}>
        {wording.meeting(meeting)}
      </p>
      {isCancelled ? (
        <Badge tone="error">{t('cancelled')}</Badge>
      ) : (
        <p className="text-accent text-base">{[otherPlace, otherAddress].filter(Boolean).join(' · ')}</p>
      )}
      <p className="text-base whitespace-pre-line empty:hidden">{note}</p>
    </div>
  );
}
