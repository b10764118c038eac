import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { sermonEdits, type Sermon } from '#modules/sermons';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { editResolvers } from '#platform/graphql/edit-resolvers.ts';
import { enumOf } from '#platform/graphql/enum.ts';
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

const StreamPhaseEnum = enumOf('StreamPhase', STREAM_PHASES, 'Where one stream stands.');
const AdminLiveStreamConnection = connectionOf('AdminLiveStream', AdminLiveStreamType);

export const streamEdits = editResolvers(
  { create: createStream, update: updateStream, remove: deleteStream },
  {
    scope: 'admin:content',
    type: AdminLiveStreamType,
    input: LiveStreamInput,
    payload: ['LiveStreamPayload', 'stream'],
    create: ['liveStreamCreate', 'Goes live now, or starts a countdown.'],
    update: ['liveStreamUpdate', 'Changes a stream. Its start can change only until it has begun.'],
    remove: ['liveStreamDelete', 'Removes a stream and its chat. A sermon made from it stays.'],
  },
);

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
  @Mutation(() => streamEdits.payload, {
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
  ): Promise<{ row: LiveStream }> {
    return { row: await startStream(ctx, id, endsCurrent) };
  }

  @Scoped('admin:content')
  @Mutation(() => streamEdits.payload, { description: 'Ends a stream and closes its chat.' })
  async liveStreamEnd(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<{ row: LiveStream }> {
    return { row: await endStream(ctx, id) };
  }

  @Scoped('admin:content')
  @Mutation(() => sermonEdits.payload, {
    description: 'Publishes an ended stream as a sermon. Asking again gives the same one.',
  })
  async liveStreamArchive(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<{ row: Sermon }> {
    return { row: await turnIntoSermon(ctx, id) };
  }
}
