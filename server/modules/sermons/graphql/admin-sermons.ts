import { Arg, Args, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { describePassage, PassageType } from '#modules/bible';
import { audioPreview, AudioType, ImageType, loadAudio, loadImage } from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf } from '#platform/graphql/connection.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { createSermon, deleteSermon, updateSermon } from '../actions/sermons.ts';
import type { Sermon } from '../entities/sermon.ts';
import { knownSpeakers } from '../queries/filters.ts';
import { findSermon, listAllSermons } from '../queries/sermons.ts';
import { SermonInput, SermonListArgs } from './sermon-input.ts';
import { AdminSermonType } from './sermon-types.ts';

@ObjectType({ description: 'The outcome of adding or changing a sermon.' })
export class SermonPayload extends Payload {
  @Field(() => AdminSermonType, { nullable: true, description: 'The sermon as it now stands.' })
  sermon?: AdminSermonType;
}

const AdminSermonConnection = connectionOf('AdminSermon', AdminSermonType);

@Resolver(() => AdminSermonType)
export class AdminSermonResolver {
  @Scoped('admin:content')
  @Query(() => AdminSermonConnection, { description: 'Every sermon, drafts included, newest first.' })
  adminSermons(@Ctx() ctx: Context, @Args(() => SermonListArgs) args: SermonListArgs): Promise<Page<AdminSermonType>> {
    return listAllSermons(ctx, args);
  }

  @Scoped('admin:content')
  @Query(() => AdminSermonType, { nullable: true, description: 'One sermon, published or not.' })
  adminSermon(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<AdminSermonType | null> {
    return findSermon(ctx, id);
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

  @Scoped('admin:content')
  @Mutation(() => SermonPayload, { description: 'Adds a sermon.' })
  async sermonCreate(@Ctx() ctx: Context, @Arg('input', () => SermonInput) input: SermonInput): Promise<SermonPayload> {
    return { sermon: await createSermon(ctx, input) };
  }

  @Scoped('admin:content')
  @Mutation(() => SermonPayload, { description: 'Changes a sermon.' })
  async sermonUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => SermonInput) input: SermonInput,
    @VersionArg() version?: number | null,
  ): Promise<SermonPayload> {
    return { sermon: await updateSermon(ctx, id, input, version) };
  }

  @Scoped('admin:content')
  @Mutation(() => Payload, { description: 'Removes a sermon, its recording and its picture for good.' })
  sermonDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deleteSermon(ctx, id);
  }
}
