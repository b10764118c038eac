// The inputs that the office's forms and a family's both have.
import type { ReactNode } from 'react';
import { SelectField, TextAreaField, TextField, type Choice } from '#shared/forms/fields.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { useRecordFieldTexts } from './texts.ts';

/** Preschool is -1 and kindergarten 0. */
const GRADES = Array.from({ length: 14 }, (_, index) => index - 1);

export function useGradeName(): (grade: number) => string {
  const t = useRecordFieldTexts();
  return (grade) => (grade > 0 ? t('numbered', { grade }) : t(grade === 0 ? 'kindergarten' : 'preschool'));
}

interface Labelled {
  label: string;
  hint?: string;
  isOptional?: boolean;
}

export function GradeField(props: Bound<number | null> & Labelled): ReactNode {
  const gradeName = useGradeName();
  const grades = GRADES.map((value) => ({ value, label: gradeName(value) }));
  return <SelectField {...props} choices={[{ value: null, label: '—' }, ...grades]} />;
}

type CustomProps = Bound<string> & Labelled & { type: string; choices: Choice<string>[] };

/** For one of the fields that the church defines. */
export function CustomValueField({ type, choices, ...props }: CustomProps): ReactNode {
  const t = useRecordFieldTexts();
  if (type === 'text') return <TextAreaField {...props} rows={2} />;
  if (type === 'date') return <TextField {...props} type="date" />;
  if (type === 'number') return <TextField {...props} inputMode="decimal" autoComplete="off" />;
  const yesOrNo = [
    { value: 'true', label: t('yes') },
    { value: 'false', label: t('no') },
  ];
  return <SelectField {...props} choices={[{ value: '', label: '—' }, ...(type === 'choice' ? choices : yesOrNo)]} />;
}
