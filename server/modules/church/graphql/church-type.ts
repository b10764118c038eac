import { Field, ID, Int, ObjectType } from 'type-graphql';
import { TranslatedField } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';

@ObjectType('ServiceTime', { description: 'A service held every week.' })
export class ServiceTimeType {
  @Field(() => ID, { description: 'Identifies the service.' })
  id!: string;

  @TranslatedField('What it is called.')
  name!: Translation;

  @Field(() => Int, { description: '0 for Sunday to 6 for Saturday.' })
  weekday!: number;

  @Field(() => String, { description: "24-hour `HH:MM` on the church's wall clock." })
  time!: string;

  @Field(() => Boolean, { description: 'Whether this is the main worship service.' })
  isMain!: boolean;
}

@ObjectType('Church', { description: 'The details shown all over the site.' })
export class ChurchType {
  @Field(() => Int, { description: 'Grows with each change. Pass it to `churchUpdate`.' })
  version!: number;

  @Field(() => String, { description: "The church's name." })
  name!: string;

  @Field(() => String, { description: 'Number and street.' })
  street!: string;

  @Field(() => String, { description: 'City.' })
  city!: string;

  @Field(() => String, { description: 'State.' })
  region!: string;

  @Field(() => String, { description: 'ZIP code.' })
  postalCode!: string;

  @Field(() => String, { nullable: true, description: 'What maps should look for, when not the address.' })
  mapPlace!: string | null;

  @Field(() => String, { description: 'In E.164 form.' })
  phone!: string;

  @Field(() => String, { nullable: true, description: "The office's email address." })
  email!: string | null;

  @Field(() => String, { description: 'The IANA zone of every wall-clock time.' })
  timeZone!: string;

  @Field(() => String, { nullable: true, description: 'The Facebook page.' })
  facebookUrl!: string | null;

  @Field(() => String, { nullable: true, description: 'The YouTube channel.' })
  youtubeUrl!: string | null;
}
