import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import {
  usePrayerFollowUpMutation,
  usePrayerNoteAddMutation,
  usePrayerReplyMutation,
  type PrayerUnderReviewFragment,
} from '#generated/prayer-inbox.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useChurch } from '#shared/church/church.tsx';
import { useUnsent } from '#shared/church/use-unsent.ts';
import { SharedAddress } from '#shared/follow-up/shared-address.tsx';
import { CheckboxField, SelectField, TextAreaField, TextField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { useForm, type FormState } from '#shared/forms/use-form.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { usePrayerAdminTexts } from './texts.ts';

const KINDS = ['reply', 'note'] as const;
const BLANK = { kind: 'reply' as (typeof KINDS)[number], body: '', allowsShared: false };

export function FollowUpCard({ prayer }: { prayer: PrayerUnderReviewFragment }): ReactNode {
  const t = usePrayerAdminTexts();
  const common = useCommonTexts();
  const [, save] = usePrayerFollowUpMutation();
  const { id, assignee, assignees, dueOn, isFollowedUp } = prayer;
  const form = useForm({
    initial: { assigneeId: assignee?.id ?? null, dueOn: dueOn ?? '', isFollowedUp },
    send: (input) => save({ id, input }),
    onSuccess: () => showToast({ title: common('saved') }),
  });
  const staff = assignee && !assignees.some((each) => each.id === assignee.id) ? [assignee, ...assignees] : assignees;
  return (
    <Card title={t('followUp.title')}>
      <Form form={form}>
        <SelectField
          label={t('followUp.assignee')}
          {...form.field('assigneeId')}
          choices={[
            { value: null, label: t('followUp.nobody') },
            ...staff.map((each) => ({ value: each.id, label: each.name })),
          ]}
        />
        <TextField type="date" label={t('followUp.due')} {...form.field('dueOn')} />
        <CheckboxField label={t('followUp.done')} {...form.field('isFollowedUp')} />
        <SubmitButton form={form} isSmall variant={form.isDirty ? 'primary' : 'outline'}>
          {common('save')}
        </SubmitButton>
      </Form>
    </Card>
  );
}

export function PastorComposer({
  prayer: { id, isPhonedIn, contact },
}: {
  prayer: PrayerUnderReviewFragment;
}): ReactNode {
  const t = usePrayerAdminTexts();
  const email = (isPhonedIn && contact?.email) || '';
  const mayReply = !isPhonedIn || Boolean(email);
  const [, reply] = usePrayerReplyMutation();
  const [, addNote] = usePrayerNoteAddMutation();
  const form: FormState<typeof BLANK> = useForm({
    initial: mayReply ? BLANK : { ...BLANK, kind: 'note' },
    send: ({ kind, body, allowsShared }): Promise<MutationAnswer<MutationData>> =>
      kind === 'reply' ? reply({ id, body, allowsShared }) : addNote({ id, body }),
    onSuccess: (_, { kind }) => form.reset({ ...BLANK, kind }),
  });
  const { kind } = form.values;
  const isEmail = kind === 'reply' && Boolean(email);
  const [{ sendsEmail }, unsent] = [useChurch(), useUnsent()];
  return (
    <Form form={form}>
      {contact?.isHeld && (
        <Notice>
          {t('phoned.held')}{' '}
          <Link to="/admin/confirmations" className="link">
            {t('phoned.confirm')}
          </Link>
        </Notice>
      )}
      {mayReply || kind === 'reply' ? (
        <RadioCards
          isCompact
          label={t('write.kind')}
          {...form.field('kind')}
          choices={KINDS.map((value) => ({ value, label: t(`write.${value}.choice`) }))}
        />
      ) : (
        <p className="text-soft text-base">{t('phoned.noReply')}</p>
      )}
      {isEmail && !sendsEmail && <Notice>{unsent(t('phoned.noProvider'))}</Notice>}
      {kind === 'reply' && contact?.isEmailShared && (
        <SharedAddress
          addresses={[contact.email ?? '']}
          advice={isEmail ? undefined : t('write.shared')}
          choice={isEmail ? form.field('allowsShared') : undefined}
        />
      )}
      <TextAreaField
        rows={3}
        label={isEmail ? t('phoned.replyTo', { email }) : t(`write.${kind}.label`)}
        hint={isEmail ? t(`phoned.reads.${contact?.language ?? 'en'}`) : t(`write.${kind}.hint`)}
        {...form.field('body')}
      />
      <SubmitButton
        form={form}
        isSmall
        variant={form.values.body ? 'primary' : 'outline'}
        className="justify-self-start"
      >
        {t(`write.${kind}.send`)}
      </SubmitButton>
    </Form>
  );
}
