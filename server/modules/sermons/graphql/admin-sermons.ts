import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { describePassage, PassageType } from '#modules/bible';
import { audioPreview, AudioType, ImageType, loadAudio, loadImage } from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf } from '#platform/graphql/connection.ts';
import { editResolvers } from '#platform/graphql/edit-resolvers.ts';
import { sermonActions } from '../actions/sermons.ts';
import type { Sermon } from '../entities/sermon.ts';
import { knownSpeakers } from '../queries/filters.ts';
import { listAllSermons } from '../queries/sermons.ts';
import { SermonInput, SermonListArgs } from './sermon-input.ts';
import { AdminSermonType } from './sermon-types.ts';

const AdminSermonConnection = connectionOf('AdminSermon', AdminSermonType);

@Resolver(() => AdminSermonType)
export class AdminSermonResolver {
  @Scoped('admin:content')
  @Query(() => AdminSermonConnection, { description: 'Every sermon, drafts included, newest first.' })
  adminSermons(@Ctx() ctx: Context, @Args(() => SermonListArgs) args: SermonListArgs): Promise<Page<AdminSermonType>> {
    return listAllSermons(ctx, args);
  }

  @Scoped('admin:content')
  @Query(() => [String], { description: 'The last 50 people to preach, the latest first.' })
  adminSermonSpeakers(@Ctx() ctx: Context): Promise<string[]> {
    return knownSpeakers(ctx);
  }

  @FieldResolver(() => PassageType, { nullable: true, description: 'The text it was preached on.' })
  passage(@Ctx() { language }: Context, @Root() { passage }: Sermon): PassageType | null {
    return passage ? describePassage(passage, language) : null;
  }

  @FieldResolver(() => AudioType, { nullable: true, description: 'Its recording.' })
  async audio(@Ctx() ctx: Context, @Root() { audioId }: Sermon): Promise<AudioType | null> {
    const audio = audioId && (await loadAudio(ctx, audioId));
    return audio ? audioPreview(ctx, audio) : null;
  }

  @FieldResolver(() => ImageType, { nullable: true, description: 'Its picture.' })
  async image(@Ctx() ctx: Context, @Root() { imageId }: Sermon): Promise<ImageType | null> {
    return imageId ? loadImage(ctx, imageId) : null;
  }
}

export const sermonEdits = editResolvers(sermonActions, {
  scope: 'admin:content',
  type: AdminSermonType,
  input: SermonInput,
  payload: ['SermonPayload', 'sermon'],
  find: ['adminSermon', 'One sermon, published or not.'],
  create: ['sermonCreate', 'Adds a sermon.'],
  update: ['sermonUpdate', 'Changes a sermon.'],
  remove: ['sermonDelete', 'Removes a sermon, its recording and its picture for good.'],
});
