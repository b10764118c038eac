import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  useGroupCreateMutation,
  useGroupDeleteMutation,
  useGroupImageUploadMutation,
  useGroupUpdateMutation,
  type EditableGroupFragment,
} from '#generated/admin-groups.ts';
import { AdminGroupPreviewDocument } from '#generated/schedule-preview.ts';
import { DeleteButton } from '#shared/admin/delete-button.tsx';
import { uploaded, useInLanguage, useSavedThen, waitingFor } from '#shared/admin/editing.ts';
import { PictureField } from '#shared/admin/file-fields.tsx';
import { useUpload } from '#shared/admin/use-upload.ts';
import type { MutationAnswer, Problem } from '#shared/api/outcome.ts';
import { SelectField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { SchedulePreview } from '#shared/scheduling/schedule-preview.tsx';
import { TOPICS } from '../choices.ts';
import { ArrangementFields, arrangementsOf } from '../leader/arrangement-fields.tsx';
import { useGroupTexts } from '../texts.ts';
import { useGroupAdminTexts } from './texts.ts';

const ADMISSIONS = ['open', 'request', 'private'] as const;
const LANGUAGES = ['both', 'en', 'es'] as const;

type Saved = Record<string, { group?: { id: string } | null; userErrors: Problem[] }>;

/** What is not a plain count goes as 0, which the server refuses with the range that it takes. */
const asCapacity = (typed: string): number | null =>
  typed.trim() ? Number(/^\s*(\d{1,6})\s*$/.exec(typed)?.[1] ?? 0) : null;

export function GroupDialog({ group, onClose }: { group?: EditableGroupFragment; onClose: () => void }): ReactNode {
  const t = useGroupAdminTexts();
  const words = useGroupTexts();
  const inLanguage = useInLanguage();
  const navigate = useNavigate();
  const upload = useUpload();
  const saved = useSavedThen(onClose);
  const [, create] = useGroupCreateMutation();
  const [, update] = useGroupUpdateMutation();
  const [, remove] = useGroupDeleteMutation();
  const [, sendPicture] = useGroupImageUploadMutation();
  const form = useForm({
    initial: {
      ...arrangementsOf(group, group?.leaderView),
      name: bothLanguages(group?.name),
      description: bothLanguages(group?.description),
      topic: group?.topic ?? 'bible',
      language: group?.language ?? 'both',
      admission: group?.admission ?? 'request',
      capacity: String(group?.capacity ?? ''),
      imageId: uploaded(group?.image),
    },
    version: group?.version,
    send(values, version): Promise<MutationAnswer<Saved>> {
      const input = { ...values, capacity: asCapacity(values.capacity), imageId: values.imageId?.id ?? null };
      return group ? update({ id: group.id, input, version }) : create({ input });
    },
    onSuccess({ group: added }) {
      saved();
      return added && navigate(`/admin/groups/${added.id}`);
    },
  });
  const { weekday, time, weeksOfMonth, place, homeAddress } = form.values;
  const deleteButton = group && (
    <DeleteButton
      title={t('deleteTitle', { name: inLanguage(group.name) })}
      consequence={t('deleteConsequence')}
      remove={() => remove({ id: group.id })}
      onDeleted={() => void navigate('/admin/groups')}
    />
  );
  return (
    <FormDialog
      isWide
      title={t(group ? 'edit' : 'add')}
      form={waitingFor(upload, form)}
      extraAction={deleteButton}
      onClose={onClose}
    >
      <TranslatedField {...form.field('name')} label={t('name')} />
      <TranslatedField {...form.field('description')} label={t('about')} isLong />
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <SelectField
          {...form.field('topic')}
          label={t('topic')}
          choices={TOPICS.map((value) => ({ value, label: words(`topic.${value}`) }))}
        />
        <SelectField
          {...form.field('language')}
          label={t('language')}
          choices={LANGUAGES.map((value) => ({ value, label: words(`language.${value}`) }))}
        />
      </div>
      <RadioCards
        {...form.field('admission')}
        label={t('admission')}
        choices={ADMISSIONS.map((value) => ({
          value,
          label: words(`admission.${value}`),
          hint: t(`admissionHint.${value}`),
        }))}
      />
      <TextField
        {...form.field('capacity')}
        label={t('capacity')}
        hint={t('capacityHint')}
        inputMode="numeric"
        isOptional
      />
      <ArrangementFields field={form.field} isOpen={form.values.admission === 'open'} />
      {group && (
        <SchedulePreview
          query={AdminGroupPreviewDocument}
          variables={{ id: group.id, input: { weekday, time, weeksOfMonth, place, homeAddress } }}
        />
      )}
      <PictureField {...form.field('imageId')} upload={upload} send={sendPicture} />
    </FormDialog>
  );
}
