import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import {
  useDiscussionAuthorMuteMutation,
  useDiscussionPostModerateMutation,
  type ModeratedPostFragment,
} from '#generated/discussion-moderation.ts';
import type { Policy } from '#shared/moderation/decisions.tsx';
import { ModeratedItem } from '#shared/moderation/moderated-item.tsx';
import { useDiscussionAdminTexts } from './texts.ts';

function ModeratedPost({ post, showsPlace }: { post: ModeratedPostFragment; showsPlace?: boolean }): ReactNode {
  const t = useDiscussionAdminTexts();
  const [, moderate] = useDiscussionPostModerateMutation();
  const [, mute] = useDiscussionAuthorMuteMutation();
  const { id, topic, isOpening } = post;
  const policy: Policy = {
    decide: (isRemoved, reportIds) => moderate({ id, isRemoved, reportIds }),
    removeConsequence: t(isOpening ? 'removeTopicConsequence' : 'removeConsequence'),
    muteLengths: [1, 7, 30, 365],
    muteHint: t('muteHint'),
    mute: (days) => mute({ postId: id, days: days ?? 0 }),
  };
  const place = topic ? (
    <Link to={`/admin/moderation/topics/${topic.id}`} className="link">
      {topic.title}
    </Link>
  ) : (
    t('inGroup')
  );
  return <ModeratedItem item={post} policy={policy} place={showsPlace && place} />;
}

export function ModeratedPosts({
  posts,
  showsPlace,
}: {
  posts: ModeratedPostFragment[];
  showsPlace?: boolean;
}): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-4">
      {posts.map((post) => (
        <ModeratedPost key={post.id} {...{ post, showsPlace }} />
      ))}
    </ul>
  );
}
