import { Arg, Ctx, FieldResolver, Mutation, Query, Resolver } from 'type-graphql';
import { ViewerType } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { Public, SameForEveryGuest } from '#platform/graphql/access-directives.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { askToJoin, planVisit, requestMeeting } from '../actions/public-forms.ts';
import { ownContactDetails, visitServices } from '../queries/forms.ts';
import { JoinInput, MeetingRequestInput, VisitInput } from './form-inputs.ts';
import { ContactDetailsType, FormPayload, VisitServiceType } from './form-types.ts';

@Resolver(() => ViewerType)
export class PublicFormsResolver {
  @Public()
  @SameForEveryGuest()
  @Rows(10)
  @Query(() => [VisitServiceType], { description: 'The weekly services with their coming dates.' })
  visitServices(@Ctx() ctx: Context): Promise<VisitServiceType[]> {
    return visitServices(ctx);
  }

  @FieldResolver(() => ContactDetailsType, { description: 'Their name and addresses, for filling in a form.' })
  contactDetails(@Ctx() ctx: Context): Promise<ContactDetailsType> {
    return ownContactDetails(ctx);
  }

  @Public()
  @Mutation(() => FormPayload, { description: 'Tells the church of a visit, and confirms it with a calendar file.' })
  async visitPlan(@Ctx() ctx: Context, @Arg('input', () => VisitInput) input: VisitInput): Promise<FormPayload> {
    return { receipt: await planVisit(ctx, input) };
  }

  @Public()
  @Mutation(() => FormPayload, { description: 'Asks to become a member.' })
  async joinRequestSend(@Ctx() ctx: Context, @Arg('input', () => JoinInput) input: JoinInput): Promise<FormPayload> {
    return { receipt: await askToJoin(ctx, input) };
  }

  @Public()
  @Mutation(() => FormPayload, { description: 'Asks to meet a pastor. Only admin:pastoral can read the request.' })
  async meetingRequestSend(
    @Ctx() ctx: Context,
    @Arg('input', () => MeetingRequestInput) input: MeetingRequestInput,
  ): Promise<FormPayload> {
    return { receipt: await requestMeeting(ctx, input) };
  }
}
