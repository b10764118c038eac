import type { ReactNode } from 'react';
import {
  useGroupGuidePostMutation,
  useGroupInvitationSendMutation,
  useGroupMessageSendMutation,
  useGroupNewcomerAddMutation,
  useGroupRearrangeMutation,
  useGuideChoicesQuery,
  type LeaderViewFragment,
  type LedGroupQuery,
} from '#generated/group-leader.ts';
import { GroupPreviewDocument } from '#generated/schedule-preview.ts';
import { useFormat } from '#shared/format.ts';
import { CheckboxField, SelectField, TextAreaField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { SchedulePreview } from '#shared/scheduling/schedule-preview.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { groupPath } from '../wording.ts';
import { ArrangementFields, arrangementsOf } from './arrangement-fields.tsx';
import { useDone } from './leader-row.tsx';
import { useLeaderTexts } from './texts.ts';

export interface LedGroup {
  group: NonNullable<LedGroupQuery['group']>;
  leaderView: LeaderViewFragment;
}

type Props = LedGroup & { onClose: () => void };

function MessageDialog({ group, onClose }: Props): ReactNode {
  const t = useLeaderTexts();
  const [, send] = useGroupMessageSendMutation();
  const form = useForm({
    initial: { body: '' },
    send: ({ body }) => send({ groupId: group.id, body }),
    onSuccess: useDone(t('message.sent'), onClose),
  });
  return (
    <FormDialog {...{ form, onClose }} title={t('message.open')} submitLabel={t('message.send')}>
      <TextAreaField
        {...form.field('body')}
        label={t('message.body')}
        hint={t('message.hint')}
        rows={5}
        data-first-focus
      />
    </FormDialog>
  );
}

function GuideDialog({ group, onClose }: Props): ReactNode {
  const t = useLeaderTexts();
  const format = useFormat();
  const [{ data }] = useGuideChoicesQuery();
  const [, post] = useGroupGuidePostMutation();
  const current = group.memberView?.studyGuide;
  const form = useForm({
    initial: { studyGuideId: current?.id ?? null, text: group.memberView?.guideText ?? '', tellsMembers: true },
    send: (input) => post({ groupId: group.id, input }),
    onSuccess: useDone(t('guide.posted'), onClose),
  });
  const recent = data?.studyGuides.nodes ?? [];
  const guides = current && !recent.some(({ id }) => id === current.id) ? [...recent, current] : recent;
  return (
    <FormDialog {...{ form, onClose }} title={t('guide.open')} submitLabel={t('guide.post')}>
      <SelectField
        {...form.field('studyGuideId')}
        label={t('guide.church')}
        choices={[
          { value: null, label: t('guide.noChurch') },
          ...guides.map(({ id, title, day }) => ({ value: id, label: `${title} (${format.day(day)})` })),
        ]}
      />
      <TextAreaField {...form.field('text')} label={t('guide.text')} rows={7} isOptional />
      <CheckboxField {...form.field('tellsMembers')} label={t('guide.tell')} />
    </FormDialog>
  );
}

function InviteDialog({ group, onClose }: Props): ReactNode {
  const t = useLeaderTexts();
  const [, invite] = useGroupInvitationSendMutation();
  const form = useForm({
    initial: { address: '' },
    send: ({ address }) => invite({ groupId: group.id, address }),
    onSuccess: useDone(t('invite.sent'), onClose),
  });
  return (
    <FormDialog {...{ form, onClose }} title={t('invite.open')} submitLabel={t('invite.send')}>
      <TextField
        {...form.field('address')}
        label={t('invite.address')}
        hint={t('invite.hint')}
        autoComplete="off"
        autoCapitalize="none"
        data-first-focus
      />
      <p className="bg-sand -mt-2 rounded-xl p-3 text-sm select-all">{location.origin + groupPath(group)}</p>
    </FormDialog>
  );
}

function NewcomerDialog({ group, onClose }: Props): ReactNode {
  const t = useLeaderTexts();
  const [, add] = useGroupNewcomerAddMutation();
  const form = useForm({
    initial: { firstName: '', lastName: '', isChild: false },
    send: (input) => add({ groupId: group.id, input }),
    onSuccess: useDone(useCommonTexts()('saved'), onClose),
  });
  return (
    <FormDialog {...{ form, onClose }} title={t('newcomer.open')}>
      <p className="text-soft text-base">{t('newcomer.hint')}</p>
      <TextField {...form.field('firstName')} label={t('newcomer.firstName')} autoComplete="off" />
      <TextField {...form.field('lastName')} label={t('newcomer.lastName')} autoComplete="off" />
      <CheckboxField {...form.field('isChild')} label={t('newcomer.isChild')} hint={t('newcomer.isChildHint')} />
    </FormDialog>
  );
}

function UsualDialog({ group, leaderView, onClose }: Props): ReactNode {
  const t = useLeaderTexts();
  const [, rearrange] = useGroupRearrangeMutation();
  const form = useForm({
    initial: arrangementsOf(group, leaderView),
    version: leaderView.version,
    send: (input, version) => rearrange({ id: group.id, input, version }),
    onSuccess: useDone(useCommonTexts()('saved'), onClose),
  });
  return (
    <FormDialog isWide {...{ form, onClose }} title={t('usual.open')} submitLabel={t('meetings.save')}>
      <ArrangementFields field={form.field} isOpen={group.admission === 'open'} />
      <SchedulePreview query={GroupPreviewDocument} variables={{ id: group.id, input: form.values }} />
    </FormDialog>
  );
}

export const LEADER_DIALOGS = {
  message: MessageDialog,
  guide: GuideDialog,
  invite: InviteDialog,
  newcomer: NewcomerDialog,
  usual: UsualDialog,
};
