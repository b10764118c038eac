import { Arg, Args, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { distinguishPeople, mergePeople } from '../actions/merge.ts';
import { duplicatesOfDraft } from '../queries/duplicates.ts';
import { planMerge, spellSetAside, type MergePlan } from '../queries/merge-plan.ts';
import { MergeArgs, MergePairArgs, PersonInput } from './inputs.ts';
import { PersonPayload } from './people.ts';
import { PersonType } from './person-type.ts';

@ObjectType('MergePreview', { description: 'What merging two records would do.' })
class MergePreviewType {
  @Field(() => PersonType, { description: 'The record that goes, as it is now.' })
  from!: PersonType;

  @Field(() => PersonType, { description: 'The record that stays, as it is now.' })
  into!: PersonType;

  @Field(() => PersonType, { description: 'The details afterwards. Its notes and other lists are not yet joined.' })
  result!: PersonType;
}

@Resolver(() => MergePreviewType)
export class DuplicateResolver {
  @Scoped('admin:people')
  @Query(() => [PersonType], { description: 'Up to ten people whom these details seem to describe already.' })
  likelyDuplicates(@Ctx() ctx: Context, @Arg('input', () => PersonInput) input: PersonInput): Promise<PersonType[]> {
    return duplicatesOfDraft(ctx, input);
  }

  @Scoped('admin:people')
  @Query(() => MergePreviewType, { description: 'The result of `personMerge`, without changing anything.' })
  personMergePreview(@Ctx() ctx: Context, @Args(() => MergePairArgs) pair: MergePairArgs): Promise<MergePreviewType> {
    return planMerge(ctx, pair);
  }

  @FieldResolver(() => [String], { description: 'Details that differ and lose, in words. The timeline keeps them.' })
  setAside(@Ctx() ctx: Context, @Root() plan: MergePlan): Promise<string[]> {
    return spellSetAside(ctx, plan);
  }

  @Scoped('admin:people')
  @Mutation(() => PersonPayload, {
    description: 'Makes two records one for good, with all that belongs to either, also what the caller may not see.',
  })
  async personMerge(@Ctx() ctx: Context, @Args(() => MergeArgs) args: MergeArgs): Promise<PersonPayload> {
    return { person: await mergePeople(ctx, args) };
  }

  @Scoped('admin:people')
  @Mutation(() => Payload, { description: 'Stops flagging two people as duplicates of each other.' })
  personDuplicateDismiss(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('otherId', () => ID) otherId: string,
  ): Promise<void> {
    return distinguishPeople(ctx, id, otherId);
  }
}
