import { Field, ID, Int, ObjectType } from 'type-graphql';
import { EditableContent } from '#platform/graphql/publishing.ts';
import { Day } from '#platform/graphql/scalars.ts';
import { TranslatedField, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';

@ObjectType('VolunteerOpportunity', { description: 'A way to serve, with dated shifts.' })
export class OpportunityType {
  @Field(() => ID, { description: 'Identifies it.' })
  id!: string;

  @TranslatedField('Its name.')
  title!: Translation;

  @TranslatedField('What volunteers do; may be empty.')
  description!: Translation;

  @TranslatedField('Where they go; may be empty.')
  location!: Translation;
}

@ObjectType('AdminVolunteerOpportunity', { description: 'A way to serve, as staff see it.' })
export class AdminOpportunityType extends EditableContent {
  @Field(() => TranslationType, { description: 'Its name.' })
  title!: Translation;

  @Field(() => TranslationType, { description: 'What volunteers do.' })
  description!: Translation;

  @Field(() => TranslationType, { description: 'Where they go.' })
  location!: Translation;

  @Field(() => Boolean, { description: 'Whether it came with the site as a sample.' })
  isSample!: boolean;
}

@ObjectType('VolunteerShift', { description: 'One date and time to serve.' })
export class ShiftType {
  @Field(() => ID, { description: 'Identifies the shift.' })
  id!: string;

  @Field(() => Int, { description: 'Rises with each change. Send it back with an edit.' })
  version!: number;

  @Field(() => Day, { description: 'Its day.' })
  day!: string;

  @Field(() => String, { description: "As HH:MM on the church's wall clock." })
  startTime!: string;

  @Field(() => String, { description: 'As HH:MM on the same day.' })
  endTime!: string;

  @Field(() => Int, { description: 'How many volunteers it takes.' })
  places!: number;
}

@ObjectType('Volunteer', { description: 'Someone on a roster.' })
export class VolunteerType {
  @Field(() => ID, { description: 'Identifies their place on the shift.' })
  id!: string;

  @Field(() => String, { description: 'Their name when they signed up.' })
  name!: string;

  @Field(() => String, { nullable: true, description: 'The email that they signed up with.' })
  email!: string | null;

  @Field(() => String, { nullable: true, description: 'The phone that they signed up with.' })
  phone!: string | null;
}

@ObjectType('VolunteerCoordinator', { description: 'The member who keeps a roster.' })
export class CoordinatorType {
  @Field(() => String, { nullable: true, description: 'Given and family names.' })
  fullName!: string | null;

  @Field(() => String, { description: 'The email or phone that they sign in with.' })
  address!: string;
}
