import type { ReactNode } from 'react';
import {
  useGroupCreateMutation,
  useGroupDeleteMutation,
  useGroupImageUploadMutation,
  useGroupUpdateMutation,
  type EditableGroupFragment,
} from '#generated/admin-groups.ts';
import { AdminGroupPreviewDocument } from '#generated/schedule-preview.ts';
import { uploaded } from '#shared/admin/editing.ts';
import { Editor, FieldRow, type EditorProps } from '#shared/admin/editor.tsx';
import { PictureField } from '#shared/admin/file-fields.tsx';
import { SelectField, TextField } from '#shared/forms/fields.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { SchedulePreview } from '#shared/scheduling/schedule-preview.tsx';
import { TOPICS } from '../choices.ts';
import { ArrangementFields, arrangementsOf } from '../leader/arrangement-fields.tsx';
import { useGroupTexts } from '../texts.ts';
import { useGroupAdminTexts } from './texts.ts';

const ADMISSIONS = ['open', 'request', 'private'] as const;
const LANGUAGES = ['both', 'en', 'es'] as const;

/** What is not a plain count goes as 0, which the server refuses with the range that it takes. */
const asCapacity = (typed: string): number | null =>
  typed.trim() ? Number(/^\s*(\d{1,6})\s*$/.exec(typed)?.[1] ?? 0) : null;

export function GroupEditor({ item: group, onClose }: EditorProps<EditableGroupFragment>): ReactNode {
  const t = useGroupAdminTexts();
  const words = useGroupTexts();
  const [, sendPicture] = useGroupImageUploadMutation();
  return (
    <Editor
      {...{ item: group, onClose }}
      title={t(group ? 'edit' : 'add')}
      listPath="/admin/groups"
      create={useGroupCreateMutation()}
      update={useGroupUpdateMutation()}
      deletion={{ remove: useGroupDeleteMutation(), consequence: t('deleteConsequence') }}
      initial={{
        ...arrangementsOf(group, group?.leaderView),
        name: bothLanguages(group?.name),
        description: bothLanguages(group?.description),
        topic: group?.topic ?? 'bible',
        language: group?.language ?? 'both',
        admission: group?.admission ?? 'request',
        capacity: String(group?.capacity ?? ''),
        imageId: uploaded(group?.image),
      }}
      toInput={(values) => ({ ...values, capacity: asCapacity(values.capacity), imageId: values.imageId?.id ?? null })}
    >
      {({ field, values: { admission, weekday, time, weeksOfMonth, place, homeAddress } }) => (
        <>
          <TranslatedField {...field('name')} label={t('name')} />
          <TranslatedField {...field('description')} label={t('about')} isLong />
          <FieldRow>
            <SelectField
              {...field('topic')}
              label={t('topic')}
              choices={TOPICS.map((value) => ({ value, label: words(`topic.${value}`) }))}
            />
            <SelectField
              {...field('language')}
              label={t('language')}
              choices={LANGUAGES.map((value) => ({ value, label: words(`language.${value}`) }))}
            />
          </FieldRow>
          <RadioCards
            {...field('admission')}
            label={t('admission')}
            choices={ADMISSIONS.map((value) => ({
              value,
              label: words(`admission.${value}`),
              hint: t(`admissionHint.${value}`),
            }))}
          />
          <TextField
            {...field('capacity')}
            label={t('capacity')}
            hint={t('capacityHint')}
            inputMode="numeric"
            isOptional
          />
          <ArrangementFields field={field} isOpen={admission === 'open'} />
          {group && (
            <SchedulePreview
              query={AdminGroupPreviewDocument}
              variables={{ id: group.id, input: { weekday, time, weeksOfMonth, place, homeAddress } }}
            />
          )}
          <PictureField {...field('imageId')} send={sendPicture} />
        </>
      )}
    </Editor>
  );
}
