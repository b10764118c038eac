import { CalendarClock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useClassAttendanceMarkMutation, type WholeTermFragment } from '#generated/admin-classes.ts';
import { useChurch } from '#shared/church/church.tsx';
import { useFormat, wallClock } from '#shared/format.ts';
import { SelectField } from '#shared/forms/fields.tsx';
import { SavingTick } from '#shared/forms/saving-tick.tsx';
import { EmptyState } from '#shared/ui/states.tsx';
import { useClassAdminTexts } from './texts.ts';

export function AttendancePanel({ row: { term, students } }: { row: WholeTermFragment }): ReactNode {
  const t = useClassAdminTexts();
  const format = useFormat();
  const today = wallClock(Date.now(), useChurch().timeZone).slice(0, 10);
  const [, mark] = useClassAttendanceMarkMutation();
  const [chosen, setChosen] = useState<string>();
  const meetings = term.meetings.filter(({ day, isCancelled }) => day <= today && !isCancelled);
  const dateId = chosen ?? meetings.at(-1)?.id;
  if (!dateId)
    return (
      <EmptyState
        icon={CalendarClock}
        title={t('attendance.emptyTitle')}
        description={t('attendance.emptyDescription')}
      />
    );
  const came = students.filter(({ attendedIds }) => attendedIds.includes(dateId)).length;
  return (
    <div className="grid max-w-md grid-cols-1 gap-3">
      <SelectField
        name="meeting"
        label={t('attendance.meeting')}
        hint={t('attendance.present', { came, all: students.length })}
        value={dateId}
        onChange={setChosen}
        problems={[]}
        choices={meetings.map(({ id, day }) => ({ value: id, label: format.day(day) }))}
      />
      <ul className="divide-line border-line divide-y rounded-2xl border bg-white px-4 text-lg empty:hidden">
        {students.map(({ id, name, attendedIds }) => (
          <li key={id + dateId} className="py-0.5">
            <SavingTick
              label={name}
              isOn={attendedIds.includes(dateId)}
              save={(isPresent) => mark({ id, dateId, isPresent })}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
