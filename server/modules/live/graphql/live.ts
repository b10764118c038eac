import { Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { videoAt, VideoType } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { Public, SameForEveryGuest } from '#platform/graphql/access-directives.ts';
import { OnTopic } from '#platform/graphql/on-topic.ts';
import type { LiveStream } from '../entities/live-stream.ts';
import { liveNow } from '../queries/streams.ts';
import { isChatOpen, phaseAt } from '../timing.ts';
import { liveTopic, WHOLE_SITE } from '../topics.ts';
import { LiveStreamType, LiveType } from './stream-types.ts';

@Resolver(() => LiveStreamType)
export class LiveResolver {
  @Public()
  @SameForEveryGuest()
  @Query(() => LiveType, { description: 'Whether the church is streaming, or when it will.' })
  live(@Ctx() ctx: Context): Promise<LiveType> {
    return liveNow(ctx);
  }

  @Public()
  @SameForEveryGuest()
  @OnTopic(liveTopic, () => LiveType, {
    description: 'A stream was set, changed, started or ended, or its chat opened.',
    key: () => WHOLE_SITE,
  })
  liveChanged(@Ctx() ctx: Context): Promise<LiveType> {
    return liveNow(ctx);
  }

  @FieldResolver(() => VideoType, { nullable: true, description: 'The player, once it is live.' })
  video(@Ctx() { now }: Context, @Root() stream: LiveStream): VideoType | null {
    return phaseAt(stream, now) === 'live' ? videoAt(stream.videoUrl) : null;
  }

  @FieldResolver(() => Boolean, { description: 'True from half an hour before it starts until it ends.' })
  isChatOpen(@Ctx() { now }: Context, @Root() stream: LiveStream): boolean {
    return isChatOpen(stream, now);
  }
}
