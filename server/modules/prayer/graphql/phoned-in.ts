import { Arg, Ctx, Field, ID, InputType, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { TranslatedField } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';
import { editPhonedIn, enterPhonedIn, withdrawPhonedIn } from '../actions/phoned-in.ts';
import { groupsOfCaller } from '../queries/callers.ts';
import { mayReview } from '../visibility.ts';
import { PrayerInput } from './inputs.ts';
import { AdminPrayerPayload } from './types.ts';

@InputType({ description: 'A request that someone gave to staff, with the readers that they asked for.' })
class PhonedPrayerInput extends PrayerInput {
  @Field(() => ID, { nullable: true, description: 'Who asked, if they are on record.' })
  personId?: string | null;

  @Field(() => String, { nullable: true, description: 'Otherwise their name. An anonymous one’s is not kept.' })
  name?: string | null;

  @Field(() => String, { nullable: true, description: 'With `name`, where a pastor can call back.' })
  phone?: string | null;
}

@InputType({ description: 'Changes to a phoned-in request. What is omitted stays as it is.' })
class PhonedPrayerChangesInput {
  @Field(() => String, { nullable: true, description: 'New words. They remove any translation.' })
  body?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether the prayer was answered.' })
  isAnswered?: boolean | null;
}

@ObjectType({ description: 'The outcome of entering a request for someone.' })
class PhonedPrayerPayload extends Payload {
  @Field(() => ID, { nullable: true, description: 'For `adminPrayer`. Null if whoever entered it may not review it.' })
  prayerId?: string | null;
}

@ObjectType('PhonedPrayerGroup', { description: 'A group that someone may ask to pray for them.' })
class CallerGroupType {
  @Field(() => ID, { description: 'For `groupId`.' })
  id!: string;

  @TranslatedField('What the group is called.')
  name!: Translation;
}

@Resolver()
export class PhonedInResolver {
  @Scoped('admin:inbox', 'admin:groups')
  @Rows(10)
  @Query(() => [CallerGroupType], { description: 'The groups for which a request by this person can be entered.' })
  phonedPrayerGroups(@Ctx() ctx: Context, @Arg('personId', () => ID) personId: string): Promise<CallerGroupType[]> {
    return groupsOfCaller(ctx, personId);
  }

  @Scoped('admin:inbox')
  @Mutation(() => PhonedPrayerPayload, { description: "Enters someone's request. It is reviewed as a member's is." })
  async phonedPrayerEnter(
    @Ctx() ctx: Context,
    @Arg('input', () => PhonedPrayerInput) input: PhonedPrayerInput,
  ): Promise<PhonedPrayerPayload> {
    const prayer = await enterPhonedIn(ctx, input);
    return { prayerId: mayReview(ctx.actor, prayer) ? prayer.id : null };
  }

  @Scoped('admin:moderation')
  @Mutation(() => AdminPrayerPayload, { description: 'Corrects a phoned-in request, or marks it answered.' })
  async phonedPrayerUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => PhonedPrayerChangesInput) input: PhonedPrayerChangesInput,
  ): Promise<AdminPrayerPayload> {
    return { prayer: await editPhonedIn(ctx, id, input) };
  }

  @Scoped('admin:moderation')
  @Mutation(() => Payload, { description: 'Deletes a phoned-in request and all that was written under it.' })
  phonedPrayerWithdraw(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return withdrawPhonedIn(ctx, id);
  }
}
