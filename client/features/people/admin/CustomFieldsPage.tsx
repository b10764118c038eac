import { Plus, TextCursorInput, X } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useCustomFieldCreateMutation,
  useCustomFieldDeleteMutation,
  useCustomFieldUpdateMutation,
  useCustomFieldUsesQuery,
  type CustomFieldAudience,
  type CustomFieldType,
  type CustomFieldUsesQuery,
} from '#generated/custom-fields.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { useItemName } from '#shared/admin/editing.ts';
import { Editor, FieldRow, type EditorProps } from '#shared/admin/editor.tsx';
import { ListPage } from '#shared/admin/list-page.tsx';
import { formatCount } from '#shared/format.ts';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { SelectField } from '#shared/forms/fields.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { partOf, type Bound } from '#shared/forms/use-form.ts';
import type { Bilingual } from '#shared/i18n/language.ts';
import { Button } from '#shared/ui/button.tsx';
import { usePeopleTexts } from './texts.ts';

const TYPES: CustomFieldType[] = ['text', 'number', 'date', 'yesNo', 'choice'];

const AUDIENCE_SCOPES: Record<CustomFieldAudience, string> = {
  office: 'admin:people',
  self: 'admin:people',
  medical: 'admin:medical',
  screening: 'admin:screening',
  pastoral: 'admin:pastoral',
  giving: 'admin:giving',
  administrators: 'admin:*',
};

interface TypedChoice {
  id?: string;
  label: Bilingual;
}

const NEW_CHOICE: TypedChoice = { label: bothLanguages() };

function ChoicesField(list: Bound<TypedChoice[]>): ReactNode {
  const t = usePeopleTexts();
  return (
    <>
      {list.value.map((_, index) => (
        <div key={index} className="flex items-end gap-2">
          <div className="min-w-0 flex-1">
            <TranslatedField
              {...partOf(partOf(list, index), 'label')}
              label={t('fields.choice', { number: index + 1 })}
            />
          </div>
          <button
            type="button"
            className="icon-button"
            aria-label={t('fields.removeChoice', { number: index + 1 })}
            onClick={() => list.onChange(list.value.toSpliced(index, 1))}
          >
            <X className="size-5" />
          </button>
        </div>
      ))}
      <FieldProblems problems={list.problems.filter(({ field }) => field === list.name)} />
      <Button isSmall className="justify-self-start" onClick={() => list.onChange([...list.value, NEW_CHOICE])}>
        <Plus className="size-4" /> {t('fields.addChoice')}
      </Button>
    </>
  );
}

function FieldEditor({ item, onClose }: EditorProps<CustomFieldUsesQuery['customFields'][number]>): ReactNode {
  const t = usePeopleTexts();
  const { can } = useAdmin();
  const audiences = (Object.keys(AUDIENCE_SCOPES) as CustomFieldAudience[])
    .filter((audience) => can(AUDIENCE_SCOPES[audience]))
    .map((value) => ({ value, label: t(`fields.audiences.${value}`) }));
  const choices = item?.choices.map(({ id, label }): TypedChoice => ({ id, label: bothLanguages(label) })) ?? [];
  const count = item?.filledCount ?? 0;
  return (
    <Editor
      {...{ item, onClose }}
      title={t(item ? 'fields.edit' : 'fields.add')}
      create={useCustomFieldCreateMutation()}
      update={useCustomFieldUpdateMutation()}
      deletion={{ remove: useCustomFieldDeleteMutation(), consequence: t('fields.deleteConsequence', { count }) }}
      initial={{
        name: bothLanguages(item?.name),
        type: item?.type ?? 'text',
        audience: item?.audience ?? 'office',
        choices: choices.length > 0 ? choices : [NEW_CHOICE, NEW_CHOICE],
      }}
      toInput={(values) => {
        // Only blank rows at the end are left out, so that a problem's index still names its row.
        const filled = values.choices.findLastIndex(({ id, label }) => id ?? (label.en + label.es).trim()) + 1;
        return { ...values, choices: values.type === 'choice' ? values.choices.slice(0, filled) : [] };
      }}
    >
      {({ field, values }) => (
        <>
          <TranslatedField {...field('name')} label={t('name')} />
          <FieldRow>
            <SelectField
              {...field('type')}
              label={t('fields.type')}
              choices={TYPES.map((value) => ({ value, label: t(`fields.types.${value}`) }))}
            />
            <SelectField
              {...field('audience')}
              label={t('fields.audience')}
              choices={audiences}
              hint={
                count > 0 && values.audience !== item?.audience ? t('fields.audienceChanges', { count }) : undefined
              }
            />
          </FieldRow>
          {values.type === 'choice' && <ChoicesField {...field('choices')} />}
        </>
      )}
    </Editor>
  );
}

export default function CustomFieldsPage(): ReactNode {
  const t = usePeopleTexts();
  const nameOf = useItemName();
  return (
    <ListPage
      title={t('fields.title')}
      description={t('fields.description')}
      add={t('fields.add')}
      query={useCustomFieldUsesQuery()}
      editor={FieldEditor}
      empty={{ icon: TextCursorInput, title: t('fields.empty'), description: t('fields.emptyHint') }}
      columns={[
        { title: t('name'), cell: (field) => <strong className="font-semibold">{nameOf(field)}</strong> },
        { title: t('fields.type'), cell: ({ type }) => t(`fields.types.${type}`) },
        { title: t('fields.audience'), cell: ({ audience }) => t(`fields.audiences.${audience}`) },
        { title: t('fields.filled'), cell: ({ filledCount }) => formatCount(filledCount) },
      ]}
    />
  );
}
