import type { ReactNode } from 'react';
import {
  useDevotionalCreateMutation,
  useDevotionalDeleteMutation,
  useDevotionalUpdateMutation,
  type EditableDevotionalFragment,
} from '#generated/admin-devotionals.ts';
import { DeleteButton } from '#shared/admin/delete-button.tsx';
import { useInLanguage, useSavedThen } from '#shared/admin/editing.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useChurch } from '#shared/church/church.tsx';
import { TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { FormattedField } from '#shared/forms/formatted-field.tsx';
import { PublishingField, publishingOf } from '#shared/forms/publishing-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useStudyAdminTexts } from './texts.ts';
import { useComingDay } from './use-coming-day.ts';

interface Props {
  devotional?: EditableDevotionalFragment;
  onClose: () => void;
}

export function DevotionalDialog({ devotional, onClose }: Props): ReactNode {
  const t = useStudyAdminTexts();
  const { timeZone } = useChurch();
  const inLanguage = useInLanguage();
  const today = useComingDay();
  const [, create] = useDevotionalCreateMutation();
  const [, update] = useDevotionalUpdateMutation();
  const [, remove] = useDevotionalDeleteMutation();
  const form = useForm({
    initial: {
      title: bothLanguages(devotional?.title),
      day: devotional?.day ?? today,
      passage: devotional?.passage.name ?? '',
      body: bothLanguages(devotional?.body),
      publishing: publishingOf(devotional, timeZone),
    },
    version: devotional?.version,
    send: (input, version): Promise<MutationAnswer<MutationData>> =>
      devotional ? update({ id: devotional.id, input, version }) : create({ input }),
    onSuccess: useSavedThen(onClose),
  });
  const deleteButton = devotional && (
    <DeleteButton
      title={t('deleteNamed', { name: inLanguage(devotional.title) })}
      consequence={t('devotionals.deleteConsequence')}
      remove={() => remove({ id: devotional.id })}
      onDeleted={onClose}
    />
  );
  const title = t(devotional ? 'devotionals.edit' : 'devotionals.add');
  return (
    <FormDialog isWide {...{ title, form, onClose }} extraAction={deleteButton}>
      <TranslatedField {...form.field('title')} label={t('title')} />
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField {...form.field('day')} type="date" label={t('day')} hint={t('devotionals.dayHint')} />
        <TextField {...form.field('passage')} label={t('passage')} hint={t('passageHint')} />
      </div>
      <FormattedField {...form.field('body')} label={t('devotionals.body')} />
      <PublishingField {...form.field('publishing')} />
    </FormDialog>
  );
}
