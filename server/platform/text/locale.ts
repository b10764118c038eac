export const LANGUAGES = ['en', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

export const SPOKEN_LANGUAGES = [...LANGUAGES, 'both'] as const;
export type SpokenLanguage = (typeof SPOKEN_LANGUAGES)[number];

/** Wording that the program itself supplies. The type makes a missing language a compile error. */
export type Bilingual<Wording = string> = Record<Language, Wording>;

export function inEachLanguage<Wording>(write: (language: Language) => Wording): Bilingual<Wording> {
  return { en: write('en'), es: write('es') };
}

export const LANGUAGE_COOKIE = 'ff_language';

export function asLanguage(tag: string | null | undefined): Language | undefined {
  const primary = /^([a-z]{2})(?:[-_][a-z\d]+)*$/i.exec(tag?.trim() ?? '')?.[1]?.toLowerCase();
  return LANGUAGES.find((language) => language === primary);
}

export function acceptedLanguage(header: string | undefined): Language | undefined {
  return (header ?? '')
    .split(',')
    .map((entry) => entry.split(/;\s*q=/))
    .map(([tag, weight = '1']) => ({ language: asLanguage(tag), weight: Number(weight) }))
    .filter(({ language, weight }) => language && weight > 0)
    .sort((a, b) => b.weight - a.weight)[0]?.language;
}

/** A link for an email or text. It opens in the reader's language whatever their phone is set to. */
export function linkTo(publicUrl: string, path: string, language: Language): string {
  const url = new URL(path, publicUrl);
  url.searchParams.set('lng', language);
  return url.href;
}
