import { Field, ID, Int, ObjectType } from 'type-graphql';
import { ChannelEnum } from '#modules/messaging';
import { enumOf } from '#platform/graphql/enum.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { TranslatedField } from '#platform/graphql/translated.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { CONSENT_SOURCES, type Consent, type ConsentSource } from '../entities/consent.ts';

const ConsentSourceEnum = enumOf('ConsentSource', CONSENT_SOURCES, 'Where a yes or no came from.');

@ObjectType('Household', { description: 'People who live together, and their address.' })
export class HouseholdType {
  @Field(() => ID, { description: 'Identifies the household.' })
  id!: string;

  @Field(() => Int, { description: 'Grows with each change. Pass it to `householdUpdate`.' })
  version!: number;

  @Field(() => String, { description: 'Such as "Familia Muñoz".' })
  name!: string;

  @Field(() => String, { nullable: true, description: 'How letters and labels address them, if staff chose it.' })
  greeting!: string | null;

  @Field(() => String, { nullable: true, description: 'Number, street and unit.' })
  street!: string | null;

  @Field(() => String, { nullable: true, description: 'The city or town.' })
  city!: string | null;

  @Field(() => String, { nullable: true, description: 'The state.' })
  region!: string | null;

  @Field(() => String, { nullable: true, description: 'The ZIP code.' })
  postalCode!: string | null;
}

@ObjectType('Consent', { description: 'One yes or no to news from the church.' })
export class ConsentType {
  @Field(() => ID, { description: 'Identifies the answer.' })
  id!: string;

  @Field(() => DateTime, { description: 'When it was given.' })
  createdAt!: Date;

  @Field(() => ChannelEnum, { description: 'What it was about.' })
  channel!: Consent['channel'];

  @Field(() => String, { nullable: true, description: 'The email address or phone at that time.' })
  address!: string | null;

  @Field(() => Boolean, { description: 'True for a yes.' })
  isGranted!: boolean;

  @Field(() => String, { nullable: true, description: 'Where an imported answer came from.' })
  note!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'The day, as YYYY-MM-DD, that its file gave for an imported answer.',
  })
  givenOn!: string | null;

  @Field(() => ConsentSourceEnum, { description: 'Where it came from.' })
  source!: ConsentSource;
}

@ObjectType('PersonNote', { description: 'What staff wrote about a person.' })
export class NoteType {
  @Field(() => ID, { description: 'Identifies the note.' })
  id!: string;

  @Field(() => Int, { description: 'Rises with each change. Send it back with an edit.' })
  version!: number;

  @Field(() => DateTime, { description: 'When it was written.' })
  createdAt!: Date;

  @Field(() => String, { description: 'Plain text.' })
  body!: string;

  @Field(() => Boolean, { description: 'Whether only holders of admin:pastoral see it.' })
  isPastoral!: boolean;

  @Field(() => String, { description: 'Who wrote it, as they were then called.' })
  authorName!: string;
}

@ObjectType('TimelineEntry', { description: 'Something that happened in a person’s life with the church.' })
export class TimelineEntryType {
  @Field(() => ID, { description: 'Identifies what happened.' })
  id!: string;

  @Field(() => DateTime, { description: 'When it happened.' })
  at!: Date;

  @TranslatedField('What happened.')
  title!: Bilingual;

  @Field(() => String, { nullable: true, description: 'More about it, as plain text.' })
  detail?: string | null;

  @Field(() => String, { nullable: true, description: 'Where it opens in the portal.' })
  adminPath?: string | null;
}
