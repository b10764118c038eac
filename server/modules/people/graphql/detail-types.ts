import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { enumOf } from '#platform/graphql/enum.ts';
import { Day } from '#platform/graphql/scalars.ts';
import {
  CONTACT_KINDS,
  GENDERS,
  MARITAL_STATUSES,
  MILESTONE_KINDS,
  type ContactKind,
  type Milestone,
  type OtherContact,
} from '../entities/person.ts';

export const GenderEnum = enumOf('Gender', GENDERS, 'As the church’s record has it.');
export const MaritalStatusEnum = enumOf('MaritalStatus', MARITAL_STATUSES, 'As the church’s record has it.');
export const ContactKindEnum = enumOf('ContactKind', CONTACT_KINDS, 'Where a phone or email address reaches someone.');
const ContactChannelEnum = enumOf('ContactChannel', ['email', 'phone'], 'An email address or a phone number.');
export const MilestoneKindEnum = enumOf('MilestoneKind', MILESTONE_KINDS, 'What a church enters in its register.');

@ObjectType('OtherContact', { description: 'One more phone or email address of a person.' })
@InputType('OtherContactInput', { description: 'One more phone or email address of a person.' })
export class OtherContactType implements OtherContact {
  @Field(() => ContactChannelEnum, { description: 'Which of the two `address` is.' })
  channel!: OtherContact['channel'];

  @Field(() => String, { description: 'Given in any usual spelling, and stored in lower case or E.164 form.' })
  address!: string;

  @Field(() => ContactKindEnum, { nullable: true, description: 'Null if unknown.' })
  kind!: ContactKind | null;
}

@ObjectType('Milestone', { description: 'A baptism, dedication, membership, wedding or funeral.' })
@InputType('MilestoneInput', { description: 'A baptism, dedication, membership, wedding or funeral.' })
export class MilestoneType implements Milestone {
  @Field(() => MilestoneKindEnum, { description: 'Which it was.' })
  kind!: Milestone['kind'];

  @Field(() => Day, { nullable: true, description: 'Null if unknown. It may be a day to come.' })
  date!: string | null;

  @Field(() => String, { nullable: true, description: 'Who led it, as a certificate names them.' })
  officiant!: string | null;

  @Field(() => String, { nullable: true, description: 'Where it was, if not at this church.' })
  place!: string | null;
}

@InputType({ description: 'A person’s value for one of the church’s own fields.' })
export class CustomValueInput {
  @Field(() => ID, { description: 'One of `customFields`.' })
  fieldId!: string;

  @Field(() => String, {
    nullable: true,
    description: 'Text, a number, `2027-03-28`, `true` or `false`, or a choice’s id or label. Blank clears.',
  })
  value?: string | null;
}
