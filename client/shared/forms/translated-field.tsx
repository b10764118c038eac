import type { ReactNode } from 'react';
import { LANGUAGES, type Bilingual } from '#shared/i18n/language.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { TextAreaField, TextField } from './fields.tsx';
import { partOf, type Bound } from './use-form.ts';

/** Drops the `__typename` that a query adds and an input refuses. */
export function bothLanguages(text?: Bilingual | null): Bilingual {
  return { en: text?.en ?? '', es: text?.es ?? '' };
}

/** English and Spanish side by side. */
export function TranslatedField({
  label,
  isLong,
  ...bound
}: Bound<Bilingual> & { label: string; isLong?: boolean }): ReactNode {
  const t = useCommonTexts();
  const Field = isLong ? TextAreaField : TextField;
  return (
    <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
      {LANGUAGES.map((language) => (
        <Field
          key={language}
          {...partOf(bound, language)}
          lang={language}
          label={t(`inLanguage.${language}`, { label })}
        />
      ))}
    </div>
  );
}
