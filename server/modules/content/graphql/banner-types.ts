import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { EditableContent, PublishingInput } from '#platform/graphql/publishing.ts';
import { Day } from '#platform/graphql/scalars.ts';
import { TranslatedField, TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';

@ObjectType('Banner', { description: 'A notice above every public page.' })
export class BannerType {
  @Field(() => ID, { description: 'Identifies the banner.' })
  id!: string;

  @TranslatedField('What it says.')
  message!: Translation;

  @Field(() => String, { nullable: true, description: 'A path on this site, or a web address.' })
  link!: string | null;
}

@ObjectType('AdminBanner', { description: 'A banner, as editors see it.' })
export class AdminBannerType extends EditableContent {
  @Field(() => TranslationType, { description: 'What it says.' })
  message!: Translation;

  @Field(() => String, { nullable: true, description: 'A path on this site, or a web address.' })
  link!: string | null;

  @Field(() => Day, { description: "The first day it shows, in the church's time zone." })
  firstDay!: string;

  @Field(() => Day, { description: 'The last day it shows.' })
  lastDay!: string;
}

@InputType({ description: "A banner's details. Omitted means unchanged; a new one needs a message and both days." })
export class BannerInput {
  @Field(() => TranslationInput, { nullable: true, description: 'What it says.' })
  message?: TranslationInput | null;

  @Field(() => String, { nullable: true, description: 'A path such as `/events`, or a web address; null clears.' })
  link?: string | null;

  @Field(() => Day, { nullable: true, description: "The first day it shows, in the church's time zone." })
  firstDay?: string | null;

  @Field(() => Day, { nullable: true, description: 'The last day it shows.' })
  lastDay?: string | null;

  @Field(() => PublishingInput, { nullable: true, description: 'Omitted, a new one is published at once.' })
  publishing?: PublishingInput | null;
}
