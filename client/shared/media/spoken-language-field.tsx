import type { ReactNode } from 'react';
import { SelectField } from '#shared/forms/fields.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { useMediaTexts } from './texts.ts';

const SPOKEN = ['en', 'es', 'both'] as const;

export function SpokenLanguageField(bound: Bound<(typeof SPOKEN)[number]>): ReactNode {
  const t = useMediaTexts();
  return (
    <SelectField
      {...bound}
      label={t('spokenLanguage')}
      choices={SPOKEN.map((value) => ({ value, label: t(`spoken.${value}`) }))}
    />
  );
}
