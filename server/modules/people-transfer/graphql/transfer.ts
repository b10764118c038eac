import { Arg, Args, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { PeopleSelectionInput } from '#modules/lists';
import { PICTURE_FILE, storeUploadedImage, type FileUpload } from '#modules/media';
import { PersonConnection, PersonStatusEnum, PersonType, type PersonStatus } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { ExportPayload, FileFormatEnum } from '#platform/files/spreadsheet/graphql.ts';
import { LIMITS } from '#platform/files/spreadsheet/sheet.ts';
import type { FileFormat } from '#platform/files/spreadsheet/write-file.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { FileArg } from '#platform/graphql/file-arg.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { exportPeople } from '../actions/export-people.ts';
import { importPhoto } from '../actions/photos.ts';
import { undoImport } from '../actions/undo-import.ts';
import type { PeopleImport } from '../entities/people-import.ts';
import { peopleImporter } from '../importer.ts';
import { listKeptPeople } from '../queries/people.ts';
import { PeopleImportInput, PeopleImportType } from './types.ts';

@ObjectType({ description: 'The outcome of uploading, starting or undoing an import.' })
class PeopleImportPayload extends Payload {
  @Field(() => PeopleImportType, { nullable: true, description: 'The import as it now stands.' })
  peopleImport?: PeopleImportType;
}

@ObjectType({ description: 'The outcome of importing a photo.' })
class PeoplePhotoImportPayload extends Payload {
  @Field(() => PersonType, { nullable: true, description: 'Who has it now.' })
  person?: PersonType;

  @Field(() => ID, { nullable: true, description: 'The import that it is part of, for `peopleImportUndo`.' })
  importId?: string;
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
  @Mutation(() => ExportPayload, {
    description: 'Makes a spreadsheet of people, with the details that the caller may see and no notes, and logs that.',
  })
  async peopleExport(
    @Ctx() ctx: Context,
    @Arg('format', () => FileFormatEnum) format: FileFormat,
    @Arg('status', () => PersonStatusEnum, { nullable: true, description: 'Only these people.' })
    status?: PersonStatus | null,
    @Arg('selection', () => PeopleSelectionInput, { nullable: true }) selection?: PeopleSelectionInput | null,
  ): Promise<ExportPayload> {
    return { file: await exportPeople(ctx, format, { status, selection }) };
  }

  @Scoped('admin:people')
  @Mutation(() => PeoplePhotoImportPayload, {
    description: 'Gives a picture to the one person whose name, id or former id is the name of its file.',
  })
  peoplePhotoImport(
    @Ctx() ctx: Context,
    @FileArg(PICTURE_FILE) file: FileUpload,
    @Arg('overwrite', () => Boolean, { nullable: true, description: 'Replaces a photo that is already there.' })
    overwrite?: boolean | null,
    @Arg('importId', () => ID, { nullable: true, description: "An earlier picture's, to undo them together." })
    importId?: string | null,
  ): Promise<PeoplePhotoImportPayload> {
    return importPhoto(ctx, file.name, { overwrite, importId }, () => storeUploadedImage(ctx, file));
  }
}
