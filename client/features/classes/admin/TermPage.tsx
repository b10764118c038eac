import { SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useAdminClassTermQuery, type WholeTermFragment } from '#generated/admin-classes.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { EventDraftNotice } from '#shared/admin/event-draft-notice.tsx';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { Tabs } from '#shared/ui/tabs.tsx';
import { AttendancePanel } from './attendance-panel.tsx';
import { MaterialsPanel } from './materials-panel.tsx';
import { StudentsPanel } from './students-panel.tsx';
import { TermDialog } from './term-dialogs.tsx';
import { useClassAdminTexts } from './texts.ts';

const PANELS = { students: StudentsPanel, attendance: AttendancePanel, materials: MaterialsPanel };

function OneTerm({ row }: { row: WholeTermFragment }): ReactNode {
  const t = useClassAdminTexts();
  const format = useFormat();
  const { choice, set } = useListParams();
  const [isCopying, setCopying] = useState(false);
  const { event, meetings } = row.term;
  const tab = choice('tab', ['students', 'attendance', 'materials']) ?? 'students';
  const Panel = PANELS[tab];
  const days = [...new Set([meetings[0], meetings.at(-1)])]
    .flatMap((meeting) => (meeting ? format.day(meeting.day) : []))
    .join(' – ');
  const taken = row.students.length;
  const places =
    event.capacity === null ? t('enrolledCount', { taken }) : t('placesTaken', { taken, places: event.capacity });
  const actions = (
    <>
      <ForChanges>
        <ButtonLink to={`/admin/events/${row.id}`}>{t('editEvent')}</ButtonLink>
      </ForChanges>
      <Button onClick={() => setCopying(true)}>{t('copy')}</Button>
    </>
  );
  return (
    <AdminPage title={event.title} description={`${days} · ${places}`} actions={actions}>
      {!row.isPublished && meetings.some(({ isOver }) => !isOver) && <EventDraftNotice eventId={row.id} />}
      <div>
        <Tabs
          label={t('parts')}
          tabs={{ students: t('students.title'), attendance: t('attendance.title'), materials: t('materials.title') }}
          selected={tab}
          onSelect={(name) => set({ tab: name })}
        >
          <Panel row={row} />
        </Tabs>
      </div>
      {isCopying && <TermDialog original={row} onClose={() => setCopying(false)} />}
    </AdminPage>
  );
}

export default function TermPage(): ReactNode {
  const t = useClassAdminTexts();
  const { id = '' } = useParams();
  return (
    <Loaded query={useAdminClassTermQuery({ variables: { id } })}>
      {({ adminClassTerm: row }) =>
        row ? (
          <OneTerm key={row.id} row={row} />
        ) : (
          <AdminPage title={t('title')} description={t('description')}>
            <EmptyState icon={SearchX} title={t('gone')} />
          </AdminPage>
        )
      }
    </Loaded>
  );
}
