import { ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import { SearchArgs } from '#platform/graphql/connection.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Cents, DateTime } from '#platform/graphql/scalars.ts';
import { LanguageEnum } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';
import { STATEMENT_WAYS, type StatementWay } from '../entities/statement-issue.ts';
import { RUN_STATUSES } from '../entities/statement-run.ts';
import { STATEMENT_VIEWS, type StatementView } from '../queries/overview.ts';
import { STATEMENT_STATUSES } from '../queries/roster.ts';

const WayEnum = enumOf('StatementWay', STATEMENT_WAYS, 'How a statement goes out.');
const RunStatusEnum = enumOf('StatementRunStatus', RUN_STATUSES, 'How far a run of statements has come.');
const ViewEnum = enumOf(
  'StatementView',
  Object.keys(STATEMENT_VIEWS),
  'A list of statements. `due` are all that are not `issued`.',
);
const StatusEnum = enumOf(
  'StatementStatus',
  STATEMENT_STATUSES,
  'Not yet sent; sent and still right; `changed` since it was sent, so it needs reissue; or emailed without arriving.',
);

const HoldEnum = enumOf(
  'StatementHold',
  ['email', 'postal', 'household', 'identity'],
  'A change by someone without admin:giving: to an email, to the postal address, to who shares a joint statement, or to whose record it is.',
);

@ArgsType()
export class StatementListArgs extends SearchArgs {
  @Field(() => ViewEnum, { defaultValue: 'all', description: 'Which statements.' })
  view!: StatementView;
}

@ObjectType('StatementPerson', { description: 'Someone who is, or could be, on a statement.' })
export class StatementPersonType {
  @Field(() => ID, { description: "The person's id." })
  id!: string;

  @Field(() => String, { description: 'Their name.' })
  name!: string;
}

@ObjectType('StatementIssue', { description: 'One time that a statement went out.' })
class StatementIssueType {
  @Field(() => DateTime, { description: 'When.' })
  createdAt!: Date;

  @Field(() => WayEnum, { description: 'How.' })
  way!: StatementWay;

  @Field(() => Boolean, { description: 'True while the mail server has yet to take its email.' })
  isWaiting!: boolean;

  @Field(() => Boolean, { description: 'True when its email did not go, and will not be tried again.' })
  hasFailed!: boolean;
}

@ObjectType('Statement', { description: "One donor's or one couple's giving statement for a year." })
export class StatementType {
  @Field(() => ID, { description: 'Identifies it within its year.' })
  id!: string;

  @Field(() => String, { description: 'Whom it is for.' })
  name!: string;

  @Field(() => LanguageEnum, { description: 'The language that it is printed in.' })
  language!: Language;

  @Field(() => [String], { description: 'The lines of the postal address; empty when there is none.' })
  address!: string[];

  @Field(() => [HoldEnum], { description: 'What waits in `recordChanges`. Nothing is sent by a way that is held.' })
  held!: string[];

  @Field(() => Boolean, { description: 'An email is not used, because someone who is not on it reads there too.' })
  hasSharedEmail!: boolean;

  @Field(() => Cents, { description: 'What they gave, net of reversals.' })
  cents!: number;

  @Field(() => Int, { description: 'How many gifts in kind it describes.' })
  items!: number;

  @Field(() => StatusEnum, { description: 'Whether the donor has it.' })
  status!: string;

  @Field(() => StatementIssueType, { nullable: true, description: 'The last time that it went out.' })
  lastIssue!: StatementIssueType | null;
}

@ObjectType('StatementYear', { description: "A year's giving statements." })
export class StatementYearType {
  @Field(() => Int, { description: 'The calendar year.' })
  year!: number;

  @Field(() => [Int], { description: 'The years to choose among, newest first.' })
  years!: number[];

  @Field(() => Boolean, { description: "Whether it has ended on the church's calendar." })
  isOver!: boolean;

  @Field(() => Int, { description: 'How many statements it has.' })
  count!: number;

  @Field(() => Int, { description: 'How many have yet to reach their donor as they now stand.' })
  dueCount!: number;

  @Field(() => Int, { description: 'How many need reissue after a correction.' })
  changedCount!: number;

  @Field(() => Int, { description: 'How many `statementsEmail` would send.' })
  toEmailCount!: number;

  @Field(() => Int, { description: 'How many have an address or a partner that waits for confirmation.' })
  heldCount!: number;

  @Field(() => Int, {
    description: 'How many `statementsPrint` would print, which leaves out those held from the post.',
  })
  toPrintCount!: number;

  @Field(() => Int, { description: 'How many of those it would print with `isOnlyDue`.' })
  dueToPrintCount!: number;

  @Field(() => Cents, { description: 'The total of all its statements.' })
  cents!: number;

  @Field(() => Cents, { description: 'What is on no statement because it has no donor, such as loose cash.' })
  anonymousCents!: number;
}

@ObjectType('StatementRun', { description: 'Many statements being emailed or printed.' })
export class StatementRunType {
  @Field(() => ID, { description: 'Identifies the run.' })
  id!: string;

  @Field(() => DateTime, { description: 'When it began.' })
  createdAt!: Date;

  @Field(() => WayEnum, { description: 'How they go out.' })
  way!: StatementWay;

  @Field(() => RunStatusEnum, { description: 'How far it has come.' })
  status!: string;

  @Field(() => Int, { description: 'How many statements it has.' })
  total!: number;

  @Field(() => Int, { description: 'How many are drawn, and for email also queued.' })
  done!: number;
}

@ObjectType('OwnStatement', { description: 'A year for which the viewer has a giving statement.' })
export class OwnStatementType {
  @Field(() => Int, { description: 'The calendar year.' })
  year!: number;

  @Field(() => Cents, { description: 'Its total.' })
  cents!: number;

  @Field(() => Boolean, { description: "Whether it includes their partner's gifts." })
  isJoint!: boolean;
}
