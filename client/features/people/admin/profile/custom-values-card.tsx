import { use, type ReactNode } from 'react';
import { useCustomFieldsQuery, type CustomFieldRowFragment } from '#generated/custom-fields.ts';
import { usePersonUpdateMutation } from '#generated/people-changes.ts';
import type { ProfileFragment } from '#generated/person-profile.ts';
import { useItemName } from '#shared/admin/editing.ts';
import { Editor } from '#shared/admin/editor.tsx';
import { FactList } from '#shared/admin/fact-list.tsx';
import { DialogButton } from '#shared/admin/list-page.tsx';
import { SelectField, TextAreaField, TextField } from '#shared/forms/fields.tsx';
import { partOf, type Bound } from '#shared/forms/use-form.ts';
import { Card } from '#shared/ui/card.tsx';
import { ReadOnly } from '#shared/ui/read-only.ts';
import { usePeopleTexts } from '../texts.ts';

function ValueField({ field, ...bound }: Bound<string> & { field: CustomFieldRowFragment }): ReactNode {
  const t = usePeopleTexts();
  const nameOf = useItemName();
  const props = { ...bound, label: nameOf(field), hint: t(`fields.audiences.${field.audience}`) };
  if (field.type === 'text') return <TextAreaField {...props} rows={1} />;
  if (field.type === 'date') return <TextField {...props} type="date" />;
  if (field.type === 'number') return <TextField {...props} inputMode="decimal" autoComplete="off" />;
  const choices =
    field.type === 'choice'
      ? field.choices.map(({ id, label }) => ({ value: id, label: nameOf({ id, name: label }) }))
      : [
          { value: 'true', label: t('consent.yes') },
          { value: 'false', label: t('consent.no') },
        ];
  return <SelectField {...props} choices={[{ value: '', label: '—' }, ...choices]} />;
}

/** Absent until the church has a field that the reader may see. */
export function CustomValuesCard({ person }: { person: ProfileFragment }): ReactNode {
  const t = usePeopleTexts();
  const nameOf = useItemName();
  const update = usePersonUpdateMutation();
  const fields = useCustomFieldsQuery()[0].data?.customFields ?? [];
  if (fields.length === 0 || (use(ReadOnly) && person.customValues.length === 0)) return null;
  const filled = new Map(person.customValues.map((each) => [each.field.id, each]));
  return (
    <Card title={t('fields.card')}>
      <div className="grid grid-cols-1 gap-4">
        {filled.size > 0 && <FactList facts={fields.map((field) => [nameOf(field), filled.get(field.id)?.text])} />}
        <DialogButton
          isSmall
          className="justify-self-start"
          dialog={(onClose) => (
            <Editor
              isNarrow
              {...{ item: person, update, onClose }}
              title={t('fields.card')}
              initial={{ customValues: Object.fromEntries(fields.map(({ id }) => [id, filled.get(id)?.value ?? ''])) }}
              toInput={({ customValues }) => ({
                customValues: fields.map(({ id }) => ({ fieldId: id, value: customValues[id] })),
              })}
            >
              {({ field }) =>
                fields.map((each) => {
                  const bound = partOf(field('customValues'), each.id);
                  return <ValueField key={each.id} {...bound} value={bound.value ?? ''} field={each} />;
                })
              }
            </Editor>
          )}
        >
          {t('fields.fillIn')}
        </DialogButton>
      </div>
    </Card>
  );
}
