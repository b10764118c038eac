export { moderationErrors } from './errors.ts';
export { hasOtherModerator, isOwnCase, moderatorId, requireImpartial } from './impartiality.ts';
