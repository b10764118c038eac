import { Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import { loadGroup } from '#modules/groups';
import { asAssignee, AssigneeType, assigneeWith, MemberProfileType } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Costs, COSTS, Rows } from '#platform/graphql/cost.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { mayRemove } from '../actions/respond.ts';
import type { Prayer } from '../entities/prayer.ts';
import { contactOf, isForAnotherReviewer, isOverdue, reviewersOf } from '../queries/inbox.ts';
import { askerOf, entriesOf, loadTally, writerOf, type ShownEntry } from '../queries/wall.ts';
import { circleShown, isOwn, mayReadEntry, mayReviewEntry } from '../visibility.ts';
import { AdminPrayerType, PrayerContactType, PrayerEntryType, PrayerType } from './types.ts';

function sharedFields(type: new () => object): new () => object {
  @Resolver(() => type)
  class SharedFieldsResolver {
    @FieldResolver(() => MemberProfileType, { nullable: true, description: 'Null for everyone when it is anonymous.' })
    author(@Ctx() ctx: Context, @Root() prayer: Prayer): Promise<MemberProfileType | null> {
      return askerOf(ctx, prayer);
    }

    @FieldResolver(() => String, { nullable: true, description: 'For the audience `group`, its name.' })
    async groupName(@Ctx() ctx: Context, @Root() { groupId }: Prayer): Promise<string | null> {
      const group = groupId && (await loadGroup(ctx, groupId));
      return group ? inLanguage(group.name, ctx.language) : null;
    }

    @FieldResolver(() => Int, { description: 'How many people have prayed. Who they are is never shown.' })
    async prayedCount(@Ctx() ctx: Context, @Root() { id }: Prayer): Promise<number> {
      return (await loadTally(ctx, id)).count;
    }
  }
  return SharedFieldsResolver;
}

@Resolver(() => PrayerType)
class PrayerFieldsResolver {
  @FieldResolver(() => Boolean, { description: 'Whether the caller asked it.' })
  isMine(@Ctx() ctx: Context, @Root() prayer: Prayer): boolean {
    return isOwn(ctx, prayer);
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether it is on a wall: approved, or with its earlier readers while it waits to reach more.',
  })
  isShown(@Root() prayer: Prayer): boolean {
    return circleShown(prayer) !== null && prayer.audience !== 'pastors';
  }

  @FieldResolver(() => Boolean, { description: 'Whether the caller has said that they prayed.' })
  async hasPrayed(@Ctx() ctx: Context, @Root() { id }: Prayer): Promise<boolean> {
    return (await loadTally(ctx, id)).hasPrayed;
  }

  @Rows(10)
  @FieldResolver(() => [PrayerEntryType], { description: 'What the caller may read under it, oldest first.' })
  entries(@Ctx() ctx: Context, @Root() prayer: Prayer): Promise<PrayerEntryType[]> {
    return entriesOf(ctx, prayer, (entry) => mayReadEntry(ctx, prayer, entry));
  }
}

@Resolver(() => AdminPrayerType)
class AdminPrayerFieldsResolver {
  @Rows(10)
  @FieldResolver(() => [PrayerEntryType], { description: 'What the caller may review under it, oldest first.' })
  entries(@Ctx() ctx: Context, @Root() prayer: Prayer): Promise<PrayerEntryType[]> {
    return entriesOf(ctx, prayer, (entry) => mayReviewEntry(ctx, prayer, entry));
  }

  @FieldResolver(() => Boolean, { description: 'Whether staff entered it for someone, who cannot edit it themselves.' })
  isPhonedIn(@Root() { authorId }: Prayer): boolean {
    return !authorId;
  }

  @FieldResolver(() => Boolean, { description: 'Whether the caller asked it, and someone else is there to decide.' })
  isForAnotherReviewer(@Ctx() ctx: Context, @Root() prayer: Prayer): Promise<boolean> {
    return isForAnotherReviewer(ctx, prayer);
  }

  @Scoped('admin:pastoral')
  @FieldResolver(() => PrayerContactType, { nullable: true, description: 'Null when it is anonymous.' })
  contact(@Ctx() ctx: Context, @Root() prayer: Prayer): Promise<PrayerContactType | null> {
    return contactOf(ctx, prayer);
  }

  @FieldResolver(() => AssigneeType, { nullable: true, description: 'Who follows it up.' })
  assignee(@Ctx() ctx: Context, @Root() { assigneeId }: Prayer): Promise<AssigneeType | null> {
    return assigneeWith(ctx, assigneeId);
  }

  @Rows(10)
  @Costs(COSTS.statement)
  @FieldResolver(() => [AssigneeType], { description: 'The staff who may see it, and so may be assigned to it.' })
  async assignees(@Ctx() ctx: Context, @Root() prayer: Prayer): Promise<AssigneeType[]> {
    return (await reviewersOf(ctx, prayer)).map(asAssignee);
  }

  @FieldResolver(() => Boolean, {
    description: "Whether its follow-up is open after its due day, by the church's clock.",
  })
  isOverdue(@Ctx() ctx: Context, @Root() prayer: Prayer): Promise<boolean> {
    return isOverdue(ctx, prayer);
  }
}

@Resolver(() => PrayerEntryType)
class EntryFieldsResolver {
  @FieldResolver(() => MemberProfileType, {
    nullable: true,
    description: 'Null for the author of an anonymous request.',
  })
  author(@Ctx() ctx: Context, @Root() { prayer, authorId }: ShownEntry): Promise<MemberProfileType | null> {
    return writerOf(ctx, prayer, authorId);
  }

  @FieldResolver(() => Boolean, { description: 'Whether `prayerEntryRemove` would let the caller remove it.' })
  isRemovable(@Ctx() ctx: Context, @Root() entry: ShownEntry): boolean {
    return mayRemove(ctx, entry.prayer, entry);
  }
}

export const fieldResolvers = [
  sharedFields(PrayerType),
  sharedFields(AdminPrayerType),
  PrayerFieldsResolver,
  AdminPrayerFieldsResolver,
  EntryFieldsResolver,
];
