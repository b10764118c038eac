import type { ReactNode } from 'react';
import { SelectField } from '#shared/forms/fields.tsx';
import type { DateOrder, ReadingProps } from './layout.ts';
import { useImportingTexts } from './texts.ts';

/** States the order that dates are read in and why, or asks for one. It is absent when no date needs one. */
export function DateOrderField({ layout: { dates }, reading, onChange }: ReadingProps): ReactNode {
  const t = useImportingTexts();
  if (dates.basis === 'unneeded') return null;
  const value = reading.dateOrder ?? dates.order;
  const reason = t(`dates.${dates.basis}`, { example: dates.example ?? '' });
  const orders = (['monthFirst', 'dayFirst'] as const).map((order) => ({ value: order, label: t(`dates.${order}`) }));
  return (
    <SelectField<DateOrder | null>
      name="dateOrder"
      label={t('dates.label')}
      choices={value ? orders : [{ value: null, label: t('dates.choose') }, ...orders]}
      value={value}
      hint={dates.order ? reason : undefined}
      problems={value ? [] : [{ code: 'DATE_ORDER', field: null, message: reason }]}
      onChange={(dateOrder) => onChange({ ...reading, dateOrder })}
    />
  );
}
