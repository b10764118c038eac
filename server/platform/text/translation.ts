import { commonErrors } from '#platform/errors.ts';
import { optional, readFields, type OptionalString, type Validator } from '#platform/input.ts';
import { LANGUAGES, type Language } from './locale.ts';

/** One field of the church's own content, stored as jsonb. A missing language is the empty string. */
export interface Translation {
  en: string;
  es: string;
  /** The language that is outdated, because only the other one was edited. */
  behind?: Language;
}

export type GivenTranslation = { en?: OptionalString; es?: OptionalString } | null | undefined;

export const BLANK: Translation = { en: '', es: '' };

export function inLanguage(text: Translation, language: Language): string {
  return text[language] || text.en || text.es;
}

export function optionalTranslation(read: Validator<OptionalString, string>): Validator<GivenTranslation, Translation> {
  return (given) => {
    const { en, es } = readFields(given ?? {}, { en: optional(read), es: optional(read) });
    return { en: en ?? '', es: es ?? '' };
  };
}

/** One language is enough: readers of the other get it until someone translates. */
export function translation(read: Validator<OptionalString, string>): Validator<GivenTranslation, Translation> {
  return (given) => {
    const text = optionalTranslation(read)(given);
    if (!text.en && !text.es) throw commonErrors.REQUIRED('en');
    return text;
  };
}

/** The value to store after an edit, marking a language as outdated when only the other changed. */
export function revised(before: Translation, { en, es }: Translation): Translation {
  const after: Translation = { en, es };
  const unchanged = LANGUAGES.filter((language) => after[language] === before[language]);
  const changed = LANGUAGES.find((language) => !unchanged.includes(language));
  if (!changed) return before;
  const isCatchingUp = before.behind === changed || !before[changed];
  return unchanged[0] && en && es && !isCatchingUp ? { ...after, behind: unchanged[0] } : after;
}
