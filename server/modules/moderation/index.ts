export { hasOtherModerator, isOwnCase, moderatorId, requireImpartial } from './impartiality.ts';
export { moderationErrors } from './errors.ts';
