import type { i18n } from 'i18next';
import { useMemo } from 'react';
import { LANGUAGES, useLanguage, type Language } from './language.ts';

type Plural = 'one' | 'other';
type Singular<Key> = Key extends `${infer Stem}_${Plural}` ? Stem : Key;

export type TextKey<Texts> = {
  [Name in keyof Texts & string]: Texts[Name] extends string ? Singular<Name> : `${Name}.${TextKey<Texts[Name]>}`;
}[keyof Texts & string];

export type Translate<Texts> = (key: TextKey<Texts>, values?: Record<string, string | number>) => string;

let engine: i18n | undefined;

/** Never fails: without i18next the site goes on in English. */
export async function startTranslations(): Promise<void> {
  try {
    const instance = (await import('i18next')).createInstance();
    // React escapes what it renders, so escaping here too would show the entities.
    await instance.init({
      resources: {},
      fallbackLng: 'en',
      returnEmptyString: true,
      interpolation: { escapeValue: false },
    });
    engine = instance;
  } catch (error) {
    console.warn('Failed to load translations', error);
  }
}

export function canTranslate(): boolean {
  return engine !== undefined;
}

function plainEnglish<Texts>(texts: Texts): Translate<Texts> {
  const find = (key: string): unknown =>
    key.split('.').reduce<unknown>((group, name) => (group as Record<string, unknown> | undefined)?.[name], texts);
  return (key, values) => {
    const text = find(`${key}_${values?.count === 1 ? 'one' : 'other'}`) ?? find(key);
    return typeof text === 'string'
      ? text.replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(values?.[name] ?? ''))
      : key;
  };
}

function translator<Texts>(namespace: string, texts: Record<Language, Texts>, language: Language): Translate<Texts> {
  const i18next = engine;
  if (!i18next) return plainEnglish(texts.en);
  for (const each of LANGUAGES) {
    if (!i18next.hasResourceBundle(each, namespace)) i18next.addResourceBundle(each, namespace, texts[each]);
  }
  return (key: string, values) =>
    i18next.t(key, { count: values?.count as number, replace: values, lng: language, ns: namespace });
}

/** Makes the hook that gives a feature its texts, with keys checked by the compiler. They load with its code. */
export function defineTexts<Texts>(
  namespace: string,
  texts: { en: Texts; es: NoInfer<Texts> },
): () => Translate<Texts> {
  return function useTexts() {
    const { language } = useLanguage();
    return useMemo(() => translator(namespace, texts, language), [language]);
  };
}
