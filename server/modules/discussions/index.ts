import type { Module } from '#platform/module.ts';
import { sweepDiscussions } from './actions/moderate.ts';
import { Post, PostReport } from './entities/post.ts';
import { Reaction } from './entities/reaction.ts';
import { DiscussionTopic } from './entities/topic.ts';
import { moderationFields } from './graphql/moderation-types.ts';
import { ModerationResolver } from './graphql/moderation.ts';
import { ownPostResolvers } from './graphql/own-posts.ts';
import { OwnMuteResolver, PostResolver, TopicResolver } from './graphql/reading.ts';
import { WritingResolver } from './graphql/writing.ts';
import { ownDiscussionData } from './queries/own-data.ts';

export { Post, PostReport } from './entities/post.ts';
export { Reaction } from './entities/reaction.ts';
export { DiscussionTopic } from './entities/topic.ts';
export { countReportedPosts } from './queries/moderation.ts';

export const discussions: Module = {
  entities: [DiscussionTopic, Post, Reaction, PostReport],
  resolvers: [
    TopicResolver,
    PostResolver,
    OwnMuteResolver,
    WritingResolver,
    ModerationResolver,
    ...moderationFields,
    ...ownPostResolvers,
  ],
  jobs: [sweepDiscussions],
  accountData: ownDiscussionData,
};
