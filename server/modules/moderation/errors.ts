import { defineErrors } from '#platform/errors.ts';

export const moderationErrors = defineErrors({
  MODERATION_OWN_CASE: {
    en: 'This is about you, so someone else must decide it.',
    es: 'Esto se refiere a usted, así que debe decidirlo otra persona.',
  },
});
