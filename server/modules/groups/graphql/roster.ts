import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { PreviewType } from '#modules/scheduling';
import { JoinsWaitlistArg } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { Scoped, SignedIn } from '#platform/graphql/access-directives.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { previewArrangements } from '../actions/groups.ts';
import { addMeeting, cancelMeeting, saveAttendance, updateMeeting } from '../actions/meetings.ts';
import { approveRequest, removeFromGroup, setLeader } from '../actions/roster.ts';
import { ArrangementsInput, MeetingInput } from './inputs.ts';

const EntryArg = (): ReturnType<typeof Arg> => Arg('id', () => ID, { description: 'A roster entry.' });

/** Leaders and staff do the same things under different access directives, so each mutation is declared twice. */
function rosterMutations(prefix: string, Access: () => MethodDecorator, who: string): new () => object {
  const Change = (name: string, deed: string): MethodDecorator =>
    Mutation(() => Payload, { name: `${prefix}${name}`, description: `${who} ${deed}` });

  @Resolver()
  class RosterResolver {
    @Access()
    @Change('RequestApprove', 'lets in someone who asked to join, if there is a place.')
    approve(@Ctx() ctx: Context, @EntryArg() id: string, @JoinsWaitlistArg() joinsWaitlist: boolean): Promise<void> {
      return approveRequest(ctx, id, joinsWaitlist);
    }

    @Access()
    @Change('MemberRemove', 'takes someone off the roster or the waitlist, or declines their request.')
    remove(@Ctx() ctx: Context, @EntryArg() id: string): Promise<void> {
      return removeFromGroup(ctx, id);
    }

    @Access()
    @Change('LeaderSet', 'makes someone on the roster a leader, or a member again.')
    lead(
      @Ctx() ctx: Context,
      @EntryArg() id: string,
      @Arg('isLeader', () => Boolean) isLeader: boolean,
    ): Promise<void> {
      return setLeader(ctx, id, isLeader);
    }

    @Access()
    @Costs(COSTS.calculation)
    @Query(() => PreviewType, {
      name: `${prefix}RearrangePreview`,
      description: `${who} sees what a new usual day, time or place would do to the coming meetings.`,
    })
    preview(
      @Ctx() ctx: Context,
      @Arg('id', () => ID) id: string,
      @Arg('input', () => ArrangementsInput) input: ArrangementsInput,
    ): Promise<PreviewType> {
      return previewArrangements(ctx, id, input);
    }

    @Access()
    @Change('MeetingCreate', 'adds a meeting beyond the usual ones. Members are told.')
    add(
      @Ctx() ctx: Context,
      @Arg('groupId', () => ID) groupId: string,
      @Arg('input', () => MeetingInput) input: MeetingInput,
    ): Promise<void> {
      return addMeeting(ctx, groupId, input);
    }

    @Access()
    @Change('MeetingUpdate', 'moves one meeting to another time or place. Members are told.')
    update(
      @Ctx() ctx: Context,
      @Arg('id', () => ID) id: string,
      @Arg('input', () => MeetingInput) input: MeetingInput,
      @VersionArg() version?: number | null,
    ): Promise<void> {
      return updateMeeting(ctx, id, input, version);
    }

    @Access()
    @Change('MeetingCancel', 'calls one meeting off, or puts it back on. Members are told.')
    cancel(
      @Ctx() ctx: Context,
      @Arg('id', () => ID) id: string,
      @Arg('isCancelled', () => Boolean, { defaultValue: true }) isCancelled: boolean,
      @Arg('note', () => String, { nullable: true, description: 'The reason.' }) note?: string | null,
    ): Promise<void> {
      return cancelMeeting(ctx, id, { isCancelled, note });
    }

    @Access()
    @Change('AttendanceSave', 'records who came to a meeting, from its day on.')
    attend(
      @Ctx() ctx: Context,
      @Arg('id', () => ID, { description: 'A meeting.' }) id: string,
      @Arg('memberIds', () => [ID], { description: 'The roster entries of all who came.' }) memberIds: string[],
      @VersionArg() version?: number | null,
    ): Promise<void> {
      return saveAttendance(ctx, id, memberIds, version);
    }
  }
  return RosterResolver;
}

export const rosterResolvers = [
  rosterMutations('group', SignedIn, 'A leader'),
  rosterMutations('adminGroup', () => Scoped('admin:groups'), 'The office'),
];
