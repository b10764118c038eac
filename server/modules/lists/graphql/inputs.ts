import { ArgsType, Field, ID, InputType } from 'type-graphql';
import { PersonListArgs, PersonStatusEnum, type PersonStatus } from '#modules/people';
import { enumOf } from '#platform/graphql/enum.ts';
import { Day } from '#platform/graphql/scalars.ts';
import { LanguageEnum } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';
import { MOST_CONDITIONS } from '../queries/read-rules.ts';
import type { PeopleSelection } from '../queries/selection.ts';
import { MATCHES, OPERATORS, type Operator, type Rules } from '../rules.ts';

export const OperatorEnum = enumOf('ListOperator', OPERATORS, 'How a condition compares.');
export const MatchEnum = enumOf('ListMatch', MATCHES, 'How a list’s conditions combine.');

@InputType({ description: 'When an activity counts.' })
class ListPeriodInput {
  @Field(() => OperatorEnum, { description: 'One of the criterion’s `periods`.' })
  operator!: Operator;

  @Field(() => [String], { nullable: true, description: 'As many as the operator takes.' })
  values?: string[] | null;
}

@InputType({ description: 'One question about a person. `listCriteria` says which can be asked.' })
class ListConditionInput {
  @Field(() => String, { description: 'A criterion’s `key`, such as `age`.' })
  criterion!: string;

  @Field(() => OperatorEnum, { description: 'One of the criterion’s `comparisons`.' })
  operator!: Operator;

  @Field(() => [String], { nullable: true, description: 'As many as the operator takes, such as `["60"]`.' })
  values?: string[] | null;

  @Field(() => Boolean, { nullable: true, description: 'Everyone else, including those whose value is unknown.' })
  isNegated?: boolean | null;

  @Field(() => [String], { nullable: true, description: 'For an activity: only at these of its options.' })
  among?: string[] | null;

  @Field(() => ListPeriodInput, { nullable: true, description: 'For an activity: only in this period.' })
  during?: ListPeriodInput | null;
}

@InputType({ description: 'Who is on a list.' })
class ListRulesInput {
  @Field(() => MatchEnum, { nullable: true, description: '`all`, unless given.' })
  match?: Rules['match'] | null;

  @Field(() => [ListConditionInput], { description: `Up to ${MOST_CONDITIONS}. None means everyone.` })
  conditions!: ListConditionInput[];
}

@InputType({ description: 'A saved list. Omitted means unchanged.' })
export class PeopleListInput {
  @Field(() => String, { nullable: true, description: 'Up to 100 characters.' })
  name?: string | null;

  @Field(() => ListRulesInput, { nullable: true, description: 'They replace all of its rules.' })
  rules?: ListRulesInput | null;
}

@InputType({ description: 'The search and filters of `people`, with the same meanings.' })
class PeopleFilterInput {
  @Field(() => String, { nullable: true, description: 'Words of a name, email address or phone.' })
  search?: string | null;

  @Field(() => PersonStatusEnum, { nullable: true, description: 'Only people of this status.' })
  status?: PersonStatus | null;

  @Field(() => String, { nullable: true, description: 'Only people with this tag.' })
  tag?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'Only birthdays today or in the next six days.' })
  hasBirthdayThisWeek?: boolean | null;

  @Field(() => Day, { nullable: true, description: 'Only visitors who were added on this day or later.' })
  newVisitorsSince?: string | null;
}

@InputType({ description: 'Some people. A person must pass each part that is given, so none means everyone.' })
export class PeopleSelectionInput implements PeopleSelection {
  @Field(() => ID, { nullable: true, description: 'Those on this saved list now.' })
  listId?: string | null;

  @Field(() => ListRulesInput, { nullable: true, description: 'Those who meet these rules.' })
  rules?: ListRulesInput | null;

  @Field(() => [ID], { nullable: true, description: 'Up to 1,000. An empty list is nobody.' })
  personIds?: string[] | null;

  @Field(() => PeopleFilterInput, { nullable: true, description: 'Those whom this search finds.' })
  filter?: PeopleFilterInput | null;
}

@InputType({ description: 'What to change for many people at once. Their other tags stay.' })
export class PeopleChangeInput {
  @Field(() => [String], { nullable: true, description: 'One already in use keeps its spelling.' })
  addTags?: string[] | null;

  @Field(() => [String], { nullable: true, description: 'Whatever their case or accents.' })
  removeTags?: string[] | null;

  @Field(() => LanguageEnum, { nullable: true, description: 'The language of their emails, texts and letters.' })
  language?: Language | null;
}

@ArgsType()
export class PeopleArgs extends PersonListArgs {
  @Field(() => PeopleSelectionInput, { nullable: true, description: 'Only those on a list, or who meet some rules.' })
  selection?: PeopleSelectionInput | null;
}
