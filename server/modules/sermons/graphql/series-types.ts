import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { TranslatedField, TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';

@ObjectType('SermonSeries', { description: 'Sermons that belong together.' })
export class SeriesType {
  @Field(() => ID, { description: 'Identifies the series.' })
  id!: string;

  @TranslatedField('Its name.')
  title!: Translation;

  @TranslatedField('What it is about; may be empty.')
  description!: Translation;
}

@ObjectType('AdminSermonSeries', { description: 'A series of sermons, as editors see it.' })
export class AdminSeriesType {
  @Field(() => ID, { description: 'Identifies the series.' })
  id!: string;

  @Field(() => Int, { description: 'Grows with each change. Pass it to `sermonSeriesUpdate`.' })
  version!: number;

  @Field(() => Boolean, { description: 'Whether it came with the site as a sample.' })
  isSample!: boolean;

  @Field(() => TranslationType, { description: 'Its name.' })
  title!: Translation;

  @Field(() => TranslationType, { description: 'What it is about.' })
  description!: Translation;
}

@InputType('SermonSeriesInput', { description: "A series' details. Omitted means unchanged." })
export class SeriesInput {
  @Field(() => TranslationInput, { nullable: true, description: 'Its name. A new series needs one.' })
  title?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'What it is about, in up to 600 characters.' })
  description?: TranslationInput | null;
}
