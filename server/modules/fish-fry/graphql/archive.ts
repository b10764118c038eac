import { Arg, Args, ArgsType, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { EventInput, ScheduleInput } from '#modules/events';
import { PICTURE_FILE, type FileUpload } from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { ExportPayload, FileFormatEnum } from '#platform/files/spreadsheet/graphql.ts';
import type { FileFormat } from '#platform/files/spreadsheet/write-file.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { FileArg } from '#platform/graphql/file-arg.ts';
import { Cents } from '#platform/graphql/scalars.ts';
import {
  addPhoto,
  copyFishFry,
  createFishFry,
  deletePhoto,
  recordPastFishFry,
  setPaperTotals,
} from '../actions/archive.ts';
import { exportArchive, exportOrders } from '../actions/export.ts';
import { saveMenu } from '../actions/menu.ts';
import { addOrder, cancelAsStaff, markOrder, refundCard } from '../actions/office-orders.ts';
import { fishFryDate, listFishFries, PERIODS, type Period } from '../queries/archive.ts';
import { MenuInput, PaperTotalsInput, PastFishFryInput } from './archive-inputs.ts';
import { AdminFishFryType } from './archive-types.ts';
import { OrderPayload } from './counter.ts';
import { OfficeOrderInput, OrderMarksInput } from './order-inputs.ts';

const PeriodEnum = enumOf(
  'FishFryPeriod',
  PERIODS,
  'Those that have not ended, soonest first, or those that have, latest first.',
);
const FishFryConnection = connectionOf('AdminFishFry', AdminFishFryType);

@ArgsType()
class ListArgs extends PageArgs {
  @Field(() => PeriodEnum, { defaultValue: 'past', description: 'Which ones.' })
  period!: Period;
}

@ObjectType({ description: 'The outcome of adding or changing a fish fry.' })
class FishFryPayload extends Payload {
  @Field(() => AdminFishFryType, { nullable: true, description: 'The fish fry, or the first date of a new one.' })
  fishFry?: AdminFishFryType;
}

@Resolver()
export class ArchiveResolver {
  @Scoped('admin:events')
  @Query(() => FishFryConnection, { description: 'Each date of each fish fry, drafts included.' })
  adminFishFries(@Ctx() ctx: Context, @Args(() => ListArgs) args: ListArgs): Promise<Page<AdminFishFryType>> {
    return listFishFries(ctx, args.period, args);
  }

  @Scoped('admin:events')
  @Query(() => AdminFishFryType, {
    nullable: true,
    description: "One fish fry, by its date's id. An event's id gives its next date.",
  })
  adminFishFry(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<AdminFishFryType | null> {
    return fishFryDate(ctx, id);
  }

  @Scoped('admin:events')
  @Mutation(() => FishFryPayload, {
    description: 'Adds an event with an empty menu. The event mutations change, publish and cancel it.',
  })
  async fishFryCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => EventInput) input: EventInput,
    @Arg('schedule', () => ScheduleInput) schedule: ScheduleInput,
  ): Promise<FishFryPayload> {
    return { fishFry: await createFishFry(ctx, input, schedule) };
  }

  @Scoped('admin:events')
  @Mutation(() => FishFryPayload, { description: 'Starts the next as a draft, with the same words, picture and menu.' })
  async fishFryCopy(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('schedule', () => ScheduleInput) schedule: ScheduleInput,
  ): Promise<FishFryPayload> {
    return { fishFry: await copyFishFry(ctx, id, schedule) };
  }

  @Scoped('admin:events')
  @Mutation(() => FishFryPayload, { description: 'Enters a fish fry from before the site as totals.' })
  async fishFryPastAdd(
    @Ctx() ctx: Context,
    @Arg('input', () => PastFishFryInput) input: PastFishFryInput,
  ): Promise<FishFryPayload> {
    return { fishFry: await recordPastFishFry(ctx, input) };
  }

  @Scoped('admin:events')
  @Mutation(() => FishFryPayload, { description: 'Replaces the totals of what a fish fry sold outside the site.' })
  async fishFryPaperTotalsSet(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => PaperTotalsInput) input: PaperTotalsInput,
  ): Promise<FishFryPayload> {
    return { fishFry: await setPaperTotals(ctx, id, input) };
  }

  @Scoped('admin:events')
  @Mutation(() => Payload, {
    description: "Changes the menu of this date's event. Orders already taken stay as they are.",
  })
  fishFryMenuSave(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => MenuInput) input: MenuInput,
    @VersionArg() version?: number | null,
  ): Promise<void> {
    return saveMenu(ctx, id, input, version);
  }

  @Scoped('admin:events')
  @Mutation(() => Payload, { description: "Adds a picture of up to 30 MB to a fish fry's archive." })
  fishFryPhotoAdd(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @FileArg(PICTURE_FILE) file: FileUpload,
  ): Promise<void> {
    return addPhoto(ctx, id, file);
  }

  @Scoped('admin:events')
  @Mutation(() => Payload, { description: 'Removes a photo from the archive for good.' })
  fishFryPhotoRemove(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deletePhoto(ctx, id);
  }

  @Scoped('admin:events')
  @Mutation(() => ExportPayload, {
    description: "One fish fry's orders, or without an id the figures of every past one.",
  })
  async fishFryExport(
    @Ctx() ctx: Context,
    @Arg('format', () => FileFormatEnum) format: FileFormat,
    @Arg('id', () => ID, { nullable: true }) id?: string | null,
  ): Promise<ExportPayload> {
    return { file: await (id ? exportOrders(ctx, id, format) : exportArchive(ctx, format)) };
  }

  @Scoped('admin:events')
  @Mutation(() => OrderPayload, {
    description: 'Takes a cash order for someone who phoned, even once orders have closed.',
  })
  async fishFryOrderAdd(
    @Ctx() ctx: Context,
    @Arg('dateId', () => ID) dateId: string,
    @Arg('input', () => OfficeOrderInput) input: OfficeOrderInput,
  ): Promise<OrderPayload> {
    return { order: await addOrder(ctx, dateId, input) };
  }

  @Scoped('admin:events')
  @Mutation(() => OrderPayload, {
    description: 'Records that cash was taken or returned, or that an order was picked up.',
  })
  async fishFryOrderMark(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => OrderMarksInput) input: OrderMarksInput,
  ): Promise<OrderPayload> {
    return { order: await markOrder(ctx, id, input) };
  }

  @Scoped('admin:events')
  @Mutation(() => OrderPayload, { description: 'Cancels an order, tells the buyer, and refunds what was paid online.' })
  async fishFryOrderCancel(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<OrderPayload> {
    return { order: await cancelAsStaff(ctx, id) };
  }

  @Scoped('admin:events')
  @Mutation(() => OrderPayload, {
    description: 'Refunds some or all of an online payment, and leaves the order as it is.',
  })
  async fishFryOrderRefund(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('cents', () => Cents) cents: number,
  ): Promise<OrderPayload> {
    return { order: await refundCard(ctx, id, cents) };
  }
}
