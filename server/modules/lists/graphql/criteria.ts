import { Arg, Ctx, Field, FieldResolver, Int, ObjectType, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Costs, COSTS, Rows } from '#platform/graphql/cost.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { TranslatedField } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';
import { COMPARISONS, offered, PERIODS, VALUE_TYPES, type Offer, type ValueType } from '../comparisons.ts';
import { isActivity, SECTIONS, type Criterion, type Option } from '../criterion.ts';
import { loadOptions, visibleCriteria } from '../queries/criteria.ts';
import type { Operator } from '../rules.ts';
import { OperatorEnum } from './inputs.ts';

const ValueTypeEnum = enumOf('ListValueType', VALUE_TYPES, 'What a condition’s values are. Each is sent as a string.');

@ObjectType({ description: 'One way to ask about a criterion.' })
class ListComparison implements Offer {
  @Field(() => OperatorEnum, { description: 'For the condition.' })
  operator!: Operator;

  @Field(() => Boolean, { description: 'For the condition.' })
  isNegated!: boolean;

  @TranslatedField('Such as "is over …".')
  label!: Translation;

  @Field(() => ValueTypeEnum, { nullable: true, description: 'Null when it takes no value.' })
  takes?: ValueType;

  @Field(() => Int, { description: 'How many values it needs. Options may be more.' })
  valueCount!: number;
}

@ObjectType({ description: 'A status, tag, group, fund or other thing that a condition can name.' })
class ListOption implements Option {
  @Field(() => String, { description: 'For a condition’s `values`, or an activity’s `among`.' })
  value!: string;

  @TranslatedField('As people know it.')
  label!: Translation;
}

@ObjectType({ description: 'Something that people can be listed by: a detail, or an activity such as giving.' })
class ListCriterion {
  @Field(() => String, { description: 'For a condition’s `criterion`.' })
  key!: string;

  @TranslatedField('As people know it.')
  label!: Translation;
}

@Resolver(() => ListCriterion)
export class CriterionResolver {
  @Scoped('admin:people')
  @Rows(70)
  @Costs(COSTS.statement * 10)
  @Query(() => [ListCriterion], { description: 'What the caller may list people by.' })
  listCriteria(
    @Ctx() ctx: Context,
    @Arg('key', () => String, { nullable: true, description: 'Only this one.' }) key?: string | null,
  ): Promise<Criterion[]> {
    return visibleCriteria(ctx, key);
  }

  @FieldResolver(() => String, { description: 'The heading that it stands under.' })
  section(@Ctx() { language }: Context, @Root() { section }: Criterion): string {
    return SECTIONS[section][language];
  }

  @FieldResolver(() => String, { nullable: true, description: 'What exactly it counts, where that is not plain.' })
  hint(@Ctx() { language }: Context, @Root() { hint }: Criterion): string | undefined {
    return hint?.[language];
  }

  @FieldResolver(() => [String], { description: 'What it needs beside admin:people.' })
  scopes(@Root() { scopes = [] }: Criterion): string[] {
    return scopes;
  }

  @Rows(8)
  @FieldResolver(() => [ListComparison], { description: 'The ways to ask about it.' })
  comparisons(@Root() { kind }: Criterion): Offer[] {
    return offered(COMPARISONS[kind]);
  }

  @Rows(1)
  @FieldResolver(() => [ListComparison], { description: 'For an activity, the ways to say when; otherwise empty.' })
  periods(@Root() criterion: Criterion): Offer[] {
    return isActivity(criterion) ? offered(PERIODS) : [];
  }

  @Rows(5)
  @FieldResolver(() => [ListOption], { description: 'What a condition on it can name.' })
  options(@Ctx() ctx: Context, @Root() { key }: Criterion): Promise<Option[]> {
    return loadOptions(ctx, key);
  }

  @FieldResolver(() => String, { nullable: true, description: 'For an activity with options, what naming none means.' })
  anyOption(@Ctx() { language }: Context, @Root() criterion: Criterion): string | undefined {
    return isActivity(criterion) ? criterion.anyOption?.[language] : undefined;
  }
}
