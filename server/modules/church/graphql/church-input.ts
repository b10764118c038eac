import { Field, ID, InputType, Int } from 'type-graphql';
import { TranslationInput } from '#platform/graphql/translated.ts';

@InputType({ description: 'One weekly service.' })
class ServiceTimeInput {
  @Field(() => ID, { nullable: true, description: 'The service to change; omitted for a new one.' })
  id?: string | null;

  @Field(() => TranslationInput, { description: 'What it is called.' })
  name!: TranslationInput;

  @Field(() => Int, { description: '0 for Sunday to 6 for Saturday.' })
  weekday!: number;

  @Field(() => String, { description: 'Such as `11:00` or `7 PM`.' })
  time!: string;

  @Field(() => Boolean, { defaultValue: false, description: 'True for exactly one service.' })
  isMain!: boolean;
}

@InputType({ description: "Changes to the church's details. Omitted means unchanged; null clears." })
export class ChurchInput {
  @Field(() => String, { nullable: true, description: "The church's name." })
  name?: string | null;

  @Field(() => String, { nullable: true, description: 'Number and street.' })
  street?: string | null;

  @Field(() => String, { nullable: true, description: 'City.' })
  city?: string | null;

  @Field(() => String, { nullable: true, description: 'State.' })
  region?: string | null;

  @Field(() => String, { nullable: true, description: 'ZIP code.' })
  postalCode?: string | null;

  @Field(() => String, { nullable: true, description: 'An address, place name or coordinates for maps to look for.' })
  mapPlace?: string | null;

  @Field(() => String, { nullable: true, description: 'In any usual spelling.' })
  phone?: string | null;

  @Field(() => String, { nullable: true, description: "The office's email address." })
  email?: string | null;

  @Field(() => String, { nullable: true, description: 'An IANA name such as `America/Los_Angeles`.' })
  timeZone?: string | null;

  @Field(() => String, { nullable: true, description: 'The Facebook page.' })
  facebookUrl?: string | null;

  @Field(() => String, { nullable: true, description: 'The YouTube channel.' })
  youtubeUrl?: string | null;

  @Field(() => [ServiceTimeInput], { nullable: true, description: 'The whole week; a service left out is removed.' })
  serviceTimes?: ServiceTimeInput[] | null;
}
