import { defineTexts } from '#shared/i18n/texts.ts';
import en from './locales/en.json';
import es from './locales/es.json';

/** All that the community page needs, the list of topics included, so that it loads none of the other wording. */
export const useInvitationTexts = defineTexts('discussionsInvitation', { en, es });
