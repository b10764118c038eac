import { Field, ID, ObjectType } from 'type-graphql';
import { Day } from '#platform/graphql/scalars.ts';
import { TranslatedField } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';

@ObjectType('StudyGuide', { description: 'A published guide for one Bible study.' })
export class StudyGuideType {
  @Field(() => ID, { description: 'Identifies the guide.' })
  id!: string;

  @TranslatedField('What the study is called.')
  title!: Translation;

  @TranslatedField('A sentence or two about it; empty when it has none.')
  summary!: Translation;

  @Field(() => Day, { description: 'The day of the study.' })
  day!: string;

  @Field(() => Boolean, { description: 'Whether it came with the site as a sample.' })
  isSample!: boolean;
}

@ObjectType('StudyQuestion', { description: "One of a guide's questions." })
export class StudyQuestionType {
  @Field(() => ID, { description: "Identifies the question, and is the `anchor` of a member's answer." })
  id!: string;

  @Field(() => String, { description: 'Its wording as safe HTML, with references as links.' })
  html!: string;
}
