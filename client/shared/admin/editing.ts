import type { FormStatus } from '#shared/forms/use-form.ts';
import { useLanguage, type Bilingual } from '#shared/i18n/language.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { showToast } from '#shared/ui/toasts.tsx';
import type { Upload } from './use-upload.ts';

/** Stands in the address for an item that does not exist yet. */
export const NEW = 'new';

export interface Uploaded {
  id: string;
  url: string;
}

export const uploaded = (file?: Uploaded | null): Uploaded | null => (file ? { id: file.id, url: file.url } : null);

export function useInLanguage(): (text: Bilingual) => string {
  const { language } = useLanguage();
  return (text) => text[language] || text.en || text.es;
}

export function useSavedThen(onClose: () => void): () => void {
  const common = useCommonTexts();
  return () => {
    showToast({ title: common('saved') });
    onClose();
  };
}

/** Saving in mid-upload would leave the file out. */
export function waitingFor({ progress }: Upload, form: FormStatus): FormStatus {
  return progress === undefined ? form : { ...form, isSubmitting: true, isDirty: true };
}
