import { Plus, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  useClassCompletionMarkMutation,
  useClassStudentAddMutation,
  useClassStudentRemoveMutation,
  useClassTermExportMutation,
  type StudentFragment,
  type WholeTermFragment,
} from '#generated/admin-classes.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { ExportButtons } from '#shared/admin/export-buttons.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { SavingTick } from '#shared/forms/saving-tick.tsx';
import { AddDialog } from '#shared/roster/add-dialog.tsx';
import { Roster, ROSTER_BOX, Waitlist } from '#shared/roster/roster.tsx';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { EmptyState } from '#shared/ui/states.tsx';
import { PlacesDialog } from './term-dialogs.tsx';
import { useClassAdminTexts } from './texts.ts';

const messageOf = ({ message }: StudentFragment): ReactNode =>
  message && <p className="text-sm whitespace-pre-line italic">{message}</p>;

export function StudentsPanel({ row }: { row: WholeTermFragment }): ReactNode {
  const t = useClassAdminTexts();
  const act = useAction();
  const linksRecords = useAdmin().can('admin:people');
  const [, mark] = useClassCompletionMarkMutation();
  const [, add] = useClassStudentAddMutation();
  const [, remove] = useClassStudentRemoveMutation();
  const [, exportTerm] = useClassTermExportMutation();
  const [dialog, setDialog] = useState<'student' | 'places'>();
  const held = row.term.meetings.filter(({ isCancelled }) => !isCancelled);
  const attendance = ({ attendedIds }: StudentFragment): ReactNode => (
    <span className="text-soft text-sm">
      {t('attendance.count', { came: held.filter(({ id }) => attendedIds.includes(id)).length, all: held.length })}
    </span>
  );
  const actions = ({ id, name, completedOn }: StudentFragment): ReactNode => (
    <>
      {!completedOn && (
        <ConfirmButton
          isSmall
          variant="quiet"
          className="text-danger"
          aria-label={`${t('students.remove')}: ${name}`}
          title={t('students.removeTitle', { name })}
          consequence={t('students.removeConsequence')}
          confirmLabel={t('students.remove')}
          onConfirm={() => act(remove({ id }))}
        >
          {t('students.remove')}
        </ConfirmButton>
      )}
      <SavingTick
        label={t('completed')}
        aria-label={`${t('completed')}: ${name}`}
        isOn={completedOn !== null}
        save={(isCompleted) => mark({ id, isCompleted })}
      />
    </>
  );
  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="flex flex-wrap gap-2">
        <Button isSmall onClick={() => setDialog('student')}>
          <Plus className="size-5" />
          {t('students.add')}
        </Button>
        <Button isSmall onClick={() => setDialog('places')}>
          {t('setPlaces')}
        </Button>
        {row.students.length > 0 && (
          <ExportButtons send={(format) => exportTerm({ id: row.id, format }, { refetch: false })} />
        )}
      </div>
      {row.students.length + row.waitlist.length === 0 ? (
        <EmptyState icon={Users} title={t('students.emptyTitle')} description={t('students.emptyDescription')} />
      ) : (
        <div className={ROSTER_BOX}>
          <Roster {...{ linksRecords, actions }} people={row.students} marks={attendance} details={messageOf} />
          <Waitlist mayConfirm {...{ linksRecords, remove }} people={row.waitlist} details={messageOf} />
        </div>
      )}
      {dialog === 'student' && (
        <AddDialog
          placesLeft={row.term.placesLeft}
          send={(input) => add({ termId: row.id, input })}
          onClose={() => setDialog(undefined)}
        />
      )}
      {dialog === 'places' && <PlacesDialog row={row} onClose={() => setDialog(undefined)} />}
    </div>
  );
}
