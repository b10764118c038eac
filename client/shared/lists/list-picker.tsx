import type { ReactNode } from 'react';
import { useListNamesQuery, usePickedListQuery } from '#generated/list-picker.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { SelectField } from '#shared/forms/fields.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { usePickerTexts } from './texts.ts';

/** Chooses a saved list by its id, or everyone as null. It says who is on the list, and how many. */
export function ListPicker({ label, ...field }: Bound<string | null> & { label?: string }): ReactNode {
  const t = usePickerTexts();
  const id = field.value;
  const maySeeLists = useAdmin().can('admin:people');
  const [{ data: names }] = useListNamesQuery({ pause: !maySeeLists });
  const [{ data, fetching }] = usePickedListQuery({ variables: { id: id ?? '' }, pause: !maySeeLists || !id });
  if (!maySeeLists) return null;
  const picked = data?.peopleList?.id === id ? data.peopleList : undefined;
  const choices = (names?.peopleLists.nodes ?? []).map((list) => ({ value: list.id, label: list.name }));
  // Without a choice of its own, a list that is gone would be shown as "Everyone".
  if (id && !choices.some(({ value }) => value === id)) {
    choices.push({ value: id, label: picked?.name ?? t(fetching ? 'loading' : 'missing') });
  }
  const summary =
    picked && (picked.count === null ? t('broken') : `${t('count', { count: picked.count })} · ${picked.description}`);
  return (
    <SelectField
      {...field}
      label={label ?? t('label')}
      hint={names && choices.length === 0 ? t('none') : summary}
      choices={[{ value: null, label: t('everyone') }, ...choices]}
    />
  );
}
