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
import { ImagePayload, ImageType, loadImage, storeUploadedImage, PICTURE_FILE, type FileUpload } from '#modules/media';
import { PreviewType, ReachEnum, type Reach } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { found } from '#platform/errors.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf } from '#platform/graphql/connection.ts';
import { COSTS, Costs, Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { PublishStatusField, VersionArg } from '#platform/graphql/publishing.ts';
import { FileArg } from '#platform/graphql/file-arg.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import { isId } from '#platform/input.ts';
import type { Translation } from '#platform/text/translation.ts';
import { cancelDates, cancelEvent, changeDates, previewDates, restoreDate } from '../actions/change-dates.ts';
import { copyEvent, createEvent, deleteEvent, updateEvent } from '../actions/events.ts';
import type { ChurchEvent, PaymentChoice } from '../entities/event.ts';
import { listAllDates, listAllEvents } from '../queries/admin-lists.ts';
import { dateToShow, loadDate } from '../queries/dates.ts';
import { loadEvent } from '../queries/events.ts';
import { loadQuestions } from '../questions.ts';
import { AdminDateListArgs, AdminEventListArgs } from './calendar-args.ts';
import { EventDateConnection } from './calendar.ts';
import { PaymentChoiceEnum } from './enums.ts';
import { DateChangeInput, EventInput, ScheduleInput } from './event-inputs.ts';
import { EventDateType, EventFacts } from './event-types.ts';

@ObjectType('AdminEventQuestion', { description: 'A question for RSVPs, as editors see it.' })
class AdminQuestionType {
  @Field(() => ID, { description: 'Identifies the question.' })
  id!: string;

  @Field(() => TranslationType, { description: 'The question.' })
  label!: Translation;

  @Field(() => TranslationType, { description: 'One on each line. With none, the answer is typed.' })
  choices!: Translation;

  @Field(() => Boolean, { description: 'Whether it must be answered.' })
  isRequired!: boolean;
}

@ObjectType('AdminEvent', { description: 'An event, as editors see it.' })
export class AdminEventType extends EventFacts {
  @Field(() => Int, { description: 'Grows with each change of its details. Pass it to `eventUpdate`.' })
  version!: number;

  @Field(() => TranslationType, { description: 'Its name.' })
  title!: Translation;

  @Field(() => TranslationType, { description: 'What to expect, in Markdown.' })
  description!: Translation;

  @Field(() => TranslationType, { description: 'Where it is. Blank means at the church.' })
  place!: Translation;

  @Field(() => Int, { nullable: true, description: 'How many days before a date its RSVPs close.' })
  closesDaysBefore!: number | null;

  @Field(() => PaymentChoiceEnum, { description: 'Where its price may be paid.' })
  paymentChoice!: PaymentChoice;

  @Field(() => DateTime, { nullable: true, description: 'When all its coming dates were cancelled.' })
  cancelledAt!: Date | null;

  @Field(() => DateTime, { nullable: true, description: 'When guests begin to see it; null for a draft.' })
  publishAt!: Date | null;

  @PublishStatusField()
  status?: never;
}

@ObjectType({ description: 'The outcome of adding or changing an event or its dates.' })
class EventPayload extends Payload {
  @Field(() => AdminEventType, { nullable: true, description: 'The event as it now stands.' })
  event?: AdminEventType;
}

const AdminEventConnection = connectionOf('AdminEvent', AdminEventType);

const ReasonArg = (): ReturnType<typeof Arg> =>
  Arg('reason', () => TranslationInput, {
    nullable: true,
    description: 'Shown to guests, and told to those affected.',
  });

@Resolver(() => AdminEventType)
export class AdminEventResolver {
  @Scoped('admin:events')
  @Query(() => AdminEventConnection, { description: 'Events with a date from today on, drafts too, soonest first.' })
  adminEvents(
    @Ctx() ctx: Context,
    @Args(() => AdminEventListArgs) args: AdminEventListArgs,
  ): Promise<Page<AdminEventType>> {
    return listAllEvents(ctx, args);
  }

  @Scoped('admin:events')
  @Query(() => AdminEventType, { nullable: true, description: 'One event, published or not.' })
  adminEvent(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<AdminEventType | null> | null {
    return isId(id) ? loadEvent(ctx, id) : null;
  }

  @Scoped('admin:events')
  @Query(() => EventDateConnection, { description: 'Dates from today on, of drafts too, soonest first.' })
  adminEventDates(
    @Ctx() ctx: Context,
    @Args(() => AdminDateListArgs) args: AdminDateListArgs,
  ): Promise<Page<EventDateType>> {
    return listAllDates(ctx, args);
  }

  @Scoped('admin:events')
  @Query(() => EventDateType, { nullable: true, description: 'One date, published or not.' })
  adminEventDate(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<EventDateType | null> | null {
    return isId(id) ? loadDate(ctx, id) : null;
  }

  @Scoped('admin:events')
  @Costs(COSTS.calculation)
  @Query(() => PreviewType, { description: 'What `eventDateChange` would do, and whom it would tell.' })
  eventDateChangePreview(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('reach', () => ReachEnum) reach: Reach,
    @Arg('input', () => DateChangeInput) input: DateChangeInput,
  ): Promise<PreviewType> {
    return previewDates(ctx, id, reach, input);
  }

  @FieldResolver(() => ImageType, { nullable: true, description: 'Its picture.' })
  image(@Ctx() ctx: Context, @Root() { imageId }: ChurchEvent): Promise<ImageType | null> | null {
    return imageId ? loadImage(ctx, imageId) : null;
  }

  @Rows(10)
  @FieldResolver(() => [AdminQuestionType], { description: 'What each RSVP is asked.' })
  questions(@Ctx() ctx: Context, @Root() { id }: ChurchEvent): Promise<AdminQuestionType[]> {
    return loadQuestions(ctx, id);
  }

  @FieldResolver(() => EventDateType, { description: 'Its next date, or else its last.' })
  async date(@Ctx() ctx: Context, @Root() { id }: ChurchEvent): Promise<EventDateType> {
    return found(await dateToShow(ctx, id));
  }

  @Scoped('admin:events')
  @Mutation(() => EventPayload, { description: 'Adds an event and its dates.' })
  async eventCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => EventInput) input: EventInput,
    @Arg('schedule', () => ScheduleInput) schedule: ScheduleInput,
  ): Promise<EventPayload> {
    return { event: await createEvent(ctx, input, schedule) };
  }

  @Scoped('admin:events')
  @Mutation(() => EventPayload, { description: 'Changes, publishes or withdraws an event. A new place is announced.' })
  async eventUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => EventInput) input: EventInput,
    @VersionArg() version?: number | null,
  ): Promise<EventPayload> {
    return { event: await updateEvent(ctx, id, input, version) };
  }

  @Scoped('admin:events')
  @Mutation(() => EventPayload, {
    description: 'Makes a draft like this event, on new dates and with no one signed up.',
  })
  async eventCopy(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('schedule', () => ScheduleInput) schedule: ScheduleInput,
  ): Promise<EventPayload> {
    return { event: await copyEvent(ctx, id, schedule) };
  }

  @Scoped('admin:events')
  @Mutation(() => EventPayload, { description: 'Cancels every coming date, tells those affected and refunds them.' })
  async eventCancel(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @ReasonArg() reason?: TranslationInput | null,
  ): Promise<EventPayload> {
    return { event: await cancelEvent(ctx, id, reason) };
  }

  @Scoped('admin:events')
  @Mutation(() => Payload, { description: 'Removes an event that no one has signed up for.' })
  eventDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deleteEvent(ctx, id);
  }

  @Scoped('admin:events')
  @Mutation(() => EventPayload, {
    description: 'Moves dates. Registrations move with them, and their holders are told.',
  })
  async eventDateChange(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('reach', () => ReachEnum) reach: Reach,
    @Arg('input', () => DateChangeInput) input: DateChangeInput,
    @VersionArg() version?: number | null,
  ): Promise<EventPayload> {
    return { event: await changeDates(ctx, id, reach, input, version) };
  }

  @Scoped('admin:events')
  @Mutation(() => EventPayload, { description: 'Cancels dates, tells those affected and refunds them.' })
  async eventDateCancel(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('reach', () => ReachEnum) reach: Reach,
    @ReasonArg() reason?: TranslationInput | null,
  ): Promise<EventPayload> {
    return { event: await cancelDates(ctx, id, reach, reason) };
  }

  @Scoped('admin:events')
  @Mutation(() => EventPayload, {
    description: 'Puts a cancelled date back and tells its people. Its RSVPs stay cancelled.',
  })
  async eventDateRestore(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<EventPayload> {
    return { event: await restoreDate(ctx, id) };
  }

  @Scoped('admin:events')
  @Mutation(() => ImagePayload, { description: 'Stores a picture of up to 30 MB. Use its id within a day.' })
  async eventImageUpload(@Ctx() ctx: Context, @FileArg(PICTURE_FILE) file: FileUpload): Promise<ImagePayload> {
    return { image: await storeUploadedImage(ctx, file) };
  }
}
