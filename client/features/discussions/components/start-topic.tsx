import { MessageSquarePlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useDiscussionTopicCreateMutation } from '#generated/discussions.ts';
import { TextAreaField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Button, type Look } from '#shared/ui/button.tsx';
import { useDiscussionTexts } from '../texts.ts';

function TopicDialog({ groupId, onClose }: { groupId: string | null; onClose: () => void }): ReactNode {
  const t = useDiscussionTexts();
  const navigate = useNavigate();
  const [, create] = useDiscussionTopicCreateMutation();
  const form = useForm({
    initial: { title: '', body: '' },
    send: (input) => create({ groupId, input }),
    onSuccess: ({ topic }) => topic && navigate(`/community/discussions/${topic.id}`),
  });
  return (
    <FormDialog {...{ form, onClose }} title={t('start')} submitLabel={t('post')}>
      <TextField {...form.field('title')} label={t('topicTitle')} autoComplete="off" data-first-focus />
      <TextAreaField
        {...form.field('body')}
        label={t('body')}
        hint={t(groupId ? 'readers.group' : 'readers.community')}
        rows={6}
      />
    </FormDialog>
  );
}

export function StartTopic({ groupId, ...look }: Look & { groupId: string | null }): ReactNode {
  const t = useDiscussionTexts();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <MessageSquarePlus className="size-5" /> {t('start')}
      </Button>
      {isOpen && <TopicDialog groupId={groupId} onClose={() => setOpen(false)} />}
    </>
  );
}
