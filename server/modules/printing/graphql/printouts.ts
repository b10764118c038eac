import { Arg, Ctx, Int, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Costs, COSTS, Rows } from '#platform/graphql/cost.ts';
import { createPrintout } from '../actions/printouts.ts';
import { planOf } from '../documents/planners.ts';
import { readOrder } from '../order.ts';
import { reportSections } from '../queries/report-sections.ts';
import { MOST_NAMED, PrintoutInput, PrintoutPayload, PrintoutPreviewType, ReportSectionType } from './types.ts';

@Resolver()
export class PrintoutResolver {
  @Scoped('admin:people')
  @Costs(COSTS.feed)
  @Query(() => PrintoutPreviewType, { description: 'How much a document would hold, and who would be left out.' })
  async printoutPreview(
    @Ctx() ctx: Context,
    @Arg('input', () => PrintoutInput) input: PrintoutInput,
  ): Promise<PrintoutPreviewType> {
    const { count, leftOut = [] } = await planOf(ctx, readOrder(input));
    return {
      count,
      leftOut: [...leftOut].map(([reason, people]) => ({
        reason,
        count: people.length,
        people: people.slice(0, MOST_NAMED),
      })),
    };
  }

  @Scoped('admin:people')
  @Rows(10)
  @Query(() => [ReportSectionType], {
    description: 'The parts of the annual report that the caller may see, in order.',
  })
  annualReportSections(@Ctx() ctx: Context): ReportSectionType[] {
    return reportSections(ctx).map(({ key, title }) => ({ key, title: title[ctx.language] }));
  }

  @Scoped('admin:people')
  @Costs(COSTS.report)
  @Mutation(() => PrintoutPayload, {
    description: 'Gives the address of a PDF of labels, a directory or another document.',
  })
  printoutCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => PrintoutInput) input: PrintoutInput,
  ): Promise<PrintoutPayload> {
    return createPrintout(ctx, input);
  }

  @Scoped('admin:giving')
  @Costs(COSTS.report)
  @Mutation(() => PrintoutPayload, {
    description: 'The annual report for those who keep the books, with the sections that the caller may see.',
  })
  annualReportCreate(@Ctx() ctx: Context, @Arg('year', () => Int) year: number): Promise<PrintoutPayload> {
    return createPrintout(ctx, { kind: 'annualReport', year });
  }
}
