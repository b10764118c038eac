import type { ReactNode } from 'react';
import {
  useAnnouncementCreateMutation,
  useAnnouncementDeleteMutation,
  useAnnouncementUpdateMutation,
  type EditableAnnouncementFragment,
} from '#generated/admin-announcements.ts';
import { DeleteButton } from '#shared/admin/delete-button.tsx';
import { useSavedThen } from '#shared/admin/editing.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useChurch } from '#shared/church/church.tsx';
import { CheckboxField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { FormattedField } from '#shared/forms/formatted-field.tsx';
import { PublishingField, publishingOf } from '#shared/forms/publishing-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useAnnouncementAdminTexts } from './texts.ts';

interface Props {
  announcement?: EditableAnnouncementFragment;
  onClose: () => void;
}

export function AnnouncementDialog({ announcement: news, onClose }: Props): ReactNode {
  const t = useAnnouncementAdminTexts();
  const { timeZone } = useChurch();
  const [, create] = useAnnouncementCreateMutation();
  const [, update] = useAnnouncementUpdateMutation();
  const [, remove] = useAnnouncementDeleteMutation();
  const form = useForm({
    initial: {
      title: bothLanguages(news?.title),
      body: bothLanguages(news?.body),
      lastDay: news?.lastDay ?? '',
      isPinned: news?.isPinned ?? false,
      isForMembers: news?.isForMembers ?? false,
      publishing: publishingOf(news, timeZone),
    },
    version: news?.version,
    send: (input, version): Promise<MutationAnswer<MutationData>> =>
      news ? update({ id: news.id, input, version }) : create({ input }),
    onSuccess: useSavedThen(onClose),
  });
  const deleteButton = news && (
    <DeleteButton
      title={t('deleteTitle')}
      consequence={t('deleteConsequence')}
      remove={() => remove({ id: news.id })}
      onDeleted={onClose}
    />
  );
  return (
    <FormDialog isWide title={t(news ? 'edit' : 'add')} form={form} extraAction={deleteButton} onClose={onClose}>
      <TranslatedField {...form.field('title')} label={t('heading')} />
      <FormattedField {...form.field('body')} label={t('body')} />
      <TextField {...form.field('lastDay')} label={t('lastDay')} hint={t('lastDayHint')} type="date" isOptional />
      <div>
        <CheckboxField {...form.field('isPinned')} label={t('pin')} />
        <CheckboxField {...form.field('isForMembers')} label={t('onlyMembers')} />
      </div>
      <PublishingField {...form.field('publishing')} />
    </FormDialog>
  );
}
