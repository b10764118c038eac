import type { ReactNode } from 'react';
import {
  useVolunteerShiftCancelMutation,
  useVolunteerShiftsAddMutation,
  useVolunteerShiftUpdateMutation,
} from '#generated/admin-volunteering.ts';
import { ShiftPreviewDocument } from '#generated/schedule-preview.ts';
import type { RosterShiftFragment } from '#generated/volunteer-roster.ts';
import { Editor } from '#shared/admin/editor.tsx';
import { FIELD_PAIR } from '#shared/contact/contact-fields.tsx';
import { SelectField, TextField } from '#shared/forms/fields.tsx';
import { NumberField } from '#shared/forms/number-field.tsx';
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
  const { day = '', startTime = '', endTime = '', places = null } = shift ?? {};
  return (
    <Editor
      isNarrow
      {...{ item: shift, onClose }}
      title={t(shift ? 'shift.edit' : 'shift.add')}
      deletion={{
        remove: useVolunteerShiftCancelMutation(),
        title: t('shift.cancelTitle'),
        consequence: t('shift.cancelConsequence'),
      }}
      initial={{ day, startTime, endTime, places, weeks: 1, reach: FIRST_REACH }}
      save={({ weeks, reach, ...input }, version) =>
        shift ? update({ id: shift.id, input, reach, version }) : add({ opportunityId, input, weeks })
      }
    >
      {({ field, values: { weeks: _, reach, ...input } }) => (
        <>
          {shift && <ReachField {...field('reach')} />}
          <TextField {...field('day')} type="date" label={t('shift.day')} />
          <div className={FIELD_PAIR}>
            <TextField {...field('startTime')} type="time" label={t('shift.from')} />
            <TextField {...field('endTime')} type="time" label={t('shift.until')} />
          </div>
          <NumberField {...field('places')} label={t('shift.places')} />
          {!shift && (
            <SelectField
              {...field('weeks')}
              label={t('shift.repeat')}
              choices={WEEKS.map((count) => ({ value: count, label: t('shift.weeks', { count }) }))}
            />
          )}
          {shift && <SchedulePreview query={ShiftPreviewDocument} variables={{ id: shift.id, reach, input }} />}
        </>
      )}
    </Editor>
  );
}
