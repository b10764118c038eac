import type { ReactNode } from 'react';
import { SelectField } from '#shared/forms/fields.tsx';
import type { Encoding, ReadingProps } from './layout.ts';
import { useImportingTexts } from './texts.ts';

/** The ones that can be mistaken for each other. */
const OFFERED = ['utf8', 'windows1252', 'macRoman'] as const;

/** Absent for a workbook, and for text with no accents. */
export function EncodingField({ layout, reading, onChange }: ReadingProps): ReactNode {
  const t = useImportingTexts();
  const choices = OFFERED.map((each) => ({ value: each, label: t(`encoding.${each}`) }));
  const name = choices.find(({ value }) => value === layout.encoding)?.label;
  if (!name) return null;
  return (
    <SelectField<Encoding | null>
      name="encoding"
      label={t('encoding.label')}
      hint={t('encoding.hint')}
      choices={reading.encoding ? choices : [{ value: null, label: t('encoding.guessed', { name }) }, ...choices]}
      value={reading.encoding ?? null}
      problems={[]}
      onChange={(encoding) => onChange({ ...reading, encoding })}
    />
  );
}
