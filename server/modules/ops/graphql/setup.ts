import { Ctx, Field, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { removeSamples } from '../actions/remove-samples.ts';
import { sampleCounts, SETUP_TOPICS, setupSteps, type SetupTopic } from '../queries/setup.ts';

const SetupTopicEnum = enumOf('SetupTopic', SETUP_TOPICS, 'One part of setting up the site.');

@ObjectType('SetupStep', { description: 'How far one part of the set-up has come.' })
class SetupStepType {
  @Field(() => SetupTopicEnum, { description: 'The part.' })
  topic!: SetupTopic;

  @Field(() => Int, { description: 'How many things are left in it; 0 when it is done.' })
  remaining!: number;
}

@ObjectType('SampleCount', { description: 'One kind of sample that is still on the site.' })
class SampleCountType {
  @Field(() => String, { description: 'The kind, such as "Photos".' })
  label!: string;

  @Field(() => Int, { description: 'How many there are.' })
  count!: number;
}

@ObjectType({ description: 'The outcome of removing the samples.' })
class SamplesRemovePayload extends Payload {
  @Field(() => Int, { nullable: true, description: 'How many items were removed.' })
  removed?: number;
}

@Resolver()
export class SetupResolver {
  @Scoped('admin:portal')
  @Query(() => [SetupStepType], { description: "The parts of the set-up that the caller's scopes can act on." })
  setupSteps(@Ctx() ctx: Context): Promise<SetupStepType[]> {
    return setupSteps(ctx);
  }

  @Scoped('admin:settings')
  @Query(() => [SampleCountType], { description: 'What `samplesRemove` would remove.' })
  samples(@Ctx() ctx: Context): Promise<SampleCountType[]> {
    return sampleCounts(ctx);
  }

  @Scoped('admin:settings')
  @Mutation(() => SamplesRemovePayload, {
    description: 'Removes every sample for good, except those that were rewritten.',
  })
  async samplesRemove(@Ctx() ctx: Context): Promise<SamplesRemovePayload> {
    return { removed: await removeSamples(ctx) };
  }
}
