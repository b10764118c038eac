import { defineErrors } from '#platform/errors.ts';

export const discussionErrors = defineErrors({
  DISCUSSION_LOCKED: {
    en: 'This topic is locked, so nothing more can be written in it.',
    es: 'Este tema está cerrado, así que ya no se puede escribir en él.',
  },
  DISCUSSION_MUTED: {
    en: 'A moderator has paused your posting until {when}.',
    es: 'Un moderador suspendió sus publicaciones hasta {when}.',
  },
  DISCUSSION_NOT_YOURS: {
    en: 'Only the person who wrote this can change it.',
    es: 'Solo quien lo escribió puede cambiarlo.',
  },
  DISCUSSION_LEADERS_ONLY: {
    en: "Only a group's leader, or a moderator in the portal, can do this.",
    es: 'Solo quien dirige el grupo, o un moderador desde el portal, puede hacer esto.',
  },
});
