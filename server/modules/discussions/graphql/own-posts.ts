import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { ViewerType, type Account } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { found } from '#platform/errors.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import type { Post } from '../entities/post.ts';
import { quoteOf } from '../queries/moderation.ts';
import { listPostsBy, loadTopic } from '../queries/topics.ts';
import { OwnPostType } from './types.ts';

const OwnPostConnection = connectionOf('OwnDiscussionPost', OwnPostType);

@Resolver(() => ViewerType)
class ViewerPostsResolver {
  @FieldResolver(() => OwnPostConnection, { description: 'The posts that they have not deleted, the newest first.' })
  discussionPosts(
    @Ctx() ctx: Context,
    @Root() { id }: Account,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<OwnPostType>> {
    return listPostsBy(ctx, id, page);
  }
}

@Resolver(() => OwnPostType)
class OwnPostFields {
  @FieldResolver(() => String, { description: 'Plain text, after its title if it opens a topic.' })
  async words(@Ctx() ctx: Context, @Root() post: Post): Promise<string> {
    return quoteOf(post, found(await loadTopic(ctx, post.topicId)));
  }
}

export const ownPostResolvers = [ViewerPostsResolver, OwnPostFields];
