import { ArgsType, Field, ID, InputType, Int } from 'type-graphql';
import { SearchArgs } from '#platform/graphql/connection.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Day } from '#platform/graphql/scalars.ts';
import { LanguageEnum } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';
import type { ContactKind, Gender, MaritalStatus, PersonStatus } from '../entities/person.ts';
import { PERSON_ORDERS } from '../queries/people.ts';
import {
  ContactKindEnum,
  CustomValueInput,
  GenderEnum,
  MaritalStatusEnum,
  MilestoneType,
  OtherContactType,
} from './detail-types.ts';
import { PersonStatusEnum } from './person-type.ts';

const PersonSortEnum = enumOf(
  'PersonSort',
  Object.keys(PERSON_ORDERS),
  'An order for people. `birthday` runs from January.',
);

@ArgsType()
export class PersonListArgs extends SearchArgs {
  @Field(() => PersonStatusEnum, { nullable: true, description: 'Only people of this status.' })
  status?: PersonStatus | null;

  @Field(() => String, { nullable: true, description: 'Only people with this tag, as `personTags` spells it.' })
  tag?: string | null;

  @Field(() => Boolean, {
    defaultValue: false,
    description: 'Only the living whose birthday is today or in the next six days. Sorted by it, the nearest is first.',
  })
  hasBirthdayThisWeek!: boolean;

  @Field(() => Day, {
    nullable: true,
    description: 'Only visitors who were added on this day or later, and not by an import.',
  })
  newVisitorsSince?: string | null;

  @Field(() => PersonSortEnum, { defaultValue: 'lastName', description: 'The order of the list.' })
  sort!: keyof typeof PERSON_ORDERS;
}

@InputType({ description: 'A person’s details. Omitted means unchanged; null clears. A name or an address is needed.' })
export class PersonInput {
  @Field(() => String, { nullable: true, description: 'Given names.' })
  firstName?: string | null;

  @Field(() => String, { nullable: true, description: 'Family names.' })
  lastName?: string | null;

  @Field(() => String, { nullable: true, description: 'What friends call them.' })
  nickname?: string | null;

  @Field(() => String, { nullable: true, description: 'In any case.' })
  email?: string | null;

  @Field(() => String, { nullable: true, description: 'In any usual spelling. Changing it ends consent to texts.' })
  phone?: string | null;

  @Field(() => PersonStatusEnum, { nullable: true, description: 'At first `visitor`.' })
  status?: PersonStatus | null;

  @Field(() => LanguageEnum, { nullable: true, description: 'At first the language of the request.' })
  language?: Language | null;

  @Field(() => String, { nullable: true, description: '`1948-03-01`, or `--03-01` when the year is unknown.' })
  birthDate?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'At first false. A birthday with its year overrules it.' })
  isChild?: boolean | null;

  @Field(() => ID, { nullable: true, description: 'A household that its last member leaves is deleted.' })
  householdId?: string | null;

  @Field(() => String, { nullable: true, description: 'Such as "Jr." or "III".' })
  suffix?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'At first false. Give its whole name as `lastName`.' })
  isOrganization?: boolean | null;

  @Field(() => ContactKindEnum, { nullable: true, description: 'What kind of number `phone` is.' })
  phoneKind?: ContactKind | null;

  @Field(() => [OtherContactType], { nullable: true, description: 'Replaces all but `email` and `phone`. Up to 30.' })
  otherContacts?: OtherContactType[] | null;

  @Field(() => GenderEnum, { nullable: true, description: 'Null if unknown.' })
  gender?: Gender | null;

  @Field(() => MaritalStatusEnum, { nullable: true, description: 'Null if unknown.' })
  maritalStatus?: MaritalStatus | null;

  @Field(() => String, { nullable: true, description: 'Of their wedding, written as `birthDate` is.' })
  anniversary?: string | null;

  @Field(() => Int, {
    nullable: true,
    description: 'This school year’s: -1 is preschool, 0 kindergarten, and 12 the last.',
  })
  grade?: number | null;

  @Field(() => Day, { nullable: true, description: 'Makes the status `deceased`. Any other status clears it.' })
  diedOn?: string | null;

  @Field(() => [MilestoneType], {
    nullable: true,
    description:
      'Replaces all. A first funeral makes the status `deceased`, and a first wedding fills a blank anniversary.',
  })
  milestones?: MilestoneType[] | null;

  @Field(() => [CustomValueInput], { nullable: true, description: 'Changes only the fields that it names.' })
  customValues?: CustomValueInput[] | null;

  @Field(() => [String], {
    nullable: true,
    description: 'Replaces their ids in the systems that the church used before.',
  })
  formerIds?: string[] | null;

  @Field(() => String, { nullable: true, description: 'Needs admin:medical.' })
  allergies?: string | null;

  @Field(() => String, { nullable: true, description: 'Needs admin:medical.' })
  medicalNotes?: string | null;

  @Field(() => Day, { nullable: true, description: 'Needs admin:screening.' })
  backgroundCheckedOn?: string | null;

  @Field(() => Day, { nullable: true, description: 'Needs admin:screening.' })
  backgroundCheckExpiresOn?: string | null;

  @Field(() => [String], { nullable: true, description: 'Replaces all tags. One already in use keeps its spelling.' })
  tags?: string[] | null;
}

@InputType({ description: 'A household’s name and address. Omitted means unchanged; null clears.' })
export class HouseholdInput {
  @Field(() => String, { nullable: true, description: 'Such as "Familia Muñoz". A new household needs one.' })
  name?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'How letters and labels address them. Null follows the adults’ names.',
  })
  greeting?: string | null;

  @Field(() => String, { nullable: true, description: 'Number, street and unit.' })
  street?: string | null;

  @Field(() => String, { nullable: true, description: 'The city or town.' })
  city?: string | null;

  @Field(() => String, { nullable: true, description: 'The state.' })
  region?: string | null;

  @Field(() => String, { nullable: true, description: 'The ZIP code.' })
  postalCode?: string | null;
}

@InputType('PersonNoteInput', { description: 'A note about a person. Omitted means unchanged.' })
export class NoteInput {
  @Field(() => String, { nullable: true, description: 'Plain text of up to 10,000 characters.' })
  body?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'True needs admin:pastoral, and hides it from everyone without.',
  })
  isPastoral?: boolean | null;
}

@ArgsType()
export class MergePairArgs {
  @Field(() => ID, { description: 'The record that goes.' })
  fromId!: string;

  @Field(() => ID, { description: 'The record that stays, and whose details win.' })
  intoId!: string;
}

@ArgsType()
export class MergeArgs extends MergePairArgs {
  @Field(() => Int, { nullable: true, description: 'Refuses the merge if this is no longer current.' })
  fromVersion?: number | null;

  @Field(() => Int, { nullable: true, description: 'Refuses the merge if this is no longer current.' })
  intoVersion?: number | null;
}
