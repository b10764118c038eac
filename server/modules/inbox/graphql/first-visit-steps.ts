import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  ID,
  InputType,
  Int,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { AssigneeType, assigneeWith } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';
import { createStep, deleteStep, updateStep } from '../actions/first-visit-steps.ts';
import type { FirstVisitStep } from '../entities/first-visit-step.ts';
import { firstVisitSteps } from '../queries/first-visit-steps.ts';

@ObjectType('FirstVisitStep', { description: 'Something that the church does after a first visit.' })
class StepType {
  @Field(() => ID, { description: 'Identifies the step.' })
  id!: string;

  @Field(() => Int, { description: 'Grows with each change. Pass it to `firstVisitStepUpdate`.' })
  version!: number;

  @Field(() => TranslationType, { description: 'What to do.' })
  title!: Translation;

  @Field(() => Int, { description: 'It is due this many days after the visit.' })
  daysAfter!: number;
}

@InputType({ description: 'A first-visit step. Omitted means unchanged; a new one needs a title and its days.' })
class FirstVisitStepInput {
  @Field(() => TranslationInput, { nullable: true, description: 'What to do, in up to 120 characters.' })
  title?: TranslationInput | null;

  @Field(() => Int, { nullable: true, description: 'From 0 to 365.' })
  daysAfter?: number | null;

  @Field(() => ID, { nullable: true, description: 'One of `followUpAssignees`, or null for whoever has the visit.' })
  assigneeId?: string | null;
}

@ObjectType({ description: 'The outcome of adding or changing a first-visit step.' })
class FirstVisitStepPayload extends Payload {
  @Field(() => StepType, { nullable: true, description: 'The step as it now stands.' })
  step?: StepType;
}

@Resolver(() => StepType)
export class FirstVisitStepResolver {
  @FieldResolver(() => AssigneeType, { nullable: true, description: 'Null for whoever has the visit.' })
  assignee(@Ctx() ctx: Context, @Root() { assigneeId }: FirstVisitStep): Promise<AssigneeType | null> {
    return assigneeWith(ctx, assigneeId);
  }

  @Scoped('admin:inbox')
  @Rows(10)
  @Query(() => [StepType], { description: 'The follow-ups that a first visit starts, the earliest first.' })
  firstVisitSteps(@Ctx() ctx: Context): Promise<StepType[]> {
    return firstVisitSteps(ctx);
  }

  @Scoped('admin:inbox')
  @Mutation(() => FirstVisitStepPayload, { description: 'Adds a step for later first visits, up to ten.' })
  async firstVisitStepCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => FirstVisitStepInput) input: FirstVisitStepInput,
  ): Promise<FirstVisitStepPayload> {
    return { step: await createStep(ctx, input) };
  }

  @Scoped('admin:inbox')
  @Mutation(() => FirstVisitStepPayload, { description: 'Changes a step. Follow-ups under way stay as they are.' })
  async firstVisitStepUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => FirstVisitStepInput) input: FirstVisitStepInput,
    @VersionArg() version?: number | null,
  ): Promise<FirstVisitStepPayload> {
    return { step: await updateStep(ctx, id, input, version) };
  }

  @Scoped('admin:inbox')
  @Mutation(() => Payload, { description: 'Removes a step. Follow-ups under way stay as they are.' })
  firstVisitStepDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deleteStep(ctx, id);
  }
}
