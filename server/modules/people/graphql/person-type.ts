import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf } from '#platform/graphql/connection.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { DateTime, Day } from '#platform/graphql/scalars.ts';
import { LanguageEnum } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';
import {
  PERSON_STATUSES,
  type ContactKind,
  type Gender,
  type MaritalStatus,
  type Milestone,
  type OtherContact,
  type PersonStatus,
} from '../entities/person.ts';
import { ContactKindEnum, GenderEnum, MaritalStatusEnum, MilestoneType, OtherContactType } from './detail-types.ts';

export const PersonStatusEnum = enumOf(
  'PersonStatus',
  PERSON_STATUSES,
  'Where someone stands with the church. Nothing is sent to the deceased.',
);

/** For staff only. Any scope that leads here shows who it is and how to reach them; the rest needs admin:people. */
@ObjectType('Person', { description: 'Someone whom the church knows, with or without an account.' })
export class PersonType {
  @Field(() => ID, { description: 'Identifies the person.' })
  id!: string;

  @Field(() => Int, { description: 'Grows with each change. Pass it to `personUpdate`.' })
  version!: number;

  @Field(() => String, { description: 'Given names; empty when unknown.' })
  firstName!: string;

  @Field(() => String, { description: 'Family names; empty when unknown.' })
  lastName!: string;

  @Field(() => String, { nullable: true, description: 'Such as "Jr.".' })
  suffix!: string | null;

  @Field(() => Boolean, { description: 'A company or foundation that gives. Its whole name is `lastName`.' })
  isOrganization!: boolean;

  @Field(() => String, { nullable: true, description: 'What friends call them.' })
  nickname!: string | null;

  @Field(() => String, { nullable: true, description: 'In lower case. A family may share it.' })
  email!: string | null;

  @Field(() => String, { nullable: true, description: 'In E.164 form. A family may share it.' })
  phone!: string | null;

  @Field(() => PersonStatusEnum, { description: 'Where they stand with the church.' })
  status!: PersonStatus;

  @Field(() => LanguageEnum, { description: 'The language of their emails and texts.' })
  language!: Language;

  @Field(() => Boolean, { description: 'Whether they accept news by email.' })
  wantsEmail!: boolean;

  @Field(() => Boolean, { description: 'Whether they agreed to news by text.' })
  wantsTexts!: boolean;

  @Scoped('admin:people')
  @Field(() => String, { nullable: true, description: '`1948-03-01`, or `--03-01` when the year is unknown.' })
  birthDate!: string | null;

  @Scoped('admin:people')
  @Field(() => [String], { description: 'Labels such as "Choir".' })
  tags!: string[];

  @Scoped('admin:people')
  @Field(() => ContactKindEnum, { nullable: true, description: 'What kind of number `phone` is. Null if unknown.' })
  phoneKind!: ContactKind | null;

  @Scoped('admin:people')
  @Rows(2)
  @Field(() => [OtherContactType], { description: 'Besides `email` and `phone`. The site never writes to these.' })
  otherContacts!: OtherContact[];

  @Scoped('admin:people')
  @Field(() => GenderEnum, { nullable: true, description: 'Null if unknown.' })
  gender!: Gender | null;

  @Scoped('admin:people')
  @Field(() => MaritalStatusEnum, { nullable: true, description: 'Null if unknown.' })
  maritalStatus!: MaritalStatus | null;

  @Scoped('admin:people')
  @Field(() => String, { nullable: true, description: 'Of their wedding, written as `birthDate` is.' })
  anniversary!: string | null;

  @Scoped('admin:people')
  @Field(() => Day, { nullable: true, description: 'Only the deceased have one.' })
  diedOn!: string | null;

  @Scoped('admin:people')
  @Rows(2)
  @Field(() => [MilestoneType], { description: 'In the order in which they were entered.' })
  milestones!: Milestone[];

  @Scoped('admin:people')
  @Field(() => [String], { description: 'Their ids in the systems that the church used before.' })
  formerIds!: string[];

  @Scoped('admin:people', 'admin:medical')
  @Field(() => String, { nullable: true, description: 'Plain text.' })
  allergies!: string | null;

  @Scoped('admin:people', 'admin:medical')
  @Field(() => String, { nullable: true, description: 'Plain text.' })
  medicalNotes!: string | null;

  @Scoped('admin:people', 'admin:screening')
  @Field(() => Day, { nullable: true, description: 'When a background check last cleared them.' })
  backgroundCheckedOn!: string | null;

  @Scoped('admin:people', 'admin:screening')
  @Field(() => Day, { nullable: true, description: 'The last day on which that check counts.' })
  backgroundCheckExpiresOn!: string | null;

  @Field(() => DateTime, { description: 'When the record was made.' })
  createdAt!: Date;
}

export const PersonConnection = connectionOf('Person', PersonType);
