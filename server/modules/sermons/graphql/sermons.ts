import { Arg, Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { describePassage, htmlWithPassageLinks, PassageType } from '#modules/bible';
import { AudioType, ImageType, loadAudio, loadImage, videoAt, VideoType } from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Public, SameForEveryGuest } from '#platform/graphql/access-directives.ts';
import { connectionOf } from '#platform/graphql/connection.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { Sermon } from '../entities/sermon.ts';
import { sermonFilters } from '../queries/filters.ts';
import { loadSeries } from '../queries/series.ts';
import { latestSermon, listPublishedSermons, publishedSermonAt, sermonAudio } from '../queries/sermons.ts';
import { SeriesType } from './series-types.ts';
import { SermonListArgs } from './sermon-input.ts';
import { SermonFiltersType, SermonType } from './sermon-types.ts';

const SermonConnection = connectionOf('Sermon', SermonType);

@Resolver(() => SermonType)
export class SermonResolver {
  @Public()
  @SameForEveryGuest()
  @Query(() => SermonConnection, { description: 'The published sermons, newest first.' })
  sermons(@Ctx() ctx: Context, @Args(() => SermonListArgs) args: SermonListArgs): Promise<Page<SermonType>> {
    return listPublishedSermons(ctx, args);
  }

  @Public()
  @SameForEveryGuest()
  @Query(() => SermonType, { nullable: true, description: 'One published sermon.' })
  sermon(@Ctx() ctx: Context, @Arg('slug', () => String) slug: string): Promise<SermonType | null> {
    return publishedSermonAt(ctx, slug);
  }

  @Public()
  @SameForEveryGuest()
  @Query(() => SermonType, {
    nullable: true,
    description:
      "The newest with a recording. Within a week of that, one spoken in the request's language is preferred.",
  })
  latestSermon(@Ctx() ctx: Context): Promise<SermonType | null> {
    return latestSermon(ctx);
  }

  @Public()
  @SameForEveryGuest()
  @Query(() => SermonFiltersType, {
    description: 'The series, speakers, books and years that have a published sermon.',
  })
  sermonFilters(@Ctx() ctx: Context): Promise<SermonFiltersType> {
    return sermonFilters(ctx);
  }

  @Costs(COSTS.rendering)
  @FieldResolver(() => String, { description: 'Its notes, with each Bible reference as a link; may be empty.' })
  notesHtml(@Ctx() { language }: Context, @Root() { notes }: Sermon): string {
    return htmlWithPassageLinks(inLanguage(notes, language), language);
  }

  @FieldResolver(() => PassageType, { nullable: true, description: 'The text it was preached on.' })
  passage(@Ctx() { language }: Context, @Root() { passage }: Sermon): PassageType | null {
    return passage ? describePassage(passage, language) : null;
  }

  @FieldResolver(() => SeriesType, { nullable: true, description: 'Its series.' })
  async series(@Ctx() ctx: Context, @Root() { seriesId }: Sermon): Promise<SeriesType | null> {
    return seriesId ? loadSeries(ctx, seriesId) : null;
  }

  @FieldResolver(() => VideoType, { nullable: true, description: 'Its video.' })
  video(@Root() { videoUrl }: Sermon): VideoType | null {
    return videoUrl ? videoAt(videoUrl) : null;
  }

  @FieldResolver(() => AudioType, { nullable: true, description: 'Its recording.' })
  async audio(@Ctx() ctx: Context, @Root() { audioId }: Sermon): Promise<AudioType | null> {
    const audio = audioId && (await loadAudio(ctx, audioId));
    return audio ? sermonAudio.playable(audio) : null;
  }

  @FieldResolver(() => ImageType, { nullable: true, description: 'Its picture.' })
  async image(@Ctx() ctx: Context, @Root() { imageId }: Sermon): Promise<ImageType | null> {
    return imageId ? loadImage(ctx, imageId) : null;
  }
}
