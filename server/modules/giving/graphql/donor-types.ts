import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Rows } from '#platform/graphql/cost.ts';
import { Cents } from '#platform/graphql/scalars.ts';
import { LanguageEnum } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';

@ObjectType('Donor', { description: 'The little of a person that the treasurer needs.' })
export class DonorType {
  @Field(() => ID, { description: "The person's id." })
  id!: string;

  @Field(() => String, { nullable: true, description: 'Where a statement can be emailed.' })
  email!: string | null;
}

@ObjectType('GivingYear', { description: 'What was given in one calendar year.' })
export class GivingYearType {
  @Field(() => Int, { description: 'The year.' })
  year!: number;

  @Field(() => Cents, { description: 'Net of reversals.' })
  cents!: number;
}

@ObjectType('PersonGiving', { description: 'What one person has given, net of reversals.' })
export class PersonGivingType {
  @Field(() => Cents, { description: 'In all.' })
  cents!: number;

  @Field(() => Cents, { description: 'In this calendar year.' })
  thisYearCents!: number;

  @Field(() => Cents, { description: 'In the one before.' })
  lastYearCents!: number;

  @Rows(10)
  @Field(() => [GivingYearType], { description: 'The years in which they gave, latest first.' })
  years!: GivingYearType[];
}

@InputType({ description: 'A mailing address.' })
export class DonorAddressInput {
  @Field(() => String, { nullable: true, description: 'With any apartment.' })
  street?: string | null;

  @Field(() => String, { nullable: true, description: 'The city.' })
  city?: string | null;

  @Field(() => String, { nullable: true, description: 'The state.' })
  region?: string | null;

  @Field(() => String, { nullable: true, description: 'The ZIP code.' })
  postalCode?: string | null;
}

@InputType({ description: 'Someone who gave and is not in the directory yet.' })
export class DonorInput extends DonorAddressInput {
  @Field(() => String, { description: "Given names, or a business's name." })
  firstName!: string;

  @Field(() => String, { nullable: true, description: 'Family names.' })
  lastName?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'True for a business or foundation, whose name stays as written.',
  })
  isOrganization?: boolean | null;

  @Field(() => String, { nullable: true, description: 'For their statement.' })
  email?: string | null;

  @Field(() => LanguageEnum, { nullable: true, description: "Of their statement. Omitted, the request's." })
  language?: Language | null;
}
