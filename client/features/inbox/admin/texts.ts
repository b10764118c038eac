import { defineTexts } from '#shared/i18n/texts.ts';
import en from './locales/en.json';
import es from './locales/es.json';

export const useInboxTexts = defineTexts('inbox-admin', { en, es });
