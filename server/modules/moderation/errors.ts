import { defineErrors } from '#platform/errors.ts';

export const moderationErrors = defineErrors({
  MODERATION_OWN_CASE: {
    en: 'This is about you, so someone else must decide it.',
    es: 'Esto se refiere a usted, así que debe decidirlo otra persona.',
  },
  DISCUSSION_OWN_REPORT: {
    en: 'You wrote this, so you can delete it instead.',
    es: 'Usted escribió esto, así que puede eliminarlo.',
  },
});
