import { Arg, Args, Ctx, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf } from '#platform/graphql/connection.ts';
import {
  approvePrayer,
  declinePrayer,
  followUpPrayer,
  takeDownEntry,
  translatePrayer,
  writeAsPastor,
} from '../actions/review.ts';
import { countPrayers, findInInbox, listInbox } from '../queries/inbox.ts';
import { PrayerFollowUpInput, PrayerInboxArgs, PrayerTranslationInput } from './inputs.ts';
import { AdminPrayerPayload, AdminPrayerType } from './types.ts';

const AdminPrayerConnection = connectionOf('AdminPrayer', AdminPrayerType);

const VERSION = { description: 'The version that was read. A later one is refused.' };

@Resolver()
export class PrayerInboxResolver {
  @Scoped('admin:moderation')
  @Query(() => AdminPrayerConnection, {
    description:
      'The prayer inbox, newest first. Those for the pastors, or for a group and shared with them, need admin:pastoral too.',
  })
  adminPrayers(
    @Ctx() ctx: Context,
    @Args(() => PrayerInboxArgs) args: PrayerInboxArgs,
  ): Promise<Page<AdminPrayerType>> {
    return listInbox(ctx, args);
  }

  @Scoped('admin:moderation')
  @Query(() => AdminPrayerType, { nullable: true, description: 'One request of the prayer inbox.' })
  adminPrayer(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<AdminPrayerType | null> {
    return findInInbox(ctx, id);
  }

  @Scoped('admin:moderation')
  @Query(() => Int, { description: 'How many requests wait for a review that the caller may give.' })
  prayerWaitingCount(@Ctx() ctx: Context): Promise<number> {
    return countPrayers(ctx, 'waiting');
  }

  @Scoped('admin:moderation')
  @Mutation(() => AdminPrayerPayload, {
    description: 'Shows a request and its updates to the audience that the author chose, and to no one else.',
  })
  async prayerApprove(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('version', () => Int, VERSION) version: number,
  ): Promise<AdminPrayerPayload> {
    return { prayer: await approvePrayer(ctx, { id, version }) };
  }

  @Scoped('admin:moderation')
  @Mutation(() => AdminPrayerPayload, { description: 'Keeps a request from its audience, and tells the author.' })
  async prayerDecline(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('note', () => String, { nullable: true, description: 'Why, for the author.' }) note?: string | null,
  ): Promise<AdminPrayerPayload> {
    return { prayer: await declinePrayer(ctx, { id }, note) };
  }

  @Scoped('admin:moderation')
  @Mutation(() => AdminPrayerPayload, { description: 'Adds, changes or removes the translation of a request.' })
  async prayerTranslate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('version', () => Int, VERSION) version: number,
    @Arg('input', () => PrayerTranslationInput) input: PrayerTranslationInput,
  ): Promise<AdminPrayerPayload> {
    return { prayer: await translatePrayer(ctx, { id, version }, input) };
  }

  @Scoped('admin:moderation')
  @Mutation(() => AdminPrayerPayload, { description: 'Assigns a request, gives it a due day or closes its follow-up.' })
  async prayerFollowUp(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => PrayerFollowUpInput) input: PrayerFollowUpInput,
  ): Promise<AdminPrayerPayload> {
    return { prayer: await followUpPrayer(ctx, id, input) };
  }

  @Scoped('admin:moderation')
  @Mutation(() => AdminPrayerPayload, { description: 'Removes something written under a request.' })
  async prayerEntryTakeDown(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<AdminPrayerPayload> {
    return { prayer: await takeDownEntry(ctx, id) };
  }

  @Scoped('admin:moderation', 'admin:pastoral')
  @Mutation(() => AdminPrayerPayload, {
    description: 'Writes to the author alone, even an anonymous one. For a phoned-in request it emails `contact`.',
  })
  async prayerReply(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('body', () => String) body: string,
    @Arg('allowsShared', () => Boolean, {
      defaultValue: false,
      description: 'Emails a caller though others read there.',
    })
    allowsShared: boolean,
  ): Promise<AdminPrayerPayload> {
    return { prayer: await writeAsPastor(ctx, id, 'reply', body, allowsShared) };
  }

  @Scoped('admin:moderation', 'admin:pastoral')
  @Mutation(() => AdminPrayerPayload, { description: 'Adds a note that only pastors see.' })
  async prayerNoteAdd(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('body', () => String) body: string,
  ): Promise<AdminPrayerPayload> {
    return { prayer: await writeAsPastor(ctx, id, 'note', body) };
  }
}
