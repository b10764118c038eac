import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useFollowUpDeleteMutation, useFollowUpUpdateMutation, type InboxDetailFragment } from '#generated/inbox.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { useSavedThen } from '#shared/admin/editing.ts';
import { Editor } from '#shared/admin/editor.tsx';
import { ConfidentialField, DetailFields } from '#shared/follow-up/fields.tsx';
import { SelectField } from '#shared/forms/fields.tsx';
import type { Assignee } from './assignees.ts';
import { useInboxTexts } from './texts.ts';

interface Props {
  item: InboxDetailFragment;
  pastors: Assignee[];
  listPath: string;
  onClose: () => void;
}

export function FollowUpEditor({ item, pastors, listPath, onClose }: Props): ReactNode {
  const t = useInboxTexts();
  const [navigate, saved] = [useNavigate(), useSavedThen(onClose)];
  const isPastor = useAdmin().can('admin:pastoral');
  const { kind, subject, message, cents, isConfidential, assignee } = item;
  const present = assignee && !pastors.some(({ id }) => id === assignee.id) ? [assignee] : [];
  const choices = [
    { value: null, label: t('nobody') },
    ...present.map(({ id, name }) => ({ value: id, label: t('notPastor', { name }) })),
    ...pastors.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <Editor
      {...{ item, onClose, listPath }}
      isNarrow
      title={t('followUps.edit')}
      update={useFollowUpUpdateMutation()}
      deletion={{
        remove: useFollowUpDeleteMutation(),
        title: t('followUps.deleteTitle'),
        consequence: t('followUps.deleteConsequence'),
      }}
      initial={{
        title: subject ?? '',
        message: message ?? '',
        cents,
        isConfidential,
        assigneeId: assignee?.id ?? null,
      }}
      // A step's title has two languages, and one that is sent back would replace both.
      toInput={({ title, ...values }) => ({ ...values, title: title === (subject ?? '') ? undefined : title })}
      onSaved={(_, values) => {
        saved();
        if (values.isConfidential && !isPastor) void navigate(listPath);
      }}
    >
      {({ field, values }) => (
        <>
          <DetailFields kind={kind} field={field} />
          <ConfidentialField {...field('isConfidential')} />
          {values.isConfidential && !isConfidential && (
            <SelectField label={t('assignee')} {...field('assigneeId')} choices={choices} />
          )}
        </>
      )}
    </Editor>
  );
}
