import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { SearchArgs } from '#platform/graphql/connection.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import type { Arrangement, PostInput } from '../actions/write.ts';
import { POST_STATES, type PostState } from '../entities/post.ts';
import { REACTIONS, type ReactionKind } from '../entities/reaction.ts';
import type { Tally } from '../queries/topics.ts';

export const ReactionEnum = enumOf('DiscussionReactionKind', REACTIONS, 'A way to answer a post without words.');
const StateEnum = enumOf(
  'DiscussionPostState',
  POST_STATES,
  "Whether a post is shown, or was withdrawn by its author, hidden by a group's leader or removed by a moderator.",
);

@ObjectType()
export abstract class TopicFacts {
  @Field(() => ID, { description: 'Identifies the topic.' })
  id!: string;

  @Field(() => Boolean, { description: 'Whether it stays at the top of the list.' })
  isPinned!: boolean;

  @Field(() => Boolean, { description: 'Whether replies and edits are refused.' })
  isLocked!: boolean;

  @Field(() => DateTime, { description: 'When it was begun or last replied to.' })
  lastPostAt!: Date;
}

@ObjectType('DiscussionTopic', { description: 'A conversation among all members, or within one group.' })
export class TopicType extends TopicFacts {}

@ObjectType()
export abstract class PostFacts {
  @Field(() => ID, { description: 'Identifies the post.' })
  id!: string;

  @Field(() => DateTime, { description: 'When it was written.' })
  createdAt!: Date;

  @Field(() => StateEnum, { description: 'Whether members see it.' })
  state!: PostState;
}

@ObjectType('DiscussionPost', { description: "A topic's opening words, or a reply." })
export class PostType extends PostFacts {
  @Field(() => DateTime, { nullable: true, description: 'When its author last changed it.' })
  editedAt!: Date | null;
}

@ObjectType('OwnDiscussionPost', { description: 'What the caller wrote, even where they can no longer read.' })
export class OwnPostType extends PostFacts {}

@ObjectType('DiscussionReaction', { description: 'How many gave a post one kind of reaction.' })
export class TallyType implements Tally {
  @Field(() => ReactionEnum, { description: 'Which reaction.' })
  kind!: ReactionKind;

  @Field(() => Int, { description: 'Each account counts once.' })
  count!: number;

  @Field(() => Boolean, { description: 'Whether the caller is among them.' })
  isOwn!: boolean;
}

@ArgsType()
export class TopicListArgs extends SearchArgs {
  @Field(() => ID, {
    nullable: true,
    description: "A group that the caller is in; without it, the community's topics.",
  })
  groupId?: string | null;
}

@ArgsType()
export class ArrangementArgs implements Arrangement {
  @Field(() => ID, { description: 'The topic.' })
  id!: string;

  @Field(() => Boolean, { nullable: true, description: 'Omitted means unchanged.' })
  isPinned?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'Omitted means unchanged.' })
  isLocked?: boolean | null;
}

@InputType({ description: 'What a member writes, as plain text. In an edit, omitted means unchanged.' })
export class DiscussionPostInput implements PostInput {
  @Field(() => String, { nullable: true, description: 'For an opening post, in up to 120 characters.' })
  title?: string | null;

  @Field(() => String, { nullable: true, description: 'In up to 5,000 characters.' })
  body?: string | null;
}
