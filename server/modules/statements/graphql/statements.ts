import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Int,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { ViewerType } from '#modules/identity';
import { personName, type Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { loadFonts } from '#platform/files/pdf/fonts.ts';
import { ExportedFileType } from '#platform/files/spreadsheet/graphql.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf } from '#platform/graphql/connection.ts';
import { Costs, COSTS, Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { choosePartner, joinCouples } from '../actions/choose-joint.ts';
import { emailAll, emailOne, printAll } from '../actions/send-statements.ts';
import type { StatementRun } from '../entities/statement-run.ts';
import { ownStatementFile, ownStatements, previewStatement } from '../queries/files.ts';
import { latestRuns } from '../queries/issues.ts';
import { loadAdults, pageOfEntries, yearOverview, type YearOverview } from '../queries/overview.ts';
import type { RosterEntry } from '../queries/roster.ts';
import { printFilePath } from '../routes.ts';
import {
  OwnStatementType,
  StatementListArgs,
  StatementPersonType,
  StatementRunType,
  StatementType,
  StatementYearType,
} from './types.ts';

const StatementConnection = connectionOf('Statement', StatementType);

const YearArg = (): ReturnType<typeof Arg> => Arg('year', () => Int);

const named = (person: Person): StatementPersonType => ({ id: person.id, name: personName(person) });

@ObjectType({ description: 'The outcome of starting to email or print statements.' })
class StatementRunPayload extends Payload {
  @Field(() => StatementRunType, { nullable: true, description: 'Follow it in `statementRuns`.' })
  run?: StatementRunType;
}

@ObjectType({ description: 'The outcome of giving couples joint statements.' })
class StatementsJoinPayload extends Payload {
  @Field(() => Int, { nullable: true, description: 'How many couples were joined.' })
  count?: number;
}

@Resolver(() => StatementType)
export class StatementResolver {
  @Rows(2)
  @FieldResolver(() => [StatementPersonType], { description: 'One, two when it is joint, or none for a guest.' })
  people(@Root() { people }: RosterEntry): StatementPersonType[] {
    return people.map(named);
  }

  @Rows(2)
  @FieldResolver(() => [StatementPersonType], {
    description: 'The adults with whom the first of `people` could share it.',
  })
  async possiblePartners(
    @Ctx() ctx: Context,
    @Root() { people: [first] }: RosterEntry,
  ): Promise<StatementPersonType[]> {
    if (!first?.householdId) return [];
    const adults = await loadAdults(ctx, first.householdId);
    return adults.some(({ id }) => id === first.id) ? adults.filter(({ id }) => id !== first.id).map(named) : [];
  }

  @FieldResolver(() => [String], { description: 'Where it can be emailed.' })
  emails(@Root() { mailboxes }: RosterEntry): string[] {
    return [...new Set(mailboxes.map(({ to }) => to))];
  }

  @FieldResolver(() => Boolean, { description: 'An email came from a public form, so only `statementEmail` uses it.' })
  hasUnconfirmedEmail(@Root() { mailboxes }: RosterEntry): boolean {
    return mailboxes.some(({ isTrusted }) => !isTrusted);
  }

  @FieldResolver(() => Boolean, {
    description: 'False when the name or address has letters that print as question marks.',
  })
  async isPrintable(@Root() { name, address }: RosterEntry): Promise<boolean> {
    return (await loadFonts()).canDraw([name, ...address].join(' '));
  }

  @Scoped('admin:giving')
  @Costs(COSTS.report)
  @Query(() => ExportedFileType, { description: "One statement in its donor's language. It does not count as sent." })
  statementPreview(
    @Ctx() ctx: Context,
    @YearArg() year: number,
    @Arg('id', () => ID) id: string,
  ): Promise<ExportedFileType> {
    return previewStatement(ctx, year, id);
  }

  @Scoped('admin:giving')
  @Mutation(() => Payload, { description: 'Emails one statement, even if it was sent before.' })
  statementEmail(@Ctx() ctx: Context, @YearArg() year: number, @Arg('id', () => ID) id: string): Promise<void> {
    return emailOne(ctx, year, id);
  }

  @Scoped('admin:giving')
  @Mutation(() => Payload, {
    description: "From this year on, makes a person's statement joint, or single without a partner.",
  })
  statementPartnerSet(
    @Ctx() ctx: Context,
    @YearArg() year: number,
    @Arg('personId', () => ID) personId: string,
    @Arg('partnerId', () => ID, { nullable: true }) partnerId?: string | null,
  ): Promise<void> {
    return choosePartner(ctx, year, personId, partnerId ?? null);
  }
}

@Resolver(() => StatementYearType)
export class StatementYearResolver {
  @Scoped('admin:giving')
  @Costs(COSTS.statement * 10)
  @Query(() => StatementYearType, { description: "A year's statements: by default last year's, if it had gifts." })
  statementYear(
    @Ctx() ctx: Context,
    @Arg('year', () => Int, { nullable: true }) year?: number | null,
  ): Promise<StatementYearType> {
    return yearOverview(ctx, year);
  }

  @FieldResolver(() => StatementConnection, {
    description: 'Donors without a postal address first, then by family name.',
  })
  statements(
    @Root() { entries }: YearOverview,
    @Args(() => StatementListArgs) args: StatementListArgs,
  ): Page<StatementType> {
    return pageOfEntries(entries, args);
  }

  @Scoped('admin:giving')
  @Mutation(() => StatementsJoinPayload, {
    description: 'Makes statements joint in households of two adults with no choice yet.',
  })
  async statementsJoinCouples(@Ctx() ctx: Context, @YearArg() year: number): Promise<StatementsJoinPayload> {
    return { count: await joinCouples(ctx, year) };
  }
}

@Resolver(() => StatementRunType)
export class StatementRunResolver {
  @Scoped('admin:giving')
  @Query(() => [StatementRunType], { description: "A year's last five runs of the past week, newest first." })
  statementRuns(@Ctx() ctx: Context, @YearArg() year: number): Promise<StatementRunType[]> {
    return latestRuns(ctx, year);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'The finished print file. GET it with the same bearer token.',
  })
  filePath(@Root() { id, way, status }: StatementRun): string | null {
    return way === 'print' && status === 'done' ? printFilePath(id) : null;
  }

  @Scoped('admin:giving')
  @Mutation(() => StatementRunPayload, { description: 'Emails every statement that is unsent or needs reissue.' })
  async statementsEmail(@Ctx() ctx: Context, @YearArg() year: number): Promise<StatementRunPayload> {
    return { run: await emailAll(ctx, year) };
  }

  @Scoped('admin:giving')
  @Mutation(() => StatementRunPayload, { description: 'Puts statements in one PDF, and counts them as sent.' })
  async statementsPrint(
    @Ctx() ctx: Context,
    @YearArg() year: number,
    @Arg('isOnlyDue', () => Boolean, { defaultValue: false, description: 'Leaves out those that are `issued`.' })
    isOnlyDue: boolean,
    @Arg('id', () => ID, { nullable: true, description: 'Only this statement.' }) id?: string | null,
  ): Promise<StatementRunPayload> {
    return { run: await printAll(ctx, year, { isOnlyDue, id }) };
  }
}

@Resolver(() => ViewerType)
export class OwnStatementResolver {
  @FieldResolver(() => [OwnStatementType], {
    nullable: true,
    description:
      'Newest first. Null until the office links their record, and while the treasurer has to confirm it or their partner.',
  })
  statements(@Ctx() ctx: Context): Promise<OwnStatementType[] | null> {
    return ownStatements(ctx);
  }

  @Costs(COSTS.report)
  @FieldResolver(() => ExportedFileType, {
    nullable: true,
    description: "Their statement for a year, in the request's language.",
  })
  statementPdf(@Ctx() ctx: Context, @YearArg() year: number): Promise<ExportedFileType | null> {
    return ownStatementFile(ctx, year);
  }
}
