import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import {
  ContactKindEnum,
  CustomValueInput,
  GenderEnum,
  type CustomField,
  type OtherContact,
  type Person,
} from '#modules/people';
import { Rows } from '#platform/graphql/cost.ts';
import { FOR_PERSON } from './relatives.ts';

const BIRTH_DATE = { nullable: true, description: '`1948-03-01`, or `--03-01` without a year.' };
const GRADE = { nullable: true, description: 'From -1 (preschool) and 0 (kindergarten) to 12. It rises each August.' };
export const VERSION = { nullable: true, description: 'Refuses the change if this is no longer current.' };

@ObjectType('OtherPhone', { description: 'One more phone, for staff to call. Nothing is sent to it.' })
@InputType('OtherPhoneInput', { description: 'One more phone, for staff to call. Nothing is sent to it.' })
export class OtherPhoneType {
  @Field(() => String, { description: 'Given in any usual spelling, and returned in E.164 form.' })
  number!: string;

  @Field(() => ContactKindEnum, { nullable: true, description: 'Null if unknown.' })
  kind?: OtherContact['kind'];
}

@ObjectType('OwnFieldChoice', { description: 'One answer of a field of type `choice`.' })
class ChoiceType {
  @Field(() => ID, { description: 'The value that chooses it.' })
  id!: string;

  @Field(() => String, { description: 'In the request’s language.' })
  label!: string;
}

@ObjectType('OwnField', { description: 'One of the church’s own fields that a person fills in themselves.' })
export class OwnFieldType {
  @Field(() => ID, { description: 'For `customValues`.' })
  id!: string;

  @Field(() => String, { description: 'In the request’s language.' })
  name!: string;

  @Field(() => String, { description: '`text`, `number`, `date`, `yesNo` or `choice`.' })
  type!: CustomField['type'];

  @Rows(5)
  @Field(() => [ChoiceType], { description: 'Empty unless the type is `choice`.' })
  choices!: ChoiceType[];

  @Field(() => String, { nullable: true, description: 'As `customValues` takes it.' })
  value!: string | null;

  @Field(() => String, { nullable: true, description: 'The value in words.' })
  text!: string | null;
}

@ObjectType('OwnDetails', { description: 'The part of the church’s record that its person may see and correct.' })
export class DetailsType {
  @Field(() => Int, { description: 'Pass it to `detailsCorrect`.' })
  version!: number;

  @Field(() => String, { description: 'Given names.' })
  firstName!: string;

  @Field(() => String, { description: 'Family names.' })
  lastName!: string;

  @Field(() => String, { nullable: true, description: 'What people call them.' })
  nickname!: string | null;

  @Field(() => String, BIRTH_DATE)
  birthDate!: string | null;

  @Field(() => String, { nullable: true, description: 'The main one. It signs in, so it changes only by proof.' })
  phone!: string | null;
}

@ObjectType('OwnHome', { description: 'Where a person lives, and with whom.' })
export class HomeType {
  @Field(() => Int, { description: 'Pass it to `addressCorrect`. It is 0 for someone who is in no household.' })
  version!: number;

  @Field(() => String, { nullable: true, description: 'Number, street and unit.' })
  street?: string | null;

  @Field(() => String, { nullable: true, description: 'The town or city.' })
  city?: string | null;

  @Field(() => String, { nullable: true, description: 'The state.' })
  region?: string | null;

  @Field(() => String, { nullable: true, description: 'The ZIP code.' })
  postalCode?: string | null;

  @Rows(5)
  @Field(() => [String], { description: 'The names of the others whose address it is.' })
  housemates!: string[];

  @Field(() => Boolean, { description: 'Whether another adult would stay, so that `movesAlone` is allowed.' })
  canMoveAlone!: boolean;
}

@ObjectType('OwnChild', { description: 'A child in the viewer’s household.' })
export class ChildType {
  @Field(() => ID, { description: 'For `childCorrect`.' })
  id!: string;

  @Field(() => Int, { description: 'Pass it to `childCorrect`.' })
  version!: number;

  @Field(() => String, { description: 'Given names.' })
  firstName!: string;

  @Field(() => String, { description: 'Family names.' })
  lastName!: string;

  @Field(() => String, BIRTH_DATE)
  birthDate!: string | null;

  @Field(() => GenderEnum, { nullable: true, description: 'Null if not given.' })
  gender!: Person['gender'];

  @Field(() => Int, GRADE)
  grade!: number | null;

  @Field(() => String, { nullable: true, description: 'Null too unless `showsAllergies`.' })
  allergies!: string | null;

  @Field(() => Boolean, { description: 'False while a link or move made by the office waits for a pastor.' })
  showsAllergies!: boolean;
}

@InputType('OwnDetailsInput', { description: 'A correction. Omitted means unchanged, and null clears.' })
export class DetailsInput {
  @Field(() => String, { nullable: true, description: 'Given names.' })
  firstName?: string | null;

  @Field(() => String, { nullable: true, description: 'Family names.' })
  lastName?: string | null;

  @Field(() => String, { nullable: true, description: 'What people call them.' })
  nickname?: string | null;

  @Field(() => String, BIRTH_DATE)
  birthDate?: string | null;

  @Field(() => [OtherPhoneType], { nullable: true, description: 'Up to 10. They replace all but the main phone.' })
  otherPhones?: OtherPhoneType[] | null;

  @Field(() => [CustomValueInput], { nullable: true, description: 'Only the fields that are named change.' })
  customValues?: CustomValueInput[] | null;
}

@InputType('OwnAddressInput', { description: 'A whole postal address.' })
export class AddressInput {
  @Field(() => String, { description: 'Number, street and unit.' })
  street!: string;

  @Field(() => String, { description: 'The town or city.' })
  city!: string;

  @Field(() => String, { nullable: true, description: 'The state.' })
  region?: string | null;

  @Field(() => String, { nullable: true, description: 'The ZIP code.' })
  postalCode?: string | null;
}

@InputType('OwnChildInput', { description: 'A child. A new one needs both names; otherwise omitted means unchanged.' })
export class ChildInput {
  @Field(() => String, { nullable: true, description: 'Given names.' })
  firstName?: string | null;

  @Field(() => String, { nullable: true, description: 'Family names.' })
  lastName?: string | null;

  @Field(() => String, BIRTH_DATE)
  birthDate?: string | null;

  @Field(() => GenderEnum, { nullable: true, description: 'Null leaves it unsaid.' })
  gender?: Person['gender'];

  @Field(() => Int, GRADE)
  grade?: number | null;

  @Field(() => String, { nullable: true, description: 'Staff need admin:medical to read them.' })
  allergies?: string | null;
}

@ArgsType()
export class TargetArgs {
  @Field(() => ID, FOR_PERSON)
  forPersonId?: string | null;

  @Field(() => Int, VERSION)
  version?: number | null;
}
