import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { PassageType } from '#modules/bible';
import { EditableContent, PublishingInput } from '#platform/graphql/publishing.ts';
import { TranslatedField, TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';

@ObjectType('ReadingPlan', { description: "A passage for each day, followed at the reader's own pace." })
export class ReadingPlanType {
  @Field(() => ID, { description: 'Identifies the plan.' })
  id!: string;

  @TranslatedField('What it is called.')
  title!: Translation;

  @TranslatedField('A sentence about it; empty when it has none.')
  description!: Translation;
}

@ObjectType('ReadingDay', { description: 'One day of a reading plan.' })
export class ReadingDayType {
  @Field(() => Int, { description: 'Counted from 1.' })
  number!: number;

  @Field(() => PassageType, { description: 'What to read.' })
  passage!: PassageType;
}

@ObjectType('ReadingProgress', { description: 'How far the viewer has come in a plan. No one else can see it.' })
export class ReadingProgressType {
  @Field(() => ReadingPlanType, { description: 'The plan.' })
  plan!: ReadingPlanType;

  @Field(() => [Int], { description: 'The days that they have ticked, in order.' })
  daysRead!: number[];
}

@ObjectType('AdminReadingPlan', { description: 'A reading plan as editors see it.' })
export class AdminReadingPlanType extends EditableContent {
  @Field(() => TranslationType, { description: 'What it is called.' })
  title!: Translation;

  @Field(() => TranslationType, { description: 'A sentence about it.' })
  description!: Translation;
}

@InputType({ description: 'A reading plan. Omitted means unchanged.' })
export class ReadingPlanInput {
  @Field(() => TranslationInput, { nullable: true, description: 'What it is called. A new plan needs it.' })
  title?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'A sentence about it.' })
  description?: TranslationInput | null;

  @Field(() => [String], { nullable: true, description: 'A reference for each day, up to 400. A new plan needs one.' })
  readings?: string[] | null;

  @Field(() => PublishingInput, { nullable: true, description: 'Omitted, a new plan is published at once.' })
  publishing?: PublishingInput | null;
}
