import { Arg, Args, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { SermonPayload } from '#modules/sermons';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import {
  createStream,
  deleteStream,
  endStream,
  startStream,
  turnIntoSermon,
  updateStream,
} from '../actions/streams.ts';
import type { LiveStream } from '../entities/live-stream.ts';
import { listStreams } from '../queries/streams.ts';
import { phaseAt, STREAM_PHASES, type StreamPhase } from '../timing.ts';
import { AdminLiveStreamType, LiveStreamInput } from './stream-types.ts';

@ObjectType({ description: 'The outcome of a change to a stream.' })
class LiveStreamPayload extends Payload {
  @Field(() => AdminLiveStreamType, { nullable: true, description: 'The stream as it now stands.' })
  stream?: AdminLiveStreamType;
}

const StreamPhaseEnum = enumOf('StreamPhase', STREAM_PHASES, 'Where one stream stands.');
const AdminLiveStreamConnection = connectionOf('AdminLiveStream', AdminLiveStreamType);

@Resolver(() => AdminLiveStreamType)
export class AdminStreamResolver {
  @Scoped('admin:content')
  @Query(() => AdminLiveStreamConnection, { description: 'Every stream, the latest start first.' })
  adminLiveStreams(@Ctx() ctx: Context, @Args(() => PageArgs) args: PageArgs): Promise<Page<AdminLiveStreamType>> {
    return listStreams(ctx, args);
  }

  @FieldResolver(() => StreamPhaseEnum, { description: 'Where it stands now.' })
  phase(@Ctx() { now }: Context, @Root() stream: LiveStream): StreamPhase {
    return phaseAt(stream, now);
  }

  @Scoped('admin:content')
  @Mutation(() => LiveStreamPayload, { description: 'Goes live now, or starts a countdown.' })
  async liveStreamCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => LiveStreamInput) input: LiveStreamInput,
  ): Promise<LiveStreamPayload> {
    return { stream: await createStream(ctx, input) };
  }

  @Scoped('admin:content')
  @Mutation(() => LiveStreamPayload, { description: 'Changes a stream. Its start can change only until it has begun.' })
  async liveStreamUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => LiveStreamInput) input: LiveStreamInput,
    @VersionArg() version?: number | null,
  ): Promise<LiveStreamPayload> {
    return { stream: await updateStream(ctx, id, input, version) };
  }

  @Scoped('admin:content')
  @Mutation(() => LiveStreamPayload, {
    description: 'Goes live now. An ended stream of an earlier day stays as it was, and a copy of it goes live.',
  })
  async liveStreamStart(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('endsCurrent', () => Boolean, {
      defaultValue: false,
      description: 'Lets an ended stream replace the one that is live, as a scheduled one always does.',
    })
    endsCurrent: boolean,
  ): Promise<LiveStreamPayload> {
    return { stream: await startStream(ctx, id, endsCurrent) };
  }

  @Scoped('admin:content')
  @Mutation(() => LiveStreamPayload, { description: 'Ends a stream and closes its chat.' })
  async liveStreamEnd(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<LiveStreamPayload> {
    return { stream: await endStream(ctx, id) };
  }

  @Scoped('admin:content')
  @Mutation(() => SermonPayload, {
    description: 'Publishes an ended stream as a sermon. Asking again gives the same one.',
  })
  async liveStreamArchive(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<SermonPayload> {
    return { sermon: await turnIntoSermon(ctx, id) };
  }

  @Scoped('admin:content')
  @Mutation(() => Payload, { description: 'Removes a stream and its chat. A sermon made from it stays.' })
  liveStreamDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deleteStream(ctx, id);
  }
}
