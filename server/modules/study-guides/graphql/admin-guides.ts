import { Arg, Args, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { describePassage, PassageType } from '#modules/bible';
import { audioPreview, AudioType, DocumentType, ImageType, loadAudio, loadDocument, loadImage } from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, SearchArgs } from '#platform/graphql/connection.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { createGuide, deleteGuide, updateGuide } from '../actions/guides.ts';
import type { StudyGuide } from '../entities/study-guide.ts';
import { findGuide, listAllGuides, loadQuestions } from '../queries/guides.ts';
import { AdminStudyGuideType, AdminStudyQuestionType, StudyGuideInput } from './admin-guide-types.ts';

@ObjectType({ description: 'The outcome of adding or changing a study guide.' })
class StudyGuidePayload extends Payload {
  @Field(() => AdminStudyGuideType, { nullable: true, description: 'The guide as it now stands.' })
  guide?: AdminStudyGuideType;
}

const AdminStudyGuideConnection = connectionOf('AdminStudyGuide', AdminStudyGuideType);

@Resolver(() => AdminStudyGuideType)
export class AdminStudyGuideResolver {
  @Scoped('admin:content')
  @Query(() => AdminStudyGuideConnection, { description: 'Every study guide, drafts included, the latest day first.' })
  adminStudyGuides(@Ctx() ctx: Context, @Args(() => SearchArgs) args: SearchArgs): Promise<Page<AdminStudyGuideType>> {
    return listAllGuides(ctx, args);
  }

  @Scoped('admin:content')
  @Query(() => AdminStudyGuideType, { nullable: true, description: 'One study guide, published or not.' })
  adminStudyGuide(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<AdminStudyGuideType | null> {
    return findGuide(ctx, id);
  }

  @FieldResolver(() => PassageType, { description: 'What it studies.' })
  passage(@Ctx() { language }: Context, @Root() guide: StudyGuide): PassageType {
    return describePassage(guide.passage, language);
  }

  @Rows(20)
  @FieldResolver(() => [AdminStudyQuestionType], { description: 'In order.' })
  questions(@Ctx() ctx: Context, @Root() { id }: StudyGuide): Promise<AdminStudyQuestionType[]> {
    return loadQuestions(ctx, id);
  }

  @FieldResolver(() => ImageType, { nullable: true, description: 'Its picture.' })
  image(@Ctx() ctx: Context, @Root() { imageId }: StudyGuide): Promise<ImageType | null> | null {
    return imageId ? loadImage(ctx, imageId) : null;
  }

  @FieldResolver(() => DocumentType, { nullable: true, description: 'The handout in English.' })
  englishHandout(@Ctx() ctx: Context, @Root() guide: StudyGuide): Promise<DocumentType | null> | null {
    return guide.englishHandoutId ? loadDocument(ctx, guide.englishHandoutId) : null;
  }

  @FieldResolver(() => DocumentType, { nullable: true, description: 'The handout in Spanish.' })
  spanishHandout(@Ctx() ctx: Context, @Root() guide: StudyGuide): Promise<DocumentType | null> | null {
    return guide.spanishHandoutId ? loadDocument(ctx, guide.spanishHandoutId) : null;
  }

  @FieldResolver(() => AudioType, { nullable: true, description: 'Its uploaded recording.' })
  async audio(@Ctx() ctx: Context, @Root() { audioId }: StudyGuide): Promise<AudioType | null> {
    const audio = audioId && (await loadAudio(ctx, audioId));
    return audio ? audioPreview(ctx, audio) : null;
  }

  @Scoped('admin:content')
  @Mutation(() => StudyGuidePayload, { description: 'Adds a study guide.' })
  async studyGuideCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => StudyGuideInput) input: StudyGuideInput,
  ): Promise<StudyGuidePayload> {
    return { guide: await createGuide(ctx, input) };
  }

  @Scoped('admin:content')
  @Mutation(() => StudyGuidePayload, { description: 'Changes a study guide.' })
  async studyGuideUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => StudyGuideInput) input: StudyGuideInput,
    @VersionArg() version?: number | null,
  ): Promise<StudyGuidePayload> {
    return { guide: await updateGuide(ctx, id, input, version) };
  }

  @Scoped('admin:content')
  @Mutation(() => Payload, { description: 'Removes a guide and its files for good. Members keep their answers.' })
  studyGuideDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deleteGuide(ctx, id);
  }
}
