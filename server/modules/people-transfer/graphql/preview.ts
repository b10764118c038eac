import { Arg, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { ImportProblemType, inRange, ProblemRangeInput, problemsInRange } from '#platform/files/spreadsheet/graphql.ts';
import { previewOf } from '#platform/files/spreadsheet/import-types.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { ImportChoices } from '../entities/people-import.ts';
import { peopleImporter } from '../importer.ts';
import { changedSteps, describeChanges, describeDoubts } from '../planning/describe.ts';
import { ChangeType, DoubtType, PreviewType } from './preview-types.ts';
import { PeopleImportInput } from './types.ts';

const SHOWN_PEOPLE = 10;

async function describeImport(
  ctx: Context,
  id: string,
  choices: ImportChoices,
  hasDoubtsApart: boolean,
): Promise<PreviewType> {
  const plan = await peopleImporter.preview(ctx, id, choices);
  const { counts, defaults, steps, doubts, access } = plan;
  const apart = new Map(hasDoubtsApart ? doubts.map(({ entry, reason }) => [entry.row, reason.problems[0]?.code]) : []);
  const allProblems = plan.problems.filter(({ row, code }) => apart.get(row) !== code);
  return {
    ...previewOf(plan),
    allProblems,
    problemCount: allProblems.length,
    plan,
    counts,
    language: defaults.language,
    doubtCount: doubts.length,
    textConsentCount: steps.filter(({ values }) => values.wantsTexts).length,
    ownFields: access.fields.map(({ id, name }) => ({ field: `custom:${id}`, name: inLanguage(name, ctx.language) })),
    people: steps.slice(0, SHOWN_PEOPLE).map(({ entry, outcome, home, known, values }) => {
      const { status = 'visitor', isChild = false, wantsEmail = true, wantsTexts = false } = { ...known, ...values };
      return { ...entry, outcome, status, isChild, wantsEmail, wantsTexts, household: home?.name ?? null };
    }),
  };
}

@Resolver(() => PreviewType)
export class PeopleImportPreviewResolver {
  @Scoped('admin:people')
  @Costs(COSTS.report)
  @Query(() => PreviewType, { description: 'What `peopleImportStart` would do with a draft. It changes nothing.' })
  peopleImportPreview(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => PeopleImportInput, { nullable: true }) input?: PeopleImportInput | null,
    @Arg('hasDoubtsApart', () => Boolean, {
      nullable: true,
      description: 'Leaves out of `problems` what `doubts` tells.',
    })
    hasDoubtsApart?: boolean | null,
  ): Promise<PreviewType> {
    return describeImport(ctx, id, input ?? {}, hasDoubtsApart ?? false);
  }

  @FieldResolver(() => [ImportProblemType], { description: 'In the order of their rows; the first 100 by default.' })
  problems(
    @Ctx() { language }: Context,
    @Root() { allProblems }: PreviewType,
    @Arg('range', () => ProblemRangeInput, { nullable: true }) range?: ProblemRangeInput | null,
  ): ImportProblemType[] {
    return problemsInRange(allProblems, range, language);
  }

  @FieldResolver(() => [ChangeType], {
    description: 'What changes for each of `counts.updated`, in the order of their rows; the first 100 by default.',
  })
  changes(
    @Root() { plan }: PreviewType,
    @Arg('range', () => ProblemRangeInput, { nullable: true }) range?: ProblemRangeInput | null,
  ): ChangeType[] {
    return describeChanges(plan, inRange(changedSteps(plan), range));
  }

  @FieldResolver(() => [DoubtType], { description: 'The rows that take a choice; the first 100 by default.' })
  doubts(
    @Root() { plan }: PreviewType,
    @Arg('range', () => ProblemRangeInput, { nullable: true }) range?: ProblemRangeInput | null,
  ): DoubtType[] {
    return describeDoubts(plan, inRange(plan.doubts, range));
  }
}
