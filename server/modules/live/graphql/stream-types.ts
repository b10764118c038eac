import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { enumOf } from '#platform/graphql/enum.ts';
import { DateTime, Day } from '#platform/graphql/scalars.ts';
import {
  SpokenLanguageEnum,
  TranslatedField,
  TranslationInput,
  TranslationType,
} from '#platform/graphql/translated.ts';
import type { SpokenLanguage } from '#platform/text/locale.ts';
import type { Translation } from '#platform/text/translation.ts';
import { LIVE_PHASES, type Live } from '../queries/streams.ts';

const LivePhaseEnum = enumOf(
  'LivePhase',
  LIVE_PHASES,
  '`comingSoon` until the church has set a stream, and `offAir` between streams afterwards.',
);

@ObjectType()
abstract class StreamFacts {
  @Field(() => ID, { description: 'Identifies the stream, and its chat.' })
  id!: string;

  @Field(() => String, { nullable: true, description: 'Who preaches.' })
  speaker!: string | null;

  @Field(() => SpokenLanguageEnum, { description: 'What it is heard in.' })
  spokenLanguage!: SpokenLanguage;

  @Field(() => DateTime, { description: 'When it goes, or went, live.' })
  startsAt!: Date;
}

@ObjectType('LiveStream', { description: 'A service that is live or coming.' })
export class LiveStreamType extends StreamFacts {
  @TranslatedField('Its title.')
  title!: Translation;
}

@ObjectType('Live', { description: 'Whether the church is streaming.' })
export class LiveType {
  @Field(() => LivePhaseEnum, { description: 'What /watch shows.' })
  phase!: Live['phase'];

  @Field(() => LiveStreamType, { nullable: true, description: 'The one that is live, or else the next.' })
  stream!: LiveStreamType | null;
}

@ObjectType('AdminLiveStream', { description: 'A stream, as editors see it.' })
export class AdminLiveStreamType extends StreamFacts {
  @Field(() => Int, { description: 'Grows with each change. Pass it to `liveStreamUpdate`.' })
  version!: number;

  @Field(() => TranslationType, { description: 'Its title.' })
  title!: Translation;

  @Field(() => String, { description: "The link to its page at the video's host." })
  videoUrl!: string;

  @Field(() => ID, { nullable: true, description: 'The sermon that it was turned into.' })
  sermonId!: string | null;
}

@InputType({ description: "A moment on the church's wall clock." })
class StreamStartInput {
  @Field(() => Day, { nullable: true, description: 'The day.' })
  day?: string | null;

  @Field(() => String, { nullable: true, description: 'Such as `11:00` or `7 PM`.' })
  time?: string | null;
}

@InputType({
  description: "A stream's details. A new one needs a link, title and spoken language. Omitted means unchanged.",
})
export class LiveStreamInput {
  @Field(() => String, { nullable: true, description: 'A YouTube, Vimeo or Facebook link, or their embed code.' })
  videoUrl?: string | null;

  @Field(() => TranslationInput, { nullable: true, description: 'Its title.' })
  title?: TranslationInput | null;

  @Field(() => String, { nullable: true, description: 'Who preaches.' })
  speaker?: string | null;

  @Field(() => SpokenLanguageEnum, { nullable: true, description: 'What it is heard in.' })
  spokenLanguage?: SpokenLanguage | null;

  @Field(() => StreamStartInput, {
    nullable: true,
    description: 'When it goes live by itself. Null, or none for a new one, is now.',
  })
  start?: StreamStartInput | null;
}
