import { requiredContext } from '#shared/required-context.ts';
import { readStored, store } from '#shared/storage.ts';

export const LANGUAGES = ['en', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];
export type Bilingual = Record<Language, string>;

/** Each in its own language, so that a reader of either can find theirs. */
export const LANGUAGE_NAMES: Bilingual = { en: 'English', es: 'Español' };

export const LANGUAGE_CHOICES = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));

export const [LanguageContext, useLanguage] = requiredContext<{
  language: Language;
  setLanguage: (language: Language) => void;
}>('language');

/** Only a well-formed tag of a language that we have gets through. */
export function asLanguage(tag: string | null | undefined): Language | undefined {
  return LANGUAGES.find((language) => new RegExp(`^${language}([-_][a-z\\d]+)*$`, 'i').test(tag ?? ''));
}

export function detectLanguage(): Language {
  const candidates = [
    new URLSearchParams(location.search).get('lng'),
    readStored('language'),
    /(?:^|; )ff_language=(\w+)/.exec(document.cookie)?.[1],
    ...navigator.languages,
    document.documentElement.lang,
  ];
  return candidates.map(asLanguage).find(Boolean) ?? 'en';
}

/** The cookie lets the server's first response be in the right language. */
export function rememberLanguage(language: Language): void {
  store('language', language);
  document.cookie = `ff_language=${language}; path=/; max-age=31536000; samesite=lax`;
  // Setting it, even to what it is, has the browser work out every element's style again.
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
}
