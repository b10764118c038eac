import { Args, Ctx, Field, FieldResolver, ID, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { isChildToday } from '#modules/people';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';
import { LARGEST_GROUP } from '../actions/seats.ts';
import type { Group } from '../entities/group.ts';
import { listHeldMeetings, loadComingMeetings } from '../queries/meetings.ts';
import { loadMissesHistory } from '../queries/readers.ts';
import {
  loadAccess,
  loadHasAccount,
  loadInvitations,
  rosterName,
  rosterOf,
  waitlistOf,
  type RosterEntry,
} from '../queries/roster.ts';
import { MeetingType } from './meeting-type.ts';

@ObjectType('GroupRosterEntry', { description: 'Someone in a group or asking to be, as its leaders see them.' })
class EntryType {
  @Field(() => ID, { description: 'Identifies the entry, not the person.' })
  id!: string;

  @Field(() => Boolean, { description: 'Whether they lead the group.' })
  isLeader!: boolean;

  @Field(() => String, { nullable: true, description: 'What they wrote with their request.' })
  note!: string | null;

  @Field(() => Boolean, { description: 'Whether they were once taken off the roster.' })
  wasRemoved!: boolean;
}

@ObjectType('GroupInvitation', { description: 'An invitation that has been neither answered nor withdrawn.' })
class InvitationType {
  @Field(() => ID, { description: 'Identifies the invitation.' })
  id!: string;

  @Field(() => String, { description: 'The email address or phone that it is for.' })
  address!: string;

  @Field(() => DateTime, { description: 'When it lapses.' })
  expiresAt!: Date;
}

/** Resolve it with a Group, and only for its leaders or the staff who manage groups. */
@ObjectType('GroupDesk', { description: 'What it takes to run a group.' })
export class LeaderViewType {
  @Field(() => Int, { description: "The group's version. Pass it to the mutation that updates it." })
  version!: number;

  @Field(() => TranslationType, { description: 'What anyone who finds the group may know of where it meets.' })
  place!: Translation;

  @Field(() => String, { nullable: true, description: 'The address where it usually meets.' })
  homeAddress!: string | null;
}

const MeetingConnection = connectionOf('GroupMeeting', MeetingType);

@Resolver(() => EntryType)
export class EntryFieldsResolver {
  @FieldResolver(() => String, { description: "Their name in the church's records." })
  name(@Ctx() ctx: Context, @Root() { person }: RosterEntry): Promise<string> {
    return rosterName(ctx, person);
  }

  @FieldResolver(() => Boolean, { description: 'Whether their account has a role, which a name cannot prove.' })
  async isStaff(@Ctx() ctx: Context, @Root() { personId }: RosterEntry): Promise<boolean> {
    return (await loadAccess(ctx, personId)).isStaff;
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether the church has yet to know their account. Approving the entry makes it known.',
  })
  async isWaiting(@Ctx() ctx: Context, @Root() { personId }: RosterEntry): Promise<boolean> {
    return (await loadAccess(ctx, personId)).isWaiting;
  }

  @FieldResolver(() => String, { nullable: true, description: "Their email address. Never a child's." })
  async email(@Ctx() ctx: Context, @Root() { person }: RosterEntry): Promise<string | null> {
    return (await isChildToday(ctx, person)) ? null : person.email;
  }

  @FieldResolver(() => String, { nullable: true, description: "Their phone, in E.164 form. Never a child's." })
  async phone(@Ctx() ctx: Context, @Root() { person }: RosterEntry): Promise<string | null> {
    return (await isChildToday(ctx, person)) ? null : person.phone;
  }

  @FieldResolver(() => Boolean, { description: 'Whether they are a child.' })
  isChild(@Ctx() ctx: Context, @Root() { person }: RosterEntry): Promise<boolean> {
    return isChildToday(ctx, person);
  }

  @FieldResolver(() => Boolean, { description: 'Whether they can sign in.' })
  hasAccount(@Ctx() ctx: Context, @Root() { personId }: RosterEntry): Promise<boolean> {
    return loadHasAccount(ctx, personId);
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether `groupHistoryShare` by the caller would open anything to them.',
  })
  missesHistory(@Ctx() ctx: Context, @Root() { id }: RosterEntry): Promise<boolean> {
    return loadMissesHistory(ctx, id);
  }

  @FieldResolver(() => ID, { nullable: true, description: 'Their record; null without `admin:people`.' })
  personId(@Ctx() { actor }: Context, @Root() { personId }: RosterEntry): string | null {
    return can(actor, 'admin:people') ? personId : null;
  }
}

@Resolver(() => LeaderViewType)
export class LeaderViewResolver {
  @FieldResolver(() => [EntryType], { description: 'Those who are in it, leaders first.' })
  roster(@Ctx() ctx: Context, @Root() { id }: Group): Promise<EntryType[]> {
    return rosterOf(ctx, id);
  }

  @Rows(10)
  @FieldResolver(() => [EntryType], { description: 'Those who are waiting for an answer.' })
  requests(@Ctx() ctx: Context, @Root() { id }: Group): Promise<EntryType[]> {
    return rosterOf(ctx, id, 'requested');
  }

  @Rows(10)
  @FieldResolver(() => [EntryType], { description: 'Those who are let in as places open, the next first.' })
  waitlist(@Ctx() ctx: Context, @Root() { id }: Group): Promise<EntryType[]> {
    return waitlistOf(ctx, id);
  }

  @FieldResolver(() => Boolean, { description: 'Whether anyone more would have to wait for a place.' })
  async isFull(@Ctx() ctx: Context, @Root() { id, capacity }: Group): Promise<boolean> {
    return (await rosterOf(ctx, id)).length >= (capacity ?? LARGEST_GROUP);
  }

  @Rows(10)
  @FieldResolver(() => [InvitationType], { description: 'The open invitations, the oldest first.' })
  invitations(@Ctx() ctx: Context, @Root() { id }: Group): Promise<InvitationType[]> {
    return loadInvitations(ctx, id);
  }

  @FieldResolver(() => [MeetingType], { description: 'The meetings from today on, with those that were cancelled.' })
  comingMeetings(@Ctx() ctx: Context, @Root() { id }: Group): Promise<MeetingType[]> {
    return loadComingMeetings(ctx, id);
  }

  @FieldResolver(() => MeetingConnection, { description: "The meetings through today's, the latest first." })
  heldMeetings(
    @Ctx() ctx: Context,
    @Root() { id }: Group,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<MeetingType>> {
    return listHeldMeetings(ctx, id, page);
  }
}
