import { useState, type ReactNode } from 'react';
import type { LeaderViewFragment, LeaderMeetingFragment } from '#generated/group-leader.ts';
import { CheckboxGroup } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Pager } from '#shared/ui/pager.tsx';
import { useWording } from '../wording.ts';
import { CARD_LIST, LeaderRow, useDone } from './leader-row.tsx';
import { useLeaderTexts } from './texts.ts';
import { useTools } from './tools.ts';

type DialogProps = Pick<LeaderViewFragment, 'roster'> & { meeting: LeaderMeetingFragment; onClose: () => void };

function AttendanceDialog({ meeting, roster, onClose }: DialogProps): ReactNode {
  const t = useLeaderTexts();
  const { saveAttendance } = useTools();
  const form = useForm({
    initial: { memberIds: meeting.attendance ?? [] },
    version: meeting.version,
    send: ({ memberIds }, version) => saveAttendance({ id: meeting.id, memberIds, version }),
    onSuccess: useDone(useCommonTexts()('saved'), onClose),
  });
  const present = form.field('memberIds');
  const everyone = [...new Set([...present.value, ...roster.map(({ id }) => id)])];
  return (
    <FormDialog {...{ form, onClose }} title={t('attendance.take')}>
      <CheckboxGroup
        {...present}
        label={t('attendance.who', { when: useWording().meeting(meeting) })}
        choices={roster.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Button isSmall onClick={() => present.onChange(everyone)}>
          {t('attendance.everyone')}
        </Button>
        <p role="status" className="font-semibold">
          {t('attendance.came', { count: present.value.length })}
        </p>
      </div>
    </FormDialog>
  );
}

export function AttendanceCard({
  heldMeetings,
  roster,
  isClosed,
}: LeaderViewFragment & { isClosed?: boolean }): ReactNode {
  const t = useLeaderTexts();
  const wording = useWording();
  const [openId, open] = useState<string>();
  const opened = heldMeetings.nodes.find(({ id }) => id === openId);
  return (
    <Card title={t('attendance.title')}>
      {heldMeetings.nodes.length === 0 && <p className="text-soft pb-3">{t('attendance.none')}</p>}
      <ul className={CARD_LIST}>
        {heldMeetings.nodes.map((meeting) => {
          const { id, attendance } = meeting;
          const when = wording.meeting(meeting);
          const deed = attendance ? 'correct' : 'take';
          const action = (
            <Button isSmall aria-label={t(`attendance.${deed}Named`, { when })} onClick={() => open(id)}>
              {t(`attendance.${deed}`)}
            </Button>
          );
          return (
            <LeaderRow key={id} actions={!isClosed && action}>
              <p className="font-semibold first-letter:uppercase">{when}</p>
              <p className="text-soft text-base">
                {attendance ? t('attendance.came', { count: attendance.length }) : t('attendance.notTaken')}
              </p>
            </LeaderRow>
          );
        })}
      </ul>
      <Pager pageInfo={heldMeetings.pageInfo} />
      {opened && <AttendanceDialog meeting={opened} roster={roster} onClose={() => open(undefined)} />}
    </Card>
  );
}
