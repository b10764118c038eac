import type { ReactNode } from 'react';
import type { InboxDetailFragment, InboxStatus } from '#generated/inbox.ts';
import { SelectField, TextField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm, type FormState } from '#shared/forms/use-form.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Card } from '#shared/ui/card.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useAssigneeChoices, type Assignee } from './assignees.ts';
import { inboxOf, useItemUpdate } from './inboxes.ts';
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
  assignees: Assignee[];
}

export function useFollowUpForm(item: InboxDetailFragment): FormState<FollowUp> {
  const common = useCommonTexts();
  const update = useItemUpdate();
  const { id, status, assignee, dueOn } = item;
  return useForm({
    initial: { status, assigneeId: assignee?.id ?? null, dueOn: dueOn ?? '' },
    version: item.version,
    isAutomatic: (field, theirs) => field === 'status' && theirs.status === 'inProgress',
    send: (input, version) => update(inboxOf(item), { id, input, version }),
    onSuccess: () => showToast({ title: common('saved') }),
  });
}

export function FollowUpCard({ item, assignees, form }: Props): ReactNode {
  const t = useInboxTexts();
  const common = useCommonTexts();
  const staff = useAssigneeChoices(assignees, item.assignee);
  const statuses = STATUSES.filter((status) => status !== 'spam' || inboxOf(item) !== 'followUps');
  return (
    <Card title={t('followUp')}>
      <Form form={form}>
        <SelectField
          label={t('statusLabel')}
          {...form.field('status')}
          choices={statuses.map((value) => ({ value, label: t(`status.${value}`) }))}
        />
        <SelectField
          label={t('assignee')}
          {...form.field('assigneeId')}
          choices={[{ value: null, label: t('nobody') }, ...staff]}
        />
        <TextField type="date" label={t('dueDate')} {...form.field('dueOn')} />
        <SubmitButton form={form} isSmall variant={form.isDirty ? 'primary' : 'outline'}>
          {common('save')}
        </SubmitButton>
      </Form>
    </Card>
  );
}
