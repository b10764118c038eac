import { Field, ID, Int, ObjectType } from 'type-graphql';
import { PassageType } from '#modules/bible';
import { PublishStatusField } from '#platform/graphql/publishing.ts';
import { DateTime, Day } from '#platform/graphql/scalars.ts';
import { SpokenLanguageEnum, TranslatedField, TranslationType } from '#platform/graphql/translated.ts';
import type { SpokenLanguage } from '#platform/text/locale.ts';
import type { Translation } from '#platform/text/translation.ts';
import { SeriesType } from './series-types.ts';

@ObjectType()
abstract class SermonFacts {
  @Field(() => ID, { description: 'Identifies the sermon.' })
  id!: string;

  @Field(() => String, { description: 'Its page is `/sermons/` and this. It never changes.' })
  slug!: string;

  @Field(() => Day, { description: 'The day it was preached.' })
  day!: string;

  @Field(() => String, { nullable: true, description: 'Who preached it.' })
  speaker!: string | null;

  @Field(() => SpokenLanguageEnum, { description: 'What it is heard in.' })
  spokenLanguage!: SpokenLanguage;

  @Field(() => Boolean, { description: 'Whether it came with the site as a sample.' })
  isSample!: boolean;
}

@ObjectType('Sermon', { description: 'A published sermon.' })
export class SermonType extends SermonFacts {
  @TranslatedField('Its title.')
  title!: Translation;

  @TranslatedField('A few sentences about it; may be empty.')
  summary!: Translation;
}

@ObjectType('AdminSermon', { description: 'A sermon, as editors see it.' })
export class AdminSermonType extends SermonFacts {
  @Field(() => Int, { description: 'Grows with each change. Pass it to `sermonUpdate`.' })
  version!: number;

  @Field(() => TranslationType, { description: 'Its title.' })
  title!: Translation;

  @Field(() => TranslationType, { description: 'A few sentences about it.' })
  summary!: Translation;

  @Field(() => TranslationType, { description: 'Its notes, as they were typed.' })
  notes!: Translation;

  @Field(() => ID, { nullable: true, description: 'Its series.' })
  seriesId!: string | null;

  @Field(() => String, { nullable: true, description: "The link to its video's page." })
  videoUrl!: string | null;

  @Field(() => DateTime, { nullable: true, description: 'When guests begin to see it; null for a draft.' })
  publishAt!: Date | null;

  @PublishStatusField()
  status?: never;
}

@ObjectType('SermonFilters', { description: 'The values by which the published sermons can be narrowed.' })
export class SermonFiltersType {
  @Field(() => [SeriesType], { description: 'The latest preached first.' })
  series!: SeriesType[];

  @Field(() => [String], { description: 'In alphabetical order.' })
  speakers!: string[];

  @Field(() => [PassageType], { description: "In the Bible's order. Filter by their `osis`." })
  books!: PassageType[];

  @Field(() => [Int], { description: 'The latest first.' })
  years!: number[];
}
