import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { describePassage, PassageType } from '#modules/bible';
import { audioPreview, AudioType, DocumentType, ImageType, loadAudio, loadDocument, loadImage } from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, SearchArgs } from '#platform/graphql/connection.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { editResolvers } from '#platform/graphql/edit-resolvers.ts';
import { guideActions } from '../actions/guides.ts';
import type { StudyGuide } from '../entities/study-guide.ts';
import { listAllGuides, loadQuestions } from '../queries/guides.ts';
import { AdminStudyGuideType, AdminStudyQuestionType, StudyGuideInput } from './admin-guide-types.ts';

const AdminStudyGuideConnection = connectionOf('AdminStudyGuide', AdminStudyGuideType);

@Resolver(() => AdminStudyGuideType)
export class AdminStudyGuideResolver {
  @Scoped('admin:content')
  @Query(() => AdminStudyGuideConnection, { description: 'Every study guide, drafts included, the latest day first.' })
  adminStudyGuides(@Ctx() ctx: Context, @Args(() => SearchArgs) args: SearchArgs): Promise<Page<AdminStudyGuideType>> {
    return listAllGuides(ctx, args);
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
}

export const guideEdits = editResolvers(guideActions, {
  scope: 'admin:content',
  type: AdminStudyGuideType,
  input: StudyGuideInput,
  payload: ['StudyGuidePayload', 'guide'],
  find: ['adminStudyGuide', 'One study guide, published or not.'],
  create: ['studyGuideCreate', 'Adds a study guide.'],
  update: ['studyGuideUpdate', 'Changes a study guide.'],
  remove: ['studyGuideDelete', 'Removes a guide and its files for good. Members keep their answers.'],
});
