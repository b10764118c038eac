import { Arg, Args, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import type { FileUpload } from '#modules/media';
import { PersonConnection, PersonStatusEnum, PersonType, type PersonStatus } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import {
  ExportPayload,
  FileFormatEnum,
  ImportProblemType,
  ProblemRangeInput,
  problemsInRange,
} from '#platform/files/spreadsheet/graphql.ts';
import { previewOf } from '#platform/files/spreadsheet/import-types.ts';
import { LIMITS } from '#platform/files/spreadsheet/sheet.ts';
import type { FileFormat } from '#platform/files/spreadsheet/write-file.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { FileArg } from '#platform/graphql/file-arg.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { exportPeople } from '../actions/export-people.ts';
import { undoImport } from '../actions/undo-import.ts';
import type { ImportChoices, PeopleImport } from '../entities/people-import.ts';
import { peopleImporter } from '../importer.ts';
import { listKeptPeople } from '../queries/people.ts';
import { PeopleImportInput, PeopleImportType, PreviewType } from './types.ts';

const SHOWN_PEOPLE = 10;

async function describeImport(ctx: Context, id: string, choices: ImportChoices): Promise<PreviewType> {
  const plan = await peopleImporter.preview(ctx, id, choices);
  const { counts, defaults, steps } = plan;
  return {
    ...previewOf(plan),
    counts,
    language: defaults.language,
    people: steps.slice(0, SHOWN_PEOPLE).map(({ entry, outcome, household }) => ({ ...entry, outcome, household })),
  };
}

@ObjectType({ description: 'The outcome of uploading, starting or undoing an import.' })
class PeopleImportPayload extends Payload {
  @Field(() => PeopleImportType, { nullable: true, description: 'The import as it now stands.' })
  peopleImport?: PeopleImportType;
}

const ImportConnection = connectionOf('PeopleImport', PeopleImportType);

@Resolver(() => PeopleImportType)
export class PeopleTransferResolver {
  @Scoped('admin:people')
  @Query(() => ImportConnection, { description: 'Every import of people, newest first.' })
  peopleImports(@Ctx() ctx: Context, @Args(() => PageArgs) page: PageArgs): Promise<Page<PeopleImportType>> {
    return peopleImporter.list(ctx, page);
  }

  @Scoped('admin:people')
  @Query(() => PeopleImportType, { nullable: true, description: 'One import. Ask again to follow its progress.' })
  peopleImport(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<PeopleImportType | null> {
    return peopleImporter.find(ctx, id);
  }

  @FieldResolver(() => PersonConnection, { description: 'Those whom an undo kept, or could not wholly restore.' })
  keptPeople(
    @Ctx() ctx: Context,
    @Root() run: PeopleImport,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<PersonType>> {
    return listKeptPeople(ctx, run, page);
  }

  @Scoped('admin:people')
  @Mutation(() => PeopleImportPayload, {
    description: `Reads a CSV, TSV or .xlsx file of up to ${LIMITS.megabytes} MB and keeps it for a day as a draft.`,
  })
  async peopleImportUpload(
    @Ctx() ctx: Context,
    @FileArg(peopleImporter.file) file: FileUpload,
  ): Promise<PeopleImportPayload> {
    return { peopleImport: await peopleImporter.upload(ctx, file) };
  }

  @Scoped('admin:people')
  @Mutation(() => PeopleImportPayload, { description: 'Imports a draft in the background, all or nothing.' })
  async peopleImportStart(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => PeopleImportInput, { nullable: true }) input?: PeopleImportInput | null,
  ): Promise<PeopleImportPayload> {
    return { peopleImport: await peopleImporter.start(ctx, id, { ...input, authorScopes: ctx.actor.scopes }) };
  }

  @Scoped('admin:people')
  @Mutation(() => Payload, { description: 'Deletes a draft and its file.' })
  peopleImportDiscard(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return peopleImporter.discard(ctx, id);
  }

  @Scoped('admin:people')
  @Mutation(() => PeopleImportPayload, {
    description: 'Removes whom an import added and restores what it changed, except after later edits or records.',
  })
  async peopleImportUndo(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<PeopleImportPayload> {
    return { peopleImport: await undoImport(ctx, id) };
  }

  @Scoped('admin:people')
  @Mutation(() => ExportPayload, { description: 'Makes a spreadsheet of people, without notes, and logs that.' })
  async peopleExport(
    @Ctx() ctx: Context,
    @Arg('format', () => FileFormatEnum) format: FileFormat,
    @Arg('status', () => PersonStatusEnum, { nullable: true, description: 'Only these people.' })
    status?: PersonStatus | null,
  ): Promise<ExportPayload> {
    return { file: await exportPeople(ctx, format, status) };
  }
}

@Resolver(() => PreviewType)
export class PeopleImportPreviewResolver {
  @Scoped('admin:people')
  @Costs(COSTS.report)
  @Query(() => PreviewType, { description: 'What `peopleImportStart` would do with a draft. It changes nothing.' })
  peopleImportPreview(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => PeopleImportInput, { nullable: true }) input?: PeopleImportInput | null,
  ): Promise<PreviewType> {
    return describeImport(ctx, id, input ?? {});
  }

  @FieldResolver(() => [ImportProblemType], { description: 'In the order of their rows; the first 100 by default.' })
  problems(
    @Ctx() { language }: Context,
    @Root() { allProblems }: PreviewType,
    @Arg('range', () => ProblemRangeInput, { nullable: true }) range?: ProblemRangeInput | null,
  ): ImportProblemType[] {
    return problemsInRange(allProblems, range, language);
  }
}
