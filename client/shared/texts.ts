import { defineTexts } from '#shared/i18n/texts.ts';
import en from '#shared/locales/en.json';
import es from '#shared/locales/es.json';

export const useCommonTexts = defineTexts('common', { en, es });
