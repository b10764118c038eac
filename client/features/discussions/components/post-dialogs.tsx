import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  useDiscussionPostDeleteMutation,
  useDiscussionPostReportMutation,
  useDiscussionPostUpdateMutation,
  type ShownPostFragment,
} from '#generated/discussions.ts';
import { useAction } from '#shared/api/use-action.ts';
import { TextAreaField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { ReportDialog } from '#shared/moderation/report/report-dialog.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { ConfirmDialog } from '#shared/ui/confirm.tsx';
import { useDiscussionTexts } from '../texts.ts';
import { forumPath, type Topic } from '../topic.ts';

interface Props {
  topic: Topic;
  post: ShownPostFragment;
  onClose: () => void;
}

function EditDialog({ topic, post, onClose }: Props): ReactNode {
  const t = useDiscussionTexts();
  const [, update] = useDiscussionPostUpdateMutation();
  const form = useForm({
    initial: { title: topic.title, body: post.body ?? '' },
    send: (input) => update({ id: post.id, input }),
    onSuccess: onClose,
  });
  return (
    <FormDialog {...{ form, onClose }} title={t('editTitle')}>
      {post.id === topic.opening?.id && (
        <TextField {...form.field('title')} label={t('topicTitle')} autoComplete="off" />
      )}
      <TextAreaField {...form.field('body')} label={t('body')} rows={7} />
    </FormDialog>
  );
}

function DeleteDialog({ topic, post, onClose }: Props): ReactNode {
  const t = useDiscussionTexts();
  const act = useAction();
  const navigate = useNavigate();
  const [, remove] = useDiscussionPostDeleteMutation();
  const isOpening = post.id === topic.opening?.id;
  const endsTopic = isOpening ? !post.isOwn || topic.replyCount === 0 : !topic.opening?.body && topic.replyCount === 1;
  async function confirm(): Promise<void> {
    const isDone = await act(remove({ id: post.id }), t('deleted'));
    onClose();
    if (isDone && endsTopic) await navigate(forumPath(topic.group));
  }
  return (
    <ConfirmDialog
      title={t('deleteTitle')}
      consequence={t(
        endsTopic ? 'deleteTopicConsequence' : isOpening ? 'deleteOpeningConsequence' : 'deleteConsequence',
      )}
      confirmLabel={useCommonTexts()('delete')}
      onConfirm={confirm}
      onClose={onClose}
    />
  );
}

function ReportPostDialog({ post: { id, hasModerator }, onClose }: Props): ReactNode {
  const [, report] = useDiscussionPostReportMutation();
  return <ReportDialog {...{ hasModerator, onClose }} send={(values) => report({ id, ...values })} />;
}

export const POST_DIALOGS = { edit: EditDialog, delete: DeleteDialog, report: ReportPostDialog };
