import { Ctx, Field, FieldResolver, ID, InputType, Int, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { AssigneeType, assigneeWith } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { editResolvers } from '#platform/graphql/edit-resolvers.ts';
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
}

export const stepEdits = editResolvers(
  { create: createStep, update: updateStep, remove: deleteStep },
  {
    scope: 'admin:inbox',
    type: StepType,
    input: FirstVisitStepInput,
    payload: ['FirstVisitStepPayload', 'step'],
    create: ['firstVisitStepCreate', 'Adds a step for later first visits, up to ten.'],
    update: ['firstVisitStepUpdate', 'Changes a step. Follow-ups under way stay as they are.'],
    remove: ['firstVisitStepDelete', 'Removes a step. Follow-ups under way stay as they are.'],
  },
);
