import type { ReactNode } from 'react';
import {
  useVolunteerShiftCancelMutation,
  useVolunteerShiftsAddMutation,
  useVolunteerShiftUpdateMutation,
} from '#generated/admin-volunteering.ts';
import { ShiftPreviewDocument } from '#generated/schedule-preview.ts';
import type { RosterShiftFragment } from '#generated/volunteer-roster.ts';
import { DeleteButton } from '#shared/admin/delete-button.tsx';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { FIELD_PAIR } from '#shared/contact/contact-fields.tsx';
import { SelectField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { NumberField } from '#shared/forms/number-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { ReachField, type Reach } from '#shared/scheduling/reach-field.tsx';
import { SchedulePreview } from '#shared/scheduling/schedule-preview.tsx';
import { useVolunteeringAdminTexts } from './texts.ts';

const WEEKS = [1, 2, 3, 4, 6, 8, 13, 26];
const FIRST_REACH = 'one' as Reach;

interface Props {
  opportunityId: string;
  shift?: RosterShiftFragment;
  onClose: () => void;
}

export function ShiftDialog({ opportunityId, shift, onClose }: Props): ReactNode {
  const t = useVolunteeringAdminTexts();
  const [, add] = useVolunteerShiftsAddMutation();
  const [, update] = useVolunteerShiftUpdateMutation();
  const [, cancel] = useVolunteerShiftCancelMutation();
  const { day = '', startTime = '', endTime = '', places = null } = shift ?? {};
  const form = useForm({
    initial: { day, startTime, endTime, places, weeks: 1, reach: FIRST_REACH },
    send: ({ weeks, reach, ...input }): Promise<MutationAnswer<MutationData>> =>
      shift ? update({ id: shift.id, input, reach }) : add({ opportunityId, input, weeks }),
    onSuccess: onClose,
  });
  const { weeks: _, reach, ...input } = form.values;
  const cancelButton = shift && (
    <DeleteButton
      title={t('shift.cancelTitle')}
      consequence={t('shift.cancelConsequence')}
      remove={() => cancel({ id: shift.id })}
      onDeleted={onClose}
    />
  );
  return (
    <FormDialog title={t(shift ? 'shift.edit' : 'shift.add')} form={form} extraAction={cancelButton} onClose={onClose}>
      {shift && <ReachField {...form.field('reach')} />}
      <TextField {...form.field('day')} type="date" label={t('shift.day')} />
      <div className={FIELD_PAIR}>
        <TextField {...form.field('startTime')} type="time" label={t('shift.from')} />
        <TextField {...form.field('endTime')} type="time" label={t('shift.until')} />
      </div>
      <NumberField {...form.field('places')} label={t('shift.places')} />
      {!shift && (
        <SelectField
          {...form.field('weeks')}
          label={t('shift.repeat')}
          choices={WEEKS.map((count) => ({ value: count, label: t('shift.weeks', { count }) }))}
        />
      )}
      {shift && <SchedulePreview query={ShiftPreviewDocument} variables={{ id: shift.id, reach, input }} />}
    </FormDialog>
  );
}
