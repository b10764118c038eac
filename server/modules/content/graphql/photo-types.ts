import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { SearchArgs } from '#platform/graphql/connection.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { PublishingInput, PublishStatusField } from '#platform/graphql/publishing.ts';
import { DateTime, Day } from '#platform/graphql/scalars.ts';
import { TranslatedField, TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';
import { PHOTO_CATEGORIES, type PhotoCategory } from '../entities/photo.ts';

export const PhotoCategoryEnum = enumOf(
  'PhotoCategory',
  PHOTO_CATEGORIES,
  'The part of church life that a photo shows.',
);

@ObjectType()
abstract class PhotoFacts {
  @Field(() => ID, { description: 'Identifies the photo.' })
  id!: string;

  @Field(() => PhotoCategoryEnum, { nullable: true, description: 'What it shows.' })
  category!: PhotoCategory | null;

  @Field(() => Day, { nullable: true, description: 'The day it was taken.' })
  eventDate!: string | null;

  @Field(() => DateTime, { description: 'When it was added.' })
  createdAt!: Date;

  @Field(() => Boolean, { description: 'Whether it came with the site as a sample.' })
  isSample!: boolean;
}

@ObjectType('Photo', { description: 'A published photo of the gallery.' })
export class PhotoType extends PhotoFacts {
  @TranslatedField('The caption; empty when it has none.')
  title!: Translation;

  @TranslatedField('More about it; empty when there is no more.')
  description!: Translation;
}

@ObjectType('AdminPhoto', { description: 'A photo of the gallery, as editors see it.' })
export class AdminPhotoType extends PhotoFacts {
  @Field(() => Int, { description: 'Grows with each change. Pass it to `photoUpdate`.' })
  version!: number;

  @Field(() => TranslationType, { description: 'The caption.' })
  title!: Translation;

  @Field(() => TranslationType, { description: 'More about it.' })
  description!: Translation;

  @Field(() => DateTime, { nullable: true, description: 'When guests begin to see it; null for a draft.' })
  publishAt!: Date | null;

  @PublishStatusField()
  status?: never;
}

@InputType({ description: "A photo's details. Omitted means unchanged; null clears." })
export class PhotoInput {
  @Field(() => TranslationInput, { nullable: true, description: 'The caption.' })
  title?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'More about it.' })
  description?: TranslationInput | null;

  @Field(() => PhotoCategoryEnum, { nullable: true, description: 'What it shows.' })
  category?: PhotoCategory | null;

  @Field(() => Day, { nullable: true, description: 'The day it was taken.' })
  eventDate?: string | null;

  @Field(() => PublishingInput, { nullable: true, description: 'Omitted, a new photo is published at once.' })
  publishing?: PublishingInput | null;
}

@ArgsType()
export class PhotoListArgs extends SearchArgs {
  @Field(() => PhotoCategoryEnum, { nullable: true, description: 'Only photos of this category.' })
  category?: PhotoCategory | null;
}
