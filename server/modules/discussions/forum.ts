import { defineForum } from '#modules/moderation';
import { PostReport } from './entities/post.ts';
import { discussionErrors } from './errors.ts';

export const DISCUSSIONS = defineForum({
  name: 'discussion',
  report: PostReport,
  itemKey: 'postId',
  path: '/community/discussions',
  queuePath: '/admin/moderation',
  notices: {
    reported: { en: 'A post was reported', es: 'Alguien reportó una publicación' },
    removed: { en: 'A moderator removed one of your posts', es: 'Un moderador retiró una de sus publicaciones' },
    muted: {
      en: 'A moderator has paused your posting in discussions',
      es: 'Un moderador suspendió sus publicaciones en las conversaciones',
    },
  },
  mutedError: discussionErrors.DISCUSSION_MUTED,
});
