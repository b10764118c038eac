import { useLanguage, type Bilingual } from '#shared/i18n/language.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { showToast } from '#shared/ui/toasts.tsx';

/** Stands in the address for an item that does not exist yet. */
export const NEW = 'new';

export interface Uploaded {
  id: string;
  url: string;
}

export const uploaded = (file?: Uploaded | null): Uploaded | null => (file ? { id: file.id, url: file.url } : null);

type WithFileIds<Values> = {
  [Name in keyof Values]: Values[Name] extends Uploaded | null ? string | null : Values[Name];
};

/** A form holds an upload with its address, to show it. The API takes only its id. */
export function withFileIds<Values extends object>(values: Values): WithFileIds<Values> {
  const isFile = (value: unknown): value is Uploaded => typeof value === 'object' && value !== null && 'url' in value;
  const entries = Object.entries(values).map(([name, value]): [string, unknown] => [
    name,
    isFile(value) ? value.id : value,
  ]);
  return Object.fromEntries(entries) as WithFileIds<Values>;
}

export function useInLanguage(): (text: Bilingual) => string {
  const { language } = useLanguage();
  return (text) => text[language] || text.en || text.es;
}

export interface Named {
  id: string;
  name?: Bilingual | string | null;
  title?: Bilingual | string;
}

/** What buttons and questions call an item: its name, or else its title. */
export function useItemName(): (item: Named) => string {
  const inLanguage = useInLanguage();
  return ({ name, title }) => {
    const text = name ?? title ?? '';
    return typeof text === 'string' ? text : inLanguage(text);
  };
}

export function useSavedThen(onClose: () => void): () => void {
  const common = useCommonTexts();
  return () => {
    showToast({ title: common('saved') });
    onClose();
  };
}
