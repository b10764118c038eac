import { Arg, Ctx, Field, FieldResolver, ID, Int, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { ViewerType, type Account } from '#modules/identity';
import { JoinsWaitlistArg, loadPlacesLeft, waitlistPlace } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { Public, SameForEveryGuest, SignedIn } from '#platform/graphql/access-directives.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { removeVolunteer, signUp, withdraw } from '../actions/places.ts';
import type { Opportunity } from '../entities/opportunity.ts';
import type { Shift } from '../entities/shift.ts';
import { coordinatedBy, openOpportunities, opportunityOf, rosterOf } from '../queries/opportunities.ts';
import { loadComingShifts, loadOwnPlace, ownShifts } from '../queries/shifts.ts';
import { OpportunityType, ShiftType, VolunteerType } from './types.ts';

@ObjectType('VolunteerShiftPayload', { description: 'The outcome of signing up for a shift, or of changing one.' })
export class ShiftPayload extends Payload {
  @Field(() => ShiftType, { nullable: true, description: 'The shift as it now stands.' })
  shift?: ShiftType;
}

@Resolver(() => OpportunityType)
export class OpportunityResolver {
  @Public()
  @SameForEveryGuest()
  @Rows(20)
  @Query(() => [OpportunityType], { description: 'The ways to serve that have a shift to come, the soonest first.' })
  volunteerOpportunities(@Ctx() ctx: Context): Promise<OpportunityType[]> {
    return openOpportunities(ctx);
  }

  @Rows(20)
  @FieldResolver(() => [ShiftType], { description: 'Those that have not ended, the soonest first.' })
  shifts(@Ctx() ctx: Context, @Root() { id }: Opportunity): Promise<ShiftType[]> {
    return loadComingShifts(ctx, id);
  }
}

@Resolver(() => ShiftType)
export class ShiftResolver {
  @FieldResolver(() => String, { description: 'The name of its opportunity.' })
  async title(@Ctx() ctx: Context, @Root() shift: Shift): Promise<string> {
    return inLanguage((await opportunityOf(ctx, shift)).title, ctx.language);
  }

  @FieldResolver(() => Int, { description: 'How many more can sign up.' })
  async placesLeft(@Ctx() ctx: Context, @Root() { id, places }: Shift): Promise<number> {
    return (await loadPlacesLeft(ctx, id, places)) ?? 0;
  }

  @Rows(10)
  @FieldResolver(() => [VolunteerType], {
    nullable: true,
    description: 'The roster, for its coordinator and for `admin:events`. Null for everyone else.',
  })
  volunteers(@Ctx() ctx: Context, @Root() shift: Shift): Promise<VolunteerType[] | null> {
    return rosterOf(ctx, shift, 'confirmed');
  }

  @Rows(5)
  @FieldResolver(() => [VolunteerType], {
    nullable: true,
    description: 'Those who wait for a place, the next first. Null wherever `volunteers` is.',
  })
  waitlist(@Ctx() ctx: Context, @Root() shift: Shift): Promise<VolunteerType[] | null> {
    return rosterOf(ctx, shift, 'waitlisted');
  }

  @FieldResolver(() => Int, { nullable: true, description: "The caller's place on its waitlist, from 1." })
  async ownWaitlistPlace(@Ctx() ctx: Context, @Root() { id }: Shift): Promise<number | null> {
    const own = await loadOwnPlace(ctx, id);
    return own ? waitlistPlace(ctx, own) : null;
  }

  @SignedIn()
  @Mutation(() => ShiftPayload, { description: 'Takes a place on a shift. Asking twice takes one.' })
  async volunteerShiftSignUp(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @JoinsWaitlistArg() waits: boolean,
  ): Promise<ShiftPayload> {
    return { shift: await signUp(ctx, id, waits ? 'waitlist' : 'refuse') };
  }

  @SignedIn()
  @Mutation(() => Payload, { description: "Gives up the caller's place, or their turn on the waitlist." })
  volunteerShiftWithdraw(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return withdraw(ctx, id);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'For a coordinator: takes someone off their roster, and tells them.' })
  volunteerRelease(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return removeVolunteer(ctx, id);
  }
}

@Resolver(() => ViewerType)
export class OwnVolunteeringResolver {
  @FieldResolver(() => [ShiftType], { description: 'The coming shifts that they are on, the soonest first.' })
  volunteerShifts(
    @Ctx() ctx: Context,
    @Root() { id }: Account,
    @Arg('withWaitlist', () => Boolean, { defaultValue: false }) withWaitlist: boolean,
  ): Promise<ShiftType[]> {
    return ownShifts(ctx, id, withWaitlist);
  }

  @Rows(5)
  @FieldResolver(() => [OpportunityType], { description: 'The opportunities whose rosters they keep.' })
  coordinatedOpportunities(@Ctx() ctx: Context, @Root() { id }: Account): Promise<OpportunityType[]> {
    return coordinatedBy(ctx, id);
  }
}
