import { Arg, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { EventDateType, eventOf, EventType, loadDatesOfEvent, type ChurchEvent } from '#modules/events';
import { ViewerType, type Account } from '#modules/identity';
import { DocumentType, loadDocument } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { Public, SameForEveryGuest, SignedIn } from '#platform/graphql/access-directives.ts';
import { ContactInput } from '#platform/graphql/contact-input.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { formattedHtml } from '#platform/text/formatted-text.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { enrollGuest, enrollSelf, withdraw } from '../actions/enroll.ts';
import type { Enrollment } from '../entities/enrollment.ts';
import type { Material } from '../entities/material.ts';
import { enrollmentByToken, loadAttendedIds, ownEnrollments } from '../queries/enrollments.ts';
import { comingTerms, loadMaterials, placesLeft } from '../queries/terms.ts';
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
    return placesLeft(ctx, term);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Enrolls the caller. Asking twice takes one place.' })
  classEnroll(@Ctx() ctx: Context, @Arg('termId', () => ID) termId: string): Promise<void> {
    return enrollSelf(ctx, termId);
  }

  @Public()
  @Mutation(() => Payload, { description: 'Enrolls someone without an account. Their link goes to the address given.' })
  classGuestEnroll(
    @Ctx() ctx: Context,
    @Arg('termId', () => ID) termId: string,
    @Arg('input', () => ContactInput) input: ContactInput,
  ): Promise<void> {
    return enrollGuest(ctx, termId, input);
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
    return eventOf(ctx, enrollment);
  }

  @FieldResolver(() => [MaterialType], { description: "The term's materials, in the order that they were added." })
  materials(@Ctx() ctx: Context, @Root() { eventId }: Enrollment): Promise<MaterialType[]> {
    return loadMaterials(ctx, eventId);
  }

  @FieldResolver(() => [ID], { description: 'The meetings that they came to.' })
  attendedIds(@Ctx() ctx: Context, @Root() { id }: Enrollment): Promise<string[]> {
    return loadAttendedIds(ctx, id);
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
    return ownEnrollments(ctx, id).getMany();
  }
}
