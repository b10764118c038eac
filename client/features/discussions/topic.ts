import type { DiscussionTopicQuery } from '#generated/discussions.ts';

export type Topic = NonNullable<DiscussionTopicQuery['discussionTopic']>;

export const forumPath = (group: { id: string } | null): string =>
  group ? `/community/discussions?group=${group.id}` : '/community/discussions';
