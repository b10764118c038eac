import { Arg, Args, ArgsType, Ctx, Field, ID, Int, Mutation, ObjectType, Resolver } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { resendCampaign } from '../actions/dispatch.ts';
import { cancelCampaign, scheduleCampaign, sendCampaign } from '../actions/schedule.ts';
import { sendTest } from '../actions/send-test.ts';
import { createCampaign, deleteCampaign, updateCampaign } from '../actions/write.ts';
import { CampaignInput, ResendInput, SendTimeInput } from './inputs.ts';
import { CampaignType } from './types.ts';

@ObjectType({ description: 'The outcome of a change to a campaign.' })
class CampaignPayload extends Payload {
  @Field(() => CampaignType, { nullable: true, description: 'The campaign as it now stands.' })
  campaign?: CampaignType;
}

@ObjectType({ description: 'The outcome of testing a campaign.' })
class CampaignTestPayload extends Payload {
  @Field(() => String, { nullable: true, description: 'The address that the test goes to.' })
  to?: string;
}

@ArgsType()
class CampaignVersionArgs {
  @Field(() => ID, { description: 'The campaign.' })
  id!: string;

  @Field(() => Int, { nullable: true, description: 'Refuses the change if this is no longer current.' })
  version?: number | null;
}

@Resolver()
export class CampaignMutationResolver {
  @Scoped('admin:messages')
  @Mutation(() => CampaignPayload, { description: 'Saves a new draft.' })
  async campaignCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => CampaignInput) input: CampaignInput,
  ): Promise<CampaignPayload> {
    return { campaign: await createCampaign(ctx, input) };
  }

  @Scoped('admin:messages')
  @Mutation(() => CampaignPayload, { description: 'Changes a campaign that has not started.' })
  async campaignUpdate(
    @Ctx() ctx: Context,
    @Args(() => CampaignVersionArgs) { id, version }: CampaignVersionArgs,
    @Arg('input', () => CampaignInput) input: CampaignInput,
  ): Promise<CampaignPayload> {
    return { campaign: await updateCampaign(ctx, id, input, version) };
  }

  @Scoped('admin:messages')
  @Mutation(() => Payload, { description: 'Removes a campaign that has not started.' })
  campaignDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deleteCampaign(ctx, id);
  }

  @Scoped('admin:messages')
  @Mutation(() => CampaignTestPayload, { description: 'Sends one address a copy in each written language.' })
  async campaignTest(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('to', () => String, { nullable: true, description: "The caller's own email or phone, unless given." })
    to?: string | null,
  ): Promise<CampaignTestPayload> {
    return { to: await sendTest(ctx, id, to) };
  }

  @Scoped('admin:messages')
  @Mutation(() => CampaignPayload, { description: 'Sends a campaign now. A repeated call sends nothing twice.' })
  async campaignSend(
    @Ctx() ctx: Context,
    @Args(() => CampaignVersionArgs) { id, version }: CampaignVersionArgs,
  ): Promise<CampaignPayload> {
    return { campaign: await sendCampaign(ctx, id, version) };
  }

  @Scoped('admin:messages')
  @Mutation(() => CampaignPayload, { description: 'Sets or moves its time. The audience is worked out at that time.' })
  async campaignSchedule(
    @Ctx() ctx: Context,
    @Args(() => CampaignVersionArgs) { id, version }: CampaignVersionArgs,
    @Arg('input', () => SendTimeInput) input: SendTimeInput,
  ): Promise<CampaignPayload> {
    return { campaign: await scheduleCampaign(ctx, id, input, version) };
  }

  @Scoped('admin:messages')
  @Mutation(() => CampaignPayload, {
    description: 'Turns a scheduled campaign back into a draft, or in mid-send holds back the copies still waiting.',
  })
  async campaignCancel(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<CampaignPayload> {
    return { campaign: await cancelCampaign(ctx, id) };
  }

  @Scoped('admin:messages')
  @Mutation(() => CampaignPayload, {
    description: "Sends failed or uncertain copies again, to people's current addresses.",
  })
  async campaignResend(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => ResendInput) input: ResendInput,
  ): Promise<CampaignPayload> {
    return { campaign: await resendCampaign(ctx, id, input) };
  }
}
