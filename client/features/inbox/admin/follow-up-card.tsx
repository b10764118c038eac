import type { ReactNode } from 'react';
import { useInboxUpdateMutation, type InboxDetailFragment, type InboxStatus } from '#generated/inbox.ts';
import { SelectField, TextField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm, type FormState } from '#shared/forms/use-form.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Card } from '#shared/ui/card.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useInboxTexts } from './texts.ts';

const STATUSES: InboxStatus[] = ['new', 'inProgress', 'done', 'spam'];

interface FollowUp {
  status: InboxStatus;
  assigneeId: string | null;
  dueOn: string;
}

interface Props {
  form: FormState<FollowUp>;
  item: InboxDetailFragment;
  assignees: { id: string; name: string }[];
}

export function useFollowUpForm(item: InboxDetailFragment): FormState<FollowUp> {
  const common = useCommonTexts();
  const [, update] = useInboxUpdateMutation();
  const { id, kind, status, assignee, dueOn } = item;
  return useForm({
    initial: { status, assigneeId: assignee?.id ?? null, dueOn: dueOn ?? '' },
    version: item.version,
    isAutomatic: (field, theirs) => field === 'status' && theirs.status === 'inProgress',
    send: (input, version) => update({ id, isMeeting: kind === 'meeting', input, version }),
    onSuccess: () => showToast({ title: common('saved') }),
  });
}

export function FollowUpCard({ item: { assignee }, assignees, form }: Props): ReactNode {
  const t = useInboxTexts();
  const common = useCommonTexts();
  const hasLeft = assignee && !assignees.some((each) => each.id === assignee.id);
  const staff = hasLeft ? [{ ...assignee, name: t('noAccess', { name: assignee.name }) }, ...assignees] : assignees;
  return (
    <Card title={t('followUp')}>
      <Form form={form}>
        <SelectField
          label={t('statusLabel')}
          {...form.field('status')}
          choices={STATUSES.map((value) => ({ value, label: t(`status.${value}`) }))}
        />
        <SelectField
          label={t('assignee')}
          {...form.field('assigneeId')}
          choices={[
            { value: null, label: t('nobody') },
            ...staff.map((each) => ({ value: each.id, label: each.name })),
          ]}
        />
        <TextField type="date" label={t('dueDate')} {...form.field('dueOn')} />
        <SubmitButton form={form} isSmall variant={form.isDirty ? 'primary' : 'outline'}>
          {common('save')}
        </SubmitButton>
      </Form>
    </Card>
  );
}
