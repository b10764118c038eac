import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { LeaderViewFragment, LeaderMeetingFragment } from '#generated/group-leader.ts';
import { useInLanguage } from '#shared/admin/editing.ts';
import { useAction } from '#shared/api/use-action.ts';
import { TextAreaField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { MeetingFacts } from '../member/meetings.tsx';
import { useWording } from '../wording.ts';
import { CARD_LIST, LeaderRow, useDone } from './leader-row.tsx';
import { useLeaderTexts } from './texts.ts';
import { useTools } from './tools.ts';

const SHOWN_AT_FIRST = 3;

function CancelDialog({ meeting, onClose }: { meeting: LeaderMeetingFragment; onClose: () => void }): ReactNode {
  const t = useLeaderTexts();
  const { cancelMeeting } = useTools();
  const form = useForm({
    initial: { note: '' },
    send: ({ note }) => cancelMeeting({ id: meeting.id, isCancelled: true, note }),
    onSuccess: useDone(t('told'), onClose),
  });
  const title = t('meetings.cancelTitle', { when: useWording().meeting(meeting) });
  return (
    <FormDialog {...{ title, form, onClose }} submitLabel={t('meetings.confirmCancel')}>
      <TextAreaField {...form.field('note')} label={t('meetings.reason')} rows={2} isOptional />
    </FormDialog>
  );
}

interface DialogProps {
  group: Props['group'];
  meeting?: LeaderMeetingFragment;
  onClose: () => void;
}

function MeetingDialog({ group, meeting, onClose }: DialogProps): ReactNode {
  const t = useLeaderTexts();
  const { addMeeting, updateMeeting } = useTools();
  const [isCancelling, setCancelling] = useState(false);
  const form = useForm({
    initial: {
      day: meeting?.day ?? '',
      time: meeting?.time ?? group.time,
      otherPlace: meeting?.otherPlace ?? '',
      otherAddress: meeting?.otherAddress ?? '',
      note: meeting?.note ?? '',
    },
    version: meeting?.version,
    send: (input, version) =>
      meeting ? updateMeeting({ id: meeting.id, input, version }) : addMeeting({ groupId: group.id, input }),
    onSuccess: useDone(t('told'), onClose),
  });
  if (meeting && isCancelling) return <CancelDialog {...{ meeting, onClose }} />;
  const callOff = meeting && (
    <Button isSmall variant="quiet" className="text-danger" onClick={() => setCancelling(true)}>
      {t('meetings.cancel')}
    </Button>
  );
  return (
    <FormDialog
      {...{ form, onClose }}
      title={t(meeting ? 'meetings.changeTitle' : 'meetings.add')}
      submitLabel={t('meetings.save')}
      extraAction={callOff}
    >
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField {...form.field('day')} label={t('meetings.day')} type="date" />
        <TextField {...form.field('time')} label={t('meetings.time')} type="time" />
      </div>
      <TextField {...form.field('otherPlace')} label={t('meetings.place')} hint={t('meetings.placeHint')} isOptional />
      <TextField
        {...form.field('otherAddress')}
        label={t('meetings.address')}
        hint={t('meetings.addressHint')}
        autoComplete="off"
        isOptional
      />
      <TextAreaField {...form.field('note')} label={t('meetings.note')} rows={2} isOptional />
    </FormDialog>
  );
}

interface Props {
  group: { id: string; time: string };
  leaderView: LeaderViewFragment;
  /** More buttons, beside the one that adds a meeting. */
  children?: ReactNode;
}

export function MeetingsCard({ group, leaderView, children }: Props): ReactNode {
  const t = useLeaderTexts();
  const act = useAction();
  const wording = useWording();
  const { cancelMeeting } = useTools();
  const [openId, open] = useState<string>();
  const [isShowingAll, showAll] = useState(false);
  const usualPlace = [useInLanguage()(leaderView.place), leaderView.homeAddress].filter(Boolean).join(' · ');
  const coming = leaderView.comingMeetings.filter(({ attendance }) => !attendance);
  const opened = coming.find(({ id }) => id === openId);
  function action(meeting: LeaderMeetingFragment): ReactNode {
    const { id, isCancelled } = meeting;
    const deed = isCancelled ? 'restore' : 'change';
    return (
      <Button
        isSmall
        aria-label={t(`meetings.${deed}Named`, { when: wording.meeting(meeting) })}
        onClick={() => (isCancelled ? void act(cancelMeeting({ id, isCancelled: false }), t('told')) : open(id))}
      >
        {t(`meetings.${deed}`)}
      </Button>
    );
  }
  return (
    <Card title={t('meetings.title')} description={usualPlace}>
      {coming.length === 0 && <p className="text-soft pb-3">{t('meetings.none')}</p>}
      <ul className={CARD_LIST}>
        {coming.slice(0, isShowingAll ? undefined : SHOWN_AT_FIRST).map((meeting) => (
          <LeaderRow key={meeting.id} actions={action(meeting)}>
            <MeetingFacts meeting={meeting} />
          </LeaderRow>
        ))}
      </ul>
      {!isShowingAll && coming.length > SHOWN_AT_FIRST && (
        <button type="button" className="link tap text-left text-base" onClick={() => showAll(true)}>
          {t('meetings.more')}
        </button>
      )}
      <div className="mt-3 flex flex-wrap gap-2">
        <Button isSmall onClick={() => open('new')}>
          <Plus className="size-5" /> {t('meetings.add')}
        </Button>
        {children}
      </div>
      {(opened || openId === 'new') && <MeetingDialog group={group} meeting={opened} onClose={() => open(undefined)} />}
    </Card>
  );
}
