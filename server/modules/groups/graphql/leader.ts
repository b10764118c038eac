import { Arg, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { SignedIn } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { rearrangeGroup } from '../actions/groups.ts';
import { postGuide } from '../actions/guide.ts';
import { invite, withdrawInvitation } from '../actions/invitations.ts';
import { messageGroup } from '../actions/messages.ts';
import { addNewcomer, handOver, openHistoryTo } from '../actions/roster.ts';
import { ArrangementsInput, GuideInput, NewcomerInput } from './inputs.ts';

/** What only a group's own leaders do. */
@Resolver()
export class LeaderResolver {
  @SignedIn()
  @Mutation(() => Payload, {
    description: 'A leader changes when and where the group usually meets. Members are told.',
  })
  groupRearrange(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => ArrangementsInput) input: ArrangementsInput,
    @VersionArg() version?: number | null,
  ): Promise<void> {
    return rearrangeGroup(ctx, id, input, version);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: "A leader posts the group's guide." })
  groupGuidePost(
    @Ctx() ctx: Context,
    @Arg('groupId', () => ID) groupId: string,
    @Arg('input', () => GuideInput) input: GuideInput,
  ): Promise<void> {
    return postGuide(ctx, groupId, input);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'A leader writes to everyone in the group, up to five times a day.' })
  groupMessageSend(
    @Ctx() ctx: Context,
    @Arg('groupId', () => ID) groupId: string,
    @Arg('body', () => String, { description: 'Plain text, in up to 1,000 characters.' }) body: string,
  ): Promise<void> {
    return messageGroup(ctx, groupId, { body });
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'A leader invites whoever has an address, for 30 days.' })
  groupInvitationSend(
    @Ctx() ctx: Context,
    @Arg('groupId', () => ID) groupId: string,
    @Arg('address', () => String, { description: 'An email address or a phone.' }) address: string,
  ): Promise<void> {
    return invite(ctx, groupId, { address });
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'A leader takes an invitation back.' })
  groupInvitationWithdraw(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return withdrawInvitation(ctx, id);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'A leader puts someone on the roster by name alone, as a new person.' })
  groupNewcomerAdd(
    @Ctx() ctx: Context,
    @Arg('groupId', () => ID) groupId: string,
    @Arg('input', () => NewcomerInput) input: NewcomerInput,
  ): Promise<void> {
    return addNewcomer(ctx, groupId, input);
  }

  @SignedIn()
  @Mutation(() => Payload, {
    description: 'A leader lets a member read the earlier prayers and topics of the group that the leader reads.',
  })
  groupHistoryShare(
    @Ctx() ctx: Context,
    @Arg('id', () => ID, { description: "The member's roster entry." }) id: string,
  ): Promise<void> {
    return openHistoryTo(ctx, id);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'A leader makes another member leader, and stays on as a member.' })
  groupHandOver(
    @Ctx() ctx: Context,
    @Arg('id', () => ID, { description: "The new leader's roster entry." }) id: string,
  ): Promise<void> {
    return handOver(ctx, id);
  }
}
