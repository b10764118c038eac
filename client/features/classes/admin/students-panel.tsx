import { Plus, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import {
  useClassCompletionMarkMutation,
  useClassStudentRemoveMutation,
  useClassTermExportMutation,
  type WholeTermFragment,
} from '#generated/admin-classes.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { ExportButtons } from '#shared/admin/export-buttons.tsx';
import { Table } from '#shared/admin/table.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { formatPhone } from '#shared/format.ts';
import { SavingTick } from '#shared/forms/saving-tick.tsx';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { EmptyState } from '#shared/ui/states.tsx';
import { PlacesDialog, StudentDialog } from './term-dialogs.tsx';
import { useClassAdminTexts } from './texts.ts';

export function StudentsPanel({ row }: { row: WholeTermFragment }): ReactNode {
  const t = useClassAdminTexts();
  const act = useAction();
  const seesPeople = useAdmin().can('admin:people');
  const [, mark] = useClassCompletionMarkMutation();
  const [, remove] = useClassStudentRemoveMutation();
  const [, exportTerm] = useClassTermExportMutation();
  const [dialog, setDialog] = useState<'student' | 'places'>();
  const held = row.term.meetings.filter(({ isCancelled }) => !isCancelled);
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
      {row.students.length === 0 ? (
        <EmptyState icon={Users} title={t('students.emptyTitle')} description={t('students.emptyDescription')} />
      ) : (
        <Table
          rows={row.students}
          columns={[
            {
              title: t('name'),
              cell: ({ personId, name, phone, email, message }) => (
                <>
                  {seesPeople ? (
                    <Link to={`/admin/members/${personId}`} className="link">
                      {name}
                    </Link>
                  ) : (
                    <strong>{name}</strong>
                  )}
                  <span className="text-soft block text-sm">
                    {[phone && formatPhone(phone), email].filter(Boolean).join(' · ')}
                  </span>
                  {message && <span className="block text-sm whitespace-pre-line italic">{message}</span>}
                </>
              ),
            },
            {
              title: t('attendance.title'),
              cell: ({ attendedIds }) =>
                t('attendance.count', {
                  came: held.filter(({ id }) => attendedIds.includes(id)).length,
                  all: held.length,
                }),
            },
            {
              cell: ({ id, name, completedOn }) => (
                <div className="flex flex-wrap items-center gap-x-3 text-left @2xl:justify-end">
                  {!completedOn && (
                    <ConfirmButton
                      isSmall
                      variant="quiet"
                      className="text-danger @max-2xl:order-last"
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
                </div>
              ),
            },
          ]}
        />
      )}
      {dialog === 'student' && <StudentDialog termId={row.id} onClose={() => setDialog(undefined)} />}
      {dialog === 'places' && <PlacesDialog row={row} onClose={() => setDialog(undefined)} />}
    </div>
  );
}
