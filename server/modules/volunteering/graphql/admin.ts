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
import { loadAccount } from '#modules/identity';
import { PreviewType, ReachEnum, type Reach } from '#modules/scheduling';
import { PhonedInInput } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs, SearchArgs } from '#platform/graphql/connection.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { isId } from '#platform/input.ts';
import { createOpportunity, deleteOpportunity, updateOpportunity } from '../actions/opportunities.ts';
import { addVolunteer, removeVolunteer } from '../actions/places.ts';
import { addShifts, cancelShift, previewShifts, updateShift } from '../actions/shifts.ts';
import type { Opportunity } from '../entities/opportunity.ts';
import { listOpportunities, loadOpportunity, pastShifts } from '../queries/opportunities.ts';
import { loadComingShifts } from '../queries/shifts.ts';
import { OpportunityInput, ShiftInput } from './inputs.ts';
import { ShiftPayload } from './member.ts';
import { AdminOpportunityType, CoordinatorType, ShiftType } from './types.ts';

@ObjectType('VolunteerOpportunityPayload', { description: 'The outcome of adding or changing a way to serve.' })
class OpportunityPayload extends Payload {
  @Field(() => AdminOpportunityType, { nullable: true, description: 'As it now stands.' })
  opportunity?: AdminOpportunityType;
}

@ObjectType('VolunteerShiftsPayload', { description: 'The outcome of adding shifts.' })
class ShiftsPayload extends Payload {
  @Field(() => [ShiftType], { nullable: true, description: 'The new shifts, in order.' })
  shifts?: ShiftType[];
}

const OpportunityConnection = connectionOf('AdminVolunteerOpportunity', AdminOpportunityType);
const ShiftConnection = connectionOf('VolunteerShift', ShiftType);

const ReachArg = (): ReturnType<typeof Arg> =>
  Arg('reach', () => ReachEnum, { defaultValue: 'one', description: 'Among the shifts that repeat with this one.' });

@Resolver(() => AdminOpportunityType)
export class AdminOpportunityResolver {
  @Scoped('admin:events')
  @Query(() => OpportunityConnection, { description: 'Every way to serve, drafts included, newest first.' })
  adminVolunteerOpportunities(
    @Ctx() ctx: Context,
    @Args(() => SearchArgs) args: SearchArgs,
  ): Promise<Page<AdminOpportunityType>> {
    return listOpportunities(ctx, args);
  }

  @Scoped('admin:events')
  @Query(() => AdminOpportunityType, { nullable: true, description: 'One way to serve, published or not.' })
  adminVolunteerOpportunity(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<AdminOpportunityType | null> | null {
    return isId(id) ? loadOpportunity(ctx, id) : null;
  }

  @FieldResolver(() => CoordinatorType, { nullable: true, description: 'Who keeps its roster.' })
  async coordinator(@Ctx() ctx: Context, @Root() { coordinatorId }: Opportunity): Promise<CoordinatorType | null> {
    const account = coordinatorId ? await loadAccount(ctx, coordinatorId) : null;
    return account && { fullName: account.fullName, address: account.email ?? account.phone ?? '' };
  }

  @FieldResolver(() => [ShiftType], { description: 'Those that have not ended, the soonest first.' })
  shifts(@Ctx() ctx: Context, @Root() { id }: Opportunity): Promise<ShiftType[]> {
    return loadComingShifts(ctx, id);
  }

  @FieldResolver(() => ShiftConnection, { description: 'Those that have ended, the latest first.' })
  pastShifts(
    @Ctx() ctx: Context,
    @Root() { id }: Opportunity,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<ShiftType>> {
    return pastShifts(ctx, id, page);
  }

  @Scoped('admin:events')
  @Mutation(() => OpportunityPayload, { description: 'Adds a way to serve. It is listed once it has a shift.' })
  async volunteerOpportunityCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => OpportunityInput) input: OpportunityInput,
  ): Promise<OpportunityPayload> {
    return { opportunity: await createOpportunity(ctx, input) };
  }

  @Scoped('admin:events')
  @Mutation(() => OpportunityPayload, { description: 'Changes a way to serve.' })
  async volunteerOpportunityUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => OpportunityInput) input: OpportunityInput,
    @VersionArg() version?: number | null,
  ): Promise<OpportunityPayload> {
    return { opportunity: await updateOpportunity(ctx, id, input, version) };
  }

  @Scoped('admin:events')
  @Mutation(() => Payload, { description: 'Removes it with all its shifts, and tells those on the coming ones.' })
  volunteerOpportunityDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deleteOpportunity(ctx, id);
  }

  @Scoped('admin:events')
  @Mutation(() => ShiftsPayload, { description: 'Adds a shift, or the same one each week.' })
  async volunteerShiftsAdd(
    @Ctx() ctx: Context,
    @Arg('opportunityId', () => ID) opportunityId: string,
    @Arg('input', () => ShiftInput) input: ShiftInput,
    @Arg('weeks', () => Int, { defaultValue: 1, description: 'How many weeks in a row, up to 26.' }) weeks: number,
  ): Promise<ShiftsPayload> {
    return { shifts: await addShifts(ctx, opportunityId, input, weeks) };
  }

  @Scoped('admin:events')
  @Mutation(() => ShiftPayload, {
    description: 'Changes a coming shift. Its volunteers are told of a new day or time.',
  })
  async volunteerShiftUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => ShiftInput) input: ShiftInput,
    @ReachArg() reach: Reach,
    @VersionArg() version?: number | null,
  ): Promise<ShiftPayload> {
    return { shift: await updateShift(ctx, id, input, reach, version) };
  }

  @Scoped('admin:events')
  @Costs(COSTS.calculation)
  @Query(() => PreviewType, { description: 'What `volunteerShiftUpdate` would do, and whom it would tell.' })
  volunteerShiftUpdatePreview(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => ShiftInput) input: ShiftInput,
    @ReachArg() reach: Reach,
  ): Promise<PreviewType> {
    return previewShifts(ctx, id, input, reach);
  }

  @Scoped('admin:events')
  @Mutation(() => Payload, { description: 'Removes a shift, and tells its volunteers unless it is over.' })
  volunteerShiftCancel(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return cancelShift(ctx, id);
  }

  @Scoped('admin:events')
  @Mutation(() => Payload, { description: 'Puts someone on a shift. They need no account.' })
  volunteerAdd(
    @Ctx() ctx: Context,
    @Arg('shiftId', () => ID) shiftId: string,
    @Arg('input', () => PhonedInInput) input: PhonedInInput,
  ): Promise<void> {
    return addVolunteer(ctx, shiftId, input);
  }

  @Scoped('admin:events')
  @Mutation(() => Payload, { description: 'Takes someone off a shift, and tells them.' })
  volunteerRemove(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return removeVolunteer(ctx, id);
  }
}
