import { Arg, Args, ArgsType, Ctx, Field, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import { describePassage, htmlWithPassageLinks, PassageType } from '#modules/bible';
import {
  AudioType,
  DocumentType,
  ImageType,
  loadAudio,
  loadDocument,
  loadImage,
  videoAt,
  VideoType,
} from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Public, SameForEveryGuest } from '#platform/graphql/access-directives.ts';
import { connectionOf, SearchArgs } from '#platform/graphql/connection.ts';
import { Costs, COSTS, Rows } from '#platform/graphql/cost.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { StudyGuide } from '../entities/study-guide.ts';
import {
  currentGuide,
  guidePath,
  guideRecordings,
  listPublishedGuides,
  loadPublishedGuide,
  loadQuestions,
} from '../queries/guides.ts';
import { StudyGuideType, StudyQuestionType } from './guide-type.ts';

const StudyGuideConnection = connectionOf('StudyGuide', StudyGuideType);

@ArgsType()
class GuideListArgs extends SearchArgs {
  @Field(() => Boolean, { nullable: true, description: 'True for the archive, false for today and later.' })
  isPast?: boolean | null;
}

@Resolver(() => StudyGuideType)
export class StudyGuideResolver {
  @Public()
  @SameForEveryGuest()
  @Query(() => StudyGuideConnection, { description: 'The published study guides, the latest day first.' })
  studyGuides(@Ctx() ctx: Context, @Args(() => GuideListArgs) args: GuideListArgs): Promise<Page<StudyGuideType>> {
    return listPublishedGuides(ctx, args);
  }

  @Public()
  @SameForEveryGuest()
  @Query(() => StudyGuideType, { nullable: true, description: 'One published study guide.' })
  studyGuide(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<StudyGuideType | null> {
    return loadPublishedGuide(ctx, id);
  }

  @Public()
  @SameForEveryGuest()
  @Query(() => StudyGuideType, { nullable: true, description: "This week's guide, or else the next." })
  currentStudyGuide(@Ctx() ctx: Context): Promise<StudyGuideType | null> {
    return currentGuide(ctx);
  }

  @FieldResolver(() => PassageType, { description: 'What it studies.' })
  passage(@Ctx() { language }: Context, @Root() guide: StudyGuide): PassageType {
    return describePassage(guide.passage, language);
  }

  @FieldResolver(() => String, { description: 'Its page on this site.' })
  path(@Root() guide: StudyGuide): string {
    return guidePath(guide);
  }

  @Costs(COSTS.rendering)
  @FieldResolver(() => String, { description: 'Safe HTML, with references as links; empty when it has no notes.' })
  notesHtml(@Ctx() { language }: Context, @Root() { notes }: StudyGuide): string {
    return htmlWithPassageLinks(inLanguage(notes, language), language);
  }

  @Rows(20)
  @Costs(COSTS.rendering)
  @FieldResolver(() => [StudyQuestionType], { description: 'In order.' })
  async questions(@Ctx() ctx: Context, @Root() guide: StudyGuide): Promise<StudyQuestionType[]> {
    return (await loadQuestions(ctx, guide.id)).map(({ id, text }) => ({
      id,
      html: htmlWithPassageLinks(inLanguage(text, ctx.language), ctx.language),
    }));
  }

  @FieldResolver(() => ImageType, { nullable: true, description: 'Its picture.' })
  image(@Ctx() ctx: Context, @Root() { imageId }: StudyGuide): Promise<ImageType | null> | null {
    return imageId ? loadImage(ctx, imageId) : null;
  }

  @FieldResolver(() => DocumentType, { nullable: true, description: "In the request's language, or else the other." })
  handout(@Ctx() ctx: Context, @Root() guide: StudyGuide): Promise<DocumentType | null> | null {
    const id = inLanguage({ en: guide.englishHandoutId ?? '', es: guide.spanishHandoutId ?? '' }, ctx.language);
    return id ? loadDocument(ctx, id) : null;
  }

  @FieldResolver(() => AudioType, { nullable: true, description: 'Its uploaded recording.' })
  async audio(@Ctx() ctx: Context, @Root() { audioId }: StudyGuide): Promise<AudioType | null> {
    const audio = audioId && (await loadAudio(ctx, audioId));
    return audio ? guideRecordings.playable(audio) : null;
  }

  @FieldResolver(() => VideoType, { nullable: true, description: 'Its recording on a video site.' })
  video(@Root() { videoUrl }: StudyGuide): VideoType | null {
    return videoUrl ? videoAt(videoUrl) : null;
  }
}
