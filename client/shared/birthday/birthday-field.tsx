import type { ReactNode } from 'react';
import { formatDay } from '#shared/format.ts';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { SelectField, TextField } from '#shared/forms/fields.tsx';
import { partOf, type Bound } from '#shared/forms/use-form.ts';
import { useLanguage, type Language } from '#shared/i18n/language.ts';
import { useBirthdayTexts } from './texts.ts';

export interface BirthdayParts {
  month: string;
  day: string;
  year: string;
}

function monthChoices(language: Language): { value: string; label: string }[] {
  return Array.from({ length: 12 }, (_, index) => {
    const value = String(index + 1).padStart(2, '0');
    return { value, label: formatDay(`2000-${value}-01`, language, 'month') };
  });
}

export function splitBirthday(birthDate: string | null | undefined): BirthdayParts {
  const [, year = '', month = '', day = ''] = /^(?:(\d{4})|-)-(\d\d)-0?(\d+)$/.exec(birthDate ?? '') ?? [];
  return { month, day, year };
}

/** A partly filled birthday is passed on as it is, for the server to say what it lacks. */
export function joinBirthday({ month, day, year }: BirthdayParts): string | null {
  if (!`${month}${day}${year}`.trim()) return null;
  return `${year.trim() || '-'}-${month}-${day.trim().padStart(2, '0')}`;
}

/** A day that comes round each year, whose first year may be unknown. */
export function BirthdayField({ label, ...birthday }: Bound<BirthdayParts> & { label: string }): ReactNode {
  const t = useBirthdayTexts();
  const months = monthChoices(useLanguage().language);
  const part = (name: keyof BirthdayParts): Bound<string> => ({ ...partOf(birthday, name), problems: [] });
  return (
    <fieldset className="min-w-0">
      <legend className="font-display mb-1 text-lg">{label}</legend>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(7rem,100%),1fr))] gap-3">
        <SelectField {...part('month')} label={t('month')} choices={[{ value: '', label: '—' }, ...months]} />
        <TextField {...part('day')} label={t('day')} inputMode="numeric" maxLength={2} autoComplete="off" />
        <TextField
          {...part('year')}
          label={t('year')}
          inputMode="numeric"
          maxLength={4}
          autoComplete="off"
          isOptional
        />
      </div>
      <FieldProblems problems={birthday.problems} />
    </fieldset>
  );
}
