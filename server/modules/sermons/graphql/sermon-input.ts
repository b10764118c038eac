import { ArgsType, Field, ID, InputType, Int } from 'type-graphql';
import { PageArgs } from '#platform/graphql/connection.ts';
import { PublishingInput } from '#platform/graphql/publishing.ts';
import { Day } from '#platform/graphql/scalars.ts';
import { SpokenLanguageEnum, TranslationInput } from '#platform/graphql/translated.ts';
import type { SpokenLanguage } from '#platform/text/locale.ts';

@InputType({
  description:
    "A sermon's details. A new one needs a title, day and spoken language. Omitted means unchanged; null clears.",
})
export class SermonInput {
  @Field(() => TranslationInput, { nullable: true, description: 'Its title.' })
  title?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'For lists and the podcast, in up to 600 characters.' })
  summary?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'Formatted text of up to 20,000 characters.' })
  notes?: TranslationInput | null;

  @Field(() => Day, { nullable: true, description: 'The day it was preached.' })
  day?: string | null;

  @Field(() => String, { nullable: true, description: 'Who preached it.' })
  speaker?: string | null;

  @Field(() => SpokenLanguageEnum, { nullable: true, description: 'Decides which podcast carries it.' })
  spokenLanguage?: SpokenLanguage | null;

  @Field(() => String, { nullable: true, description: 'A reference as people type it, such as `Jn 3:16-21`.' })
  passage?: string | null;

  @Field(() => ID, { nullable: true, description: 'Its series.' })
  seriesId?: string | null;

  @Field(() => String, { nullable: true, description: 'A YouTube, Vimeo or Facebook link, or their embed code.' })
  videoUrl?: string | null;

  @Field(() => ID, { nullable: true, description: 'From `audioUpload`.' })
  audioId?: string | null;

  @Field(() => ID, { nullable: true, description: 'From `imageUpload`.' })
  imageId?: string | null;

  @Field(() => PublishingInput, { nullable: true, description: 'Omitted, a new sermon is published at once.' })
  publishing?: PublishingInput | null;
}

@ArgsType()
export class SermonListArgs extends PageArgs {
  @Field(() => String, {
    nullable: true,
    description: 'Words in either language, accents optional, or a Bible reference. The best matches then come first.',
  })
  search?: string | null;

  @Field(() => ID, { nullable: true, description: 'Only those of this series.' })
  seriesId?: string | null;

  @Field(() => String, { nullable: true, description: 'Only those of this speaker.' })
  speaker?: string | null;

  @Field(() => SpokenLanguageEnum, { nullable: true, description: 'Only those that can be heard in this language.' })
  spokenLanguage?: SpokenLanguage | null;

  @Field(() => String, { nullable: true, description: 'Only those on this book, by its OSIS name, such as `John`.' })
  book?: string | null;

  @Field(() => Int, { nullable: true, description: 'Only those of this year.' })
  year?: number | null;
}
