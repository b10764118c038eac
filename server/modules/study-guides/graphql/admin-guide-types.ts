import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { EditableContent, PublishingInput } from '#platform/graphql/publishing.ts';
import { Day } from '#platform/graphql/scalars.ts';
import { TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';

@ObjectType('AdminStudyQuestion', { description: "One of a guide's questions, as editors see it." })
export class AdminStudyQuestionType {
  @Field(() => ID, { description: 'Identifies the question.' })
  id!: string;

  @Field(() => TranslationType, { description: 'Its wording.' })
  text!: Translation;
}

@ObjectType('AdminStudyGuide', { description: "A study guide as editors see it. It never holds members' answers." })
export class AdminStudyGuideType extends EditableContent {
  @Field(() => Boolean, { description: 'Whether it came with the site as a sample.' })
  isSample!: boolean;

  @Field(() => TranslationType, { description: 'What the study is called.' })
  title!: Translation;

  @Field(() => TranslationType, { description: 'A sentence or two about it.' })
  summary!: Translation;

  @Field(() => TranslationType, { description: 'Formatted text.' })
  notes!: Translation;

  @Field(() => Day, { description: 'The day of the study.' })
  day!: string;

  @Field(() => String, { nullable: true, description: 'Its recording on YouTube, Vimeo or Facebook.' })
  videoUrl!: string | null;
}

@InputType({ description: 'One question of a guide.' })
class StudyQuestionInput {
  @Field(() => ID, { nullable: true, description: "An existing question's id, which keeps members' answers with it." })
  id?: string | null;

  @Field(() => TranslationInput, { description: 'Its wording.' })
  text!: TranslationInput;
}

@InputType({ description: 'A study guide. Omitted means unchanged; null clears.' })
export class StudyGuideInput {
  @Field(() => TranslationInput, { nullable: true, description: 'What the study is called. A new guide needs it.' })
  title?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'A sentence or two about it.' })
  summary?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'Formatted text, whose references become links.' })
  notes?: TranslationInput | null;

  @Field(() => Day, { nullable: true, description: 'The day of the study. A new guide needs it.' })
  day?: string | null;

  @Field(() => String, { nullable: true, description: 'A reference in either language. A new guide needs it.' })
  passage?: string | null;

  @Field(() => [StudyQuestionInput], { nullable: true, description: 'All of them, in order.' })
  questions?: StudyQuestionInput[] | null;

  @Field(() => ID, { nullable: true, description: 'From `imageUpload`.' })
  imageId?: string | null;

  @Field(() => ID, { nullable: true, description: 'From `documentUpload`.' })
  englishHandoutId?: string | null;

  @Field(() => ID, { nullable: true, description: 'From `documentUpload`.' })
  spanishHandoutId?: string | null;

  @Field(() => ID, { nullable: true, description: 'From `audioUpload`.' })
  audioId?: string | null;

  @Field(() => String, { nullable: true, description: 'A link to a video on YouTube, Vimeo or Facebook.' })
  videoUrl?: string | null;

  @Field(() => PublishingInput, { nullable: true, description: 'Omitted, a new guide is published at once.' })
  publishing?: PublishingInput | null;
}
