import { Arg, Args, Ctx, Field, FieldResolver, ID, Int, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, SearchArgs } from '#platform/graphql/connection.ts';
import { Costs, COSTS, Rows } from '#platform/graphql/cost.ts';
import { editResolvers } from '#platform/graphql/edit-resolvers.ts';
import { createList, deleteList, updateList } from '../actions/lists.ts';
import type { PeopleList } from '../entities/people-list.ts';
import { describeRules } from '../queries/describe.ts';
import { countOf, findList, listLists, usesOf } from '../queries/lists.ts';
import type { Condition, Operator, Rules, Test } from '../rules.ts';
import { MatchEnum, OperatorEnum, PeopleListInput } from './inputs.ts';

@ObjectType({ description: 'When an activity counts.' })
class ListPeriod implements Test {
  @Field(() => OperatorEnum, { description: 'How its day is compared.' })
  operator!: Operator;

  @Field(() => [String], { description: 'What its day is compared with.' })
  values!: string[];
}

@ObjectType({ description: 'One question about a person.' })
class ListCondition implements Condition {
  @Field(() => String, { description: 'A criterion’s `key`.' })
  criterion!: string;

  @Field(() => OperatorEnum, { description: 'How it compares.' })
  operator!: Operator;

  @Field(() => [String], { description: 'What it compares with.' })
  values!: string[];

  @Field(() => Boolean, { description: 'Whether it means everyone else.' })
  isNegated!: boolean;

  @Field(() => [String], { description: 'For an activity, the options that count. Empty is all of them.' })
  among!: string[];

  @Field(() => ListPeriod, { nullable: true, description: 'For an activity. Null is at any time.' })
  during!: Test | null;
}

@ObjectType({ description: 'Who is on a list.' })
class ListRules implements Rules {
  @Field(() => MatchEnum, { description: 'How the conditions combine.' })
  match!: Rules['match'];

  @Rows(5)
  @Field(() => [ListCondition], { description: 'At least one.' })
  conditions!: Condition[];
}

@ObjectType({ description: 'Something that depends on a list, such as a message that has yet to go.' })
class ListUse {
  @Field(() => String, { nullable: true, description: 'Null when the caller may not open it.' })
  name!: string | null;

  @Field(() => String, { nullable: true, description: 'Its page in the portal; null with its name.' })
  adminPath!: string | null;

  @Field(() => Boolean, { description: 'Whether it will go by itself, to whoever is on the list then.' })
  isScheduled!: boolean;
}

@ObjectType('PeopleList', { description: 'Saved rules. Only those who may use all of its criteria know of it.' })
class PeopleListType {
  @Field(() => ID, { description: 'For a selection’s or an audience’s `listId`.' })
  id!: string;

  @Field(() => Int, { description: 'Grows with each change. Pass it to `peopleListUpdate`.' })
  version!: number;

  @Field(() => String, { description: 'As staff typed it.' })
  name!: string;

  @Field(() => ListRules, { description: 'Who is on it.' })
  rules!: Rules;
}

const PeopleListConnection = connectionOf('PeopleList', PeopleListType);

@Resolver(() => PeopleListType)
export class ListResolver {
  @Scoped('admin:people')
  @Query(() => PeopleListConnection, { description: 'The saved lists, by name.' })
  peopleLists(@Ctx() ctx: Context, @Args(() => SearchArgs) args: SearchArgs): Promise<Page<PeopleList>> {
    return listLists(ctx, args);
  }

  @Scoped('admin:people')
  @Query(() => PeopleListType, { nullable: true, description: 'One saved list. `people` gives those on it.' })
  peopleList(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<PeopleList | null> {
    return findList(ctx, id);
  }

  @FieldResolver(() => String, { description: 'Its rules in words, in the request’s language.' })
  description(@Ctx() ctx: Context, @Root() { rules }: PeopleList): Promise<string> {
    return describeRules(ctx, rules);
  }

  @Costs(COSTS.statement * 2)
  @FieldResolver(() => Int, {
    nullable: true,
    description: 'How many are on it now. Null while it names a deleted field.',
  })
  count(@Ctx() ctx: Context, @Root() list: PeopleList): Promise<number | null> {
    return countOf(ctx, list);
  }

  @Rows(3)
  @Costs(COSTS.statement)
  @FieldResolver(() => [ListUse], { description: 'What stands in the way of deleting it.' })
  async uses(@Ctx() ctx: Context, @Root() { id }: PeopleList): Promise<ListUse[]> {
    return (await usesOf(ctx, id)).map((use) =>
      can(ctx.actor, use.scope) ? use : { ...use, name: null, adminPath: null },
    );
  }
}

export const listEdits = editResolvers(
  { create: createList, update: updateList, remove: deleteList },
  {
    scope: 'admin:people',
    type: PeopleListType,
    input: PeopleListInput,
    payload: ['PeopleListPayload', 'list'],
    create: ['peopleListCreate', 'Saves rules under a name.'],
    update: ['peopleListUpdate', 'Renames a list, or changes it for everything that uses it.'],
    remove: ['peopleListDelete', 'Deletes a list that nothing uses. Its people stay.'],
  },
);
