import type { ReactNode } from 'react';
import { EmailField, PhoneField, SelectField, TextField } from '#shared/forms/fields.tsx';
import type { FormState } from '#shared/forms/use-form.ts';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '#shared/i18n/language.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { FIELD_PAIR } from './contact-fields.tsx';
import { useContactTexts } from './texts.ts';

export const BLANK_CALLER = { firstName: '', lastName: '', email: '', phone: '' };

/** For staff who sign someone else up, so the browser must not offer their own details. */
export function PhonedInFields({
  field,
}: {
  field: FormState<typeof BLANK_CALLER & { language: Language }>['field'];
}): ReactNode {
  const t = useContactTexts();
  const common = useCommonTexts();
  return (
    <>
      <div className={FIELD_PAIR}>
        <TextField {...field('firstName')} autoComplete="off" label={t('firstName')} />
        <TextField {...field('lastName')} autoComplete="off" label={t('lastName')} />
        <EmailField {...field('email')} autoComplete="off" />
        <PhoneField {...field('phone')} autoComplete="off" />
      </div>
      <SelectField
        {...field('language')}
        label={common('language')}
        choices={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
      />
    </>
  );
}
