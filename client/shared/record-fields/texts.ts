import { defineTexts } from '#shared/i18n/texts.ts';
import en from './locales/en.json';
import es from './locales/es.json';

export const useRecordFieldTexts = defineTexts('record-fields', { en, es });
