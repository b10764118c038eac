import { Ctx, FieldResolver, Int, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { editResolvers } from '#platform/graphql/edit-resolvers.ts';
import { seriesActions } from '../actions/series.ts';
import type { Series } from '../entities/series.ts';
import { allSeries, countSermonsIn } from '../queries/series.ts';
import { AdminSeriesType, SeriesInput } from './series-types.ts';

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
}

export const seriesEdits = editResolvers(seriesActions, {
  scope: 'admin:content',
  type: AdminSeriesType,
  input: SeriesInput,
  payload: ['SermonSeriesPayload', 'series'],
  create: ['sermonSeriesCreate', 'Adds a series. Guests see it once it has a published sermon.'],
  update: ['sermonSeriesUpdate', 'Changes a series.'],
  remove: ['sermonSeriesDelete', 'Removes a series. Its sermons stay, in no series.'],
});
