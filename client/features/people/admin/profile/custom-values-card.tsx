import { use, type ReactNode } from 'react';
import { useCustomFieldsQuery, type CustomFieldRowFragment } from '#generated/custom-fields.ts';
import { usePersonUpdateMutation } from '#generated/people-changes.ts';
import type { ProfileFragment } from '#generated/person-profile.ts';
import { useItemName } from '#shared/admin/editing.ts';
import { Editor } from '#shared/admin/editor.tsx';
import { FactList } from '#shared/admin/fact-list.tsx';
import { DialogButton } from '#shared/admin/list-page.tsx';
import { partOf, type Bound } from '#shared/forms/use-form.ts';
import { CustomValueField } from '#shared/record-fields/record-fields.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ReadOnly } from '#shared/ui/read-only.ts';
import { usePeopleTexts } from '../texts.ts';

function ValueField({ field, ...bound }: Bound<string> & { field: CustomFieldRowFragment }): ReactNode {
  const t = usePeopleTexts();
  const nameOf = useItemName();
  return (
    <CustomValueField
      {...bound}
      label={nameOf(field)}
      hint={t(`fields.audiences.${field.audience}`)}
      type={field.type}
      choices={field.choices.map(({ id, label }) => ({ value: id, label: nameOf({ id, name: label }) }))}
    />
  );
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
