import { Arg, Ctx, Field, FieldResolver, ID, Int, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { createSeries, deleteSeries, updateSeries } from '../actions/series.ts';
import type { Series } from '../entities/series.ts';
import { allSeries, countSermonsIn } from '../queries/series.ts';
import { AdminSeriesType, SeriesInput } from './series-types.ts';

@ObjectType({ description: 'The outcome of adding or changing a series.' })
class SermonSeriesPayload extends Payload {
  @Field(() => AdminSeriesType, { nullable: true, description: 'The series as it now stands.' })
  series?: AdminSeriesType;
}

@Resolver(() => AdminSeriesType)
export class AdminSeriesResolver {
  @Scoped('admin:content')
  @Query(() => [AdminSeriesType], { description: 'Every series, newest first.' })
  adminSermonSeries(@Ctx() ctx: Context): Promise<AdminSeriesType[]> {
    return allSeries(ctx);
  }

  @FieldResolver(() => Int, { description: 'How many sermons it has, drafts included.' })
  sermonCount(@Ctx() ctx: Context, @Root() { id }: Series): Promise<number> {
    return countSermonsIn(ctx, id);
  }

  @Scoped('admin:content')
  @Mutation(() => SermonSeriesPayload, { description: 'Adds a series. Guests see it once it has a published sermon.' })
  async sermonSeriesCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => SeriesInput) input: SeriesInput,
  ): Promise<SermonSeriesPayload> {
    return { series: await createSeries(ctx, input) };
  }

  @Scoped('admin:content')
  @Mutation(() => SermonSeriesPayload, { description: 'Changes a series.' })
  async sermonSeriesUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => SeriesInput) input: SeriesInput,
    @VersionArg() version?: number | null,
  ): Promise<SermonSeriesPayload> {
    return { series: await updateSeries(ctx, id, input, version) };
  }

  @Scoped('admin:content')
  @Mutation(() => Payload, { description: 'Removes a series. Its sermons stay, in no series.' })
  sermonSeriesDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deleteSeries(ctx, id);
  }
}
