import { Ctx, Field, FieldResolver, ID, Int, ObjectType, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { Day } from '#platform/graphql/scalars.ts';
import type { Meeting } from '../entities/meeting.ts';
import { loadAttendees } from '../queries/attendance.ts';
import { loadGroup } from '../queries/groups.ts';
import { whereaboutsOf, type Whereabouts } from '../queries/meetings.ts';
import { isLeaderOrAdmin } from '../queries/own-tie.ts';

@ObjectType('GroupMeeting', {
  description: 'One meeting of a group. Only its members and the staff for groups reach it.',
})
export class MeetingType {
  @Field(() => ID, { description: 'Identifies the meeting.' })
  id!: string;

  @Field(() => Int, { description: 'Grows with each change. Pass it to the mutation that updates it.' })
  version!: number;

  @Field(() => Day, { description: "In the church's time zone." })
  day!: string;

  @Field(() => String, { nullable: true, description: 'The address of that place.' })
  otherAddress!: string | null;
}

async function whereabouts(ctx: Context, meeting: Meeting): Promise<Whereabouts> {
  return whereaboutsOf(found(await loadGroup(ctx, meeting.groupId)), meeting, ctx.language);
}

@Resolver(() => MeetingType)
export class MeetingFieldsResolver {
  @FieldResolver(() => String, { description: "On the church's wall clock, as HH:MM." })
  time(@Root() { startTime }: Meeting): string {
    return startTime;
  }

  @FieldResolver(() => String, { nullable: true, description: 'Where, if not at the usual place.' })
  otherPlace(@Root() { place }: Meeting): string | null {
    return place.en || null;
  }

  @FieldResolver(() => String, { nullable: true, description: 'What members should know, or why it was cancelled.' })
  note(@Root() { note }: Meeting): string | null {
    return note.en || null;
  }

  @FieldResolver(() => Boolean, { description: 'Whether it was called off.' })
  isCancelled(@Root() { cancelledAt }: Meeting): boolean {
    return cancelledAt !== null;
  }

  @FieldResolver(() => String, { nullable: true, description: 'Where it is: the other place, or else the usual one.' })
  async place(@Ctx() ctx: Context, @Root() meeting: Meeting): Promise<string | null> {
    return (await whereabouts(ctx, meeting)).place;
  }

  @FieldResolver(() => String, { nullable: true, description: 'The address that goes with `place`.' })
  async homeAddress(@Ctx() ctx: Context, @Root() meeting: Meeting): Promise<string | null> {
    return (await whereabouts(ctx, meeting)).homeAddress;
  }

  @FieldResolver(() => [ID], {
    nullable: true,
    description: 'The roster entries of those who came. Null until it is taken, and for all but leaders and staff.',
  })
  async attendance(@Ctx() ctx: Context, @Root() meeting: Meeting): Promise<string[] | null> {
    return meeting.attendanceTakenAt && (await isLeaderOrAdmin(ctx, meeting.groupId))
      ? loadAttendees(ctx, meeting.id)
      : null;
  }
}
