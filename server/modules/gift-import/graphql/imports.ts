import { Arg, Args, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import type { FileUpload } from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { ImportProblemType, ProblemRangeInput, problemsInRange } from '#platform/files/spreadsheet/graphql.ts';
import { LIMITS } from '#platform/files/spreadsheet/sheet.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { FileArg } from '#platform/graphql/file-arg.ts';
import { undoGifts } from '../actions/undo-gifts.ts';
import { giftImporter } from '../importer.ts';
import { describePlan, GiftImportInput, GiftImportType, GiftPreviewType } from './types.ts';

@ObjectType({ description: 'The outcome of uploading, starting or undoing an import.' })
class GiftImportPayload extends Payload {
  @Field(() => GiftImportType, { nullable: true, description: 'The import as it now stands.' })
  giftImport?: GiftImportType;
}

const ImportConnection = connectionOf('GiftImport', GiftImportType);

@Resolver(() => GiftPreviewType)
export class GiftImportResolver {
  @Scoped('admin:giving')
  @Query(() => ImportConnection, { description: 'Every import of gifts, newest first.' })
  giftImports(@Ctx() ctx: Context, @Args(() => PageArgs) page: PageArgs): Promise<Page<GiftImportType>> {
    return giftImporter.list(ctx, page);
  }

  @Scoped('admin:giving')
  @Query(() => GiftImportType, { nullable: true, description: 'One import. Ask again to follow its progress.' })
  giftImport(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<GiftImportType | null> {
    return giftImporter.find(ctx, id);
  }

  @Scoped('admin:giving')
  @Costs(COSTS.report)
  @Query(() => GiftPreviewType, { description: 'What `giftImportStart` would do with a draft. It changes nothing.' })
  async giftImportPreview(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => GiftImportInput, { nullable: true }) input?: GiftImportInput | null,
  ): Promise<GiftPreviewType> {
    return describePlan(await giftImporter.preview(ctx, id, input ?? {}));
  }

  @FieldResolver(() => [ImportProblemType], { description: 'In the order of their rows; the first 100 by default.' })
  problems(
    @Ctx() { language }: Context,
    @Root() { allProblems }: GiftPreviewType,
    @Arg('range', () => ProblemRangeInput, { nullable: true }) range?: ProblemRangeInput | null,
  ): ImportProblemType[] {
    return problemsInRange(allProblems, range, language);
  }

  @Scoped('admin:giving')
  @Mutation(() => GiftImportPayload, {
    description: `Reads a CSV, TSV or .xlsx file of up to ${LIMITS.megabytes} MB and keeps it for a day as a draft.`,
  })
  async giftImportUpload(
    @Ctx() ctx: Context,
    @FileArg(giftImporter.file) file: FileUpload,
  ): Promise<GiftImportPayload> {
    return { giftImport: await giftImporter.upload(ctx, file) };
  }

  @Scoped('admin:giving')
  @Mutation(() => GiftImportPayload, { description: 'Imports a draft in the background, all or nothing.' })
  async giftImportStart(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => GiftImportInput, { nullable: true }) input?: GiftImportInput | null,
  ): Promise<GiftImportPayload> {
    return { giftImport: await giftImporter.start(ctx, id, input ?? {}) };
  }

  @Scoped('admin:giving')
  @Mutation(() => Payload, { description: 'Deletes a draft and its file.' })
  giftImportDiscard(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return giftImporter.discard(ctx, id);
  }

  @Scoped('admin:giving')
  @Mutation(() => GiftImportPayload, {
    description:
      'Reverses all that an import recorded, and removes the donors whom it added if they have nothing else.',
  })
  async giftImportUndo(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<GiftImportPayload> {
    return { giftImport: await giftImporter.undo(ctx, id, undoGifts) };
  }
}
