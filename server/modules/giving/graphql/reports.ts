import { Arg, Ctx, Field, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { readGiftFilter } from '../queries/gifts.ts';
import { givingReport } from '../queries/report.ts';
import { orderExport } from '../routes.ts';
import { GiftFilterInput } from './gift-inputs.ts';
import { ReportType } from './report-types.ts';

@ObjectType({ description: 'The outcome of exporting gifts.' })
class GiftsExportPayload extends Payload {
  @Field(() => String, { nullable: true, description: "The CSV file's name, in the request's language." })
  fileName?: string;

  @Field(() => String, { nullable: true, description: 'GET it within five minutes, with the same bearer token.' })
  filePath?: string;
}

@Resolver()
export class ReportResolver {
  @Scoped('admin:giving')
  @Costs(COSTS.statement * 10)
  @Query(() => ReportType, { description: 'A year of giving by fund and month, against the year before.' })
  givingReport(
    @Ctx() ctx: Context,
    @Arg('year', () => Int, { nullable: true, description: 'Omitted, this one.' }) year?: number | null,
    @Arg('throughMonth', () => Int, { nullable: true, description: 'The last month, from 1. Omitted, December.' })
    throughMonth?: number | null,
  ): Promise<ReportType> {
    return givingReport(ctx, { year, throughMonth });
  }

  @Scoped('admin:giving')
  @Mutation(() => GiftsExportPayload, {
    description: 'Makes a row for each gift and fund, net of reversals, and logs that.',
  })
  giftsExport(
    @Ctx() ctx: Context,
    @Arg('filter', () => GiftFilterInput, { nullable: true }) filter?: GiftFilterInput | null,
  ): Promise<GiftsExportPayload> {
    return orderExport(ctx, readGiftFilter(filter));
  }
}
