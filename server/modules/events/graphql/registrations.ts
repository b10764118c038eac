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
import { activeSignups } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { ExportPayload, FileFormatEnum } from '#platform/files/spreadsheet/graphql.ts';
import type { FileFormat } from '#platform/files/spreadsheet/write-file.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf } from '#platform/graphql/connection.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { Cents } from '#platform/graphql/scalars.ts';
import { TranslationInput } from '#platform/graphql/translated.ts';
import { isId } from '#platform/input.ts';
import { exportRegistrations } from '../actions/export-roster.ts';
import { messageAttendees } from '../actions/message-attendees.ts';
import * as office from '../actions/office-rsvps.ts';
import { Registration } from '../entities/registration.ts';
import { loadDate } from '../queries/dates.ts';
import { listRegistrations, loadRepeatedPeople } from '../queries/registrations.ts';
import { RegistrationInput, RegistrationListArgs, RsvpChangeInput } from './rsvp-inputs.ts';
import { RegistrationType } from './rsvp-types.ts';

@ObjectType({ description: 'The outcome of adding or changing a registration.' })
class EventRegistrationPayload extends Payload {
  @Field(() => RegistrationType, { nullable: true, description: 'The registration as it now stands.' })
  registration?: RegistrationType;
}

@ObjectType({ description: 'The outcome of writing to those who signed up.' })
class EventMessagePayload extends Payload {
  @Field(() => Int, { nullable: true, description: 'How many RSVPs it was sent to.' })
  reached?: number;

  @Field(() => [String], { nullable: true, description: 'The names of those who have no address to send it to.' })
  unreachable?: string[];
}

const RegistrationConnection = connectionOf('EventRegistration', RegistrationType);

@Resolver(() => RegistrationType)
export class RegistrationResolver {
  @Scoped('admin:events')
  @Query(() => RegistrationConnection, { description: "A date's registrations by name, or its waitlist in order." })
  eventRegistrations(
    @Ctx() ctx: Context,
    @Args(() => RegistrationListArgs) args: RegistrationListArgs,
  ): Promise<Page<RegistrationType>> {
    return listRegistrations(ctx, args);
  }

  @Scoped('admin:events')
  @Rows(300)
  @Query(() => [RegistrationType], {
    description: 'All of one date at once, to print: seated by name, then the waitlist.',
  })
  async eventRoster(@Ctx() ctx: Context, @Arg('dateId', () => ID) dateId: string): Promise<RegistrationType[]> {
    return (await loadDate(ctx, dateId)) ? activeSignups<Registration>(ctx, dateId) : [];
  }

  @Scoped('admin:events')
  @Query(() => RegistrationType, { nullable: true, description: 'One registration, such as the one in a QR code.' })
  eventRegistration(@Ctx() { db }: Context, @Arg('id', () => ID) id: string): Promise<RegistrationType | null> | null {
    return isId(id) ? db.findOneBy(Registration, { id }) : null;
  }

  @FieldResolver(() => Boolean, { description: 'Whether the same person seems to have another for this date.' })
  async isRepeated(@Ctx() ctx: Context, @Root() { dateId, personId, status }: Registration): Promise<boolean> {
    return status !== 'cancelled' && (await loadRepeatedPeople(ctx, dateId)).includes(personId ?? '');
  }

  @Scoped('admin:events')
  @Mutation(() => EventRegistrationPayload, { description: 'Signs someone up, even after the deadline.' })
  async eventRegistrationAdd(
    @Ctx() ctx: Context,
    @Arg('dateId', () => ID) dateId: string,
    @Arg('input', () => RegistrationInput) input: RegistrationInput,
  ): Promise<EventRegistrationPayload> {
    return { registration: await office.addRegistration(ctx, dateId, input) };
  }

  @Scoped('admin:events')
  @Mutation(() => EventRegistrationPayload, { description: 'Changes the party or the answers.' })
  async eventRegistrationUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => RsvpChangeInput) input: RsvpChangeInput,
    @Arg('mayOverfill', () => Boolean, { defaultValue: false }) mayOverfill: boolean,
  ): Promise<EventRegistrationPayload> {
    return { registration: await office.changeRegistration(ctx, id, input, mayOverfill) };
  }

  @Scoped('admin:events')
  @Mutation(() => EventRegistrationPayload, { description: 'Cancels it, tells its holder and refunds a card.' })
  async eventRegistrationCancel(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<EventRegistrationPayload> {
    return { registration: await office.cancelRegistration(ctx, id) };
  }

  @Scoped('admin:events')
  @Mutation(() => EventRegistrationPayload, { description: 'Seats a waiting or unpaid party, even over capacity.' })
  async eventRegistrationConfirm(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<EventRegistrationPayload> {
    return { registration: await office.giveSeat(ctx, id) };
  }

  @Scoped('admin:events')
  @Mutation(() => EventRegistrationPayload, { description: 'Marks a party as here, or takes that back.' })
  async eventRegistrationCheckIn(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('isHere', () => Boolean, { defaultValue: true }) isHere: boolean,
  ): Promise<EventRegistrationPayload> {
    return { registration: await office.checkIn(ctx, id, isHere) };
  }

  @Scoped('admin:events')
  @Mutation(() => EventRegistrationPayload, {
    description: 'Records that the balance was settled in person, or that nothing was paid so.',
  })
  async eventRegistrationSettle(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('isSettled', () => Boolean, { defaultValue: true }) isSettled: boolean,
    @Arg('cents', () => Cents, {
      nullable: true,
      description: 'What was taken, or if negative handed back. Anything but the balance is refused.',
    })
    cents?: number | null,
  ): Promise<EventRegistrationPayload> {
    return { registration: await office.settleAtDoor(ctx, id, isSettled, cents) };
  }

  @Scoped('admin:events')
  @Mutation(() => EventRegistrationPayload, { description: 'Sends what was overpaid online back to the card.' })
  async eventRegistrationRefund(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<EventRegistrationPayload> {
    return { registration: await office.refundRegistration(ctx, id) };
  }

  @Scoped('admin:events')
  @Mutation(() => ExportPayload, { description: "A date's registrations as a spreadsheet." })
  async eventRegistrationsExport(
    @Ctx() ctx: Context,
    @Arg('dateId', () => ID) dateId: string,
    @Arg('format', () => FileFormatEnum) format: FileFormat,
  ): Promise<ExportPayload> {
    return { file: await exportRegistrations(ctx, dateId, format) };
  }

  @Scoped('admin:events')
  @Mutation(() => EventMessagePayload, { description: 'Writes to those signed up for a date, each in their language.' })
  eventRegistrationsMessage(
    @Ctx() ctx: Context,
    @Arg('dateId', () => ID) dateId: string,
    @Arg('text', () => TranslationInput) text: TranslationInput,
    @Arg('withWaitlist', () => Boolean, { defaultValue: false }) withWaitlist: boolean,
  ): Promise<EventMessagePayload> {
    return messageAttendees(ctx, dateId, text, withWaitlist);
  }
}
