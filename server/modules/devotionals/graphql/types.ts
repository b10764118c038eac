import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { EditableContent, PublishingInput } from '#platform/graphql/publishing.ts';
import { Day } from '#platform/graphql/scalars.ts';
import { TranslatedField, TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';

@ObjectType('Devotional', { description: 'A short reflection on a passage, for one day.' })
export class DevotionalType {
  @Field(() => ID, { description: 'Identifies the devotional.' })
  id!: string;

  @Field(() => Day, { description: 'The day that it is for.' })
  day!: string;

  @TranslatedField('What it is called.')
  title!: Translation;
}

@ObjectType('AdminDevotional', { description: 'A devotional as editors see it.' })
export class AdminDevotionalType extends EditableContent {
  @Field(() => Boolean, { description: 'Whether it came with the site as a sample.' })
  isSample!: boolean;

  @Field(() => Day, { description: 'Guests see it from this day on, once it is published.' })
  day!: string;

  @Field(() => TranslationType, { description: 'What it is called.' })
  title!: Translation;

  @Field(() => TranslationType, { description: 'Formatted text.' })
  body!: Translation;
}

@InputType({
  description: 'A devotional. A new one needs all but `publishing`; in an update, omitted means unchanged.',
})
export class DevotionalInput {
  @Field(() => Day, { nullable: true, description: 'Guests see it from this day on.' })
  day?: string | null;

  @Field(() => String, { nullable: true, description: 'A reference in either language.' })
  passage?: string | null;

  @Field(() => TranslationInput, { nullable: true, description: 'What it is called.' })
  title?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'Formatted text, whose references become links.' })
  body?: TranslationInput | null;

  @Field(() => PublishingInput, { nullable: true, description: 'Omitted, a new one waits only for its day.' })
  publishing?: PublishingInput | null;
}
