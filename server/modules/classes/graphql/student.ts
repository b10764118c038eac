import { Arg, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { EventDateType, EventType, loadDatesOfEvent, type ChurchEvent } from '#modules/events';
import { ViewerType, type Account } from '#modules/identity';
import { DocumentType, loadDocument } from '#modules/media';
import { JoinsWaitlistArg, loadPlacesLeft, ownSignups, waitlistPlace } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { Public, SameForEveryGuest, SignedIn } from '#platform/graphql/access-directives.ts';
import { ContactInput } from '#platform/graphql/contact-input.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { formattedHtml } from '#platform/text/formatted-text.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { enrollGuest, enrollSelf, withdraw } from '../actions/enroll.ts';
import { Enrollment } from '../entities/enrollment.ts';
import type { Material } from '../entities/material.ts';
import { attendedIds, enrollmentByToken, termOf } from '../queries/enrollments.ts';
import { comingTerms, loadMaterials } from '../queries/terms.ts';
import { EnrollmentType, MaterialType, TermType } from './types.ts';

@Resolver(() => TermType)
export class TermResolver {
  @Public()
  @SameForEveryGuest()
  @Rows(10)
  @Query(() => [TermType], { description: 'The published terms that have a meeting to come, the soonest first.' })
  classTerms(@Ctx() ctx: Context): Promise<TermType[]> {
    return comingTerms(ctx);
  }

  @FieldResolver(() => EventType, { description: 'Its name, picture and page on the calendar.' })
  event(@Root() term: ChurchEvent): EventType {
    return term;
  }

  @FieldResolver(() => [EventDateType], { description: 'Earliest first, with those that are over or cancelled.' })
  meetings(@Ctx() ctx: Context, @Root() { id }: ChurchEvent): Promise<EventDateType[]> {
    return loadDatesOfEvent(ctx, id);
  }

  @FieldResolver(() => Int, { nullable: true, description: 'How many more can enroll; null when there is no limit.' })
  placesLeft(@Ctx() ctx: Context, @Root() term: ChurchEvent): Promise<number | null> {
    return loadPlacesLeft(ctx, term.id, term.capacity);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Enrolls the caller. Asking twice takes one place.' })
  classEnroll(
    @Ctx() ctx: Context,
    @Arg('termId', () => ID) termId: string,
    @JoinsWaitlistArg() waits: boolean,
  ): Promise<void> {
    return enrollSelf(ctx, termId, waits ? 'waitlist' : 'refuse');
  }

  @Public()
  @Mutation(() => Payload, { description: 'Enrolls someone without an account. Their link goes to the address given.' })
  classGuestEnroll(
    @Ctx() ctx: Context,
    @Arg('termId', () => ID) termId: string,
    @Arg('input', () => ContactInput) input: ContactInput,
    @JoinsWaitlistArg() waits: boolean,
  ): Promise<void> {
    return enrollGuest(ctx, termId, input, waits ? 'waitlist' : 'refuse');
  }
}

@Resolver(() => EnrollmentType)
export class EnrollmentResolver {
  @Public()
  @Query(() => EnrollmentType, {
    nullable: true,
    description: "The enrollment that a confirmation's link names, until it is withdrawn.",
  })
  classEnrollment(@Ctx() ctx: Context, @Arg('token', () => String) token: string): Promise<EnrollmentType | null> {
    return enrollmentByToken(ctx, token);
  }

  @FieldResolver(() => TermType, { description: 'What they are enrolled in.' })
  term(@Ctx() ctx: Context, @Root() enrollment: Enrollment): Promise<TermType> {
    return termOf(ctx, enrollment);
  }

  @FieldResolver(() => [MaterialType], { description: "The term's materials, the oldest first; none while they wait." })
  async materials(@Ctx() ctx: Context, @Root() { termId, status }: Enrollment): Promise<MaterialType[]> {
    return status === 'confirmed' ? loadMaterials(ctx, termId) : [];
  }

  @FieldResolver(() => Int, { nullable: true, description: 'From 1, while they wait for a place.' })
  waitlistPlace(@Ctx() ctx: Context, @Root() enrollment: Enrollment): Promise<number | null> {
    return waitlistPlace(ctx, enrollment);
  }

  @FieldResolver(() => [ID], { description: 'The meetings that they came to.' })
  attendedIds(@Ctx() ctx: Context, @Root() { id }: Enrollment): Promise<string[]> {
    return attendedIds(ctx, id);
  }

  @Public()
  @Mutation(() => Payload, { description: "Gives up one's own place, signed in or with the link's token." })
  classWithdraw(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('token', () => String, { nullable: true }) token?: string | null,
  ): Promise<void> {
    return withdraw(ctx, id, token);
  }
}

@Resolver(() => MaterialType)
export class MaterialFields {
  @FieldResolver(() => String, { description: 'What to read or do, as safe HTML; may be empty.' })
  html(@Ctx() { language }: Context, @Root() { notes }: Material): string {
    return formattedHtml(inLanguage(notes, language));
  }

  @FieldResolver(() => DocumentType, { nullable: true, description: 'Its file.' })
  document(@Ctx() ctx: Context, @Root() { documentId }: Material): Promise<DocumentType | null> | null {
    return documentId ? loadDocument(ctx, documentId) : null;
  }
}

@Resolver(() => ViewerType)
export class OwnEnrollmentsResolver {
  @Rows(5)
  @FieldResolver(() => [EnrollmentType], { description: 'Their terms of the class, the latest first.' })
  classEnrollments(@Ctx() ctx: Context, @Root() { id }: Account): Promise<EnrollmentType[]> {
    return ownSignups(ctx, Enrollment, id).orderBy('signup.turn', 'DESC').getMany();
  }
}
