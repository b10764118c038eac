import type { Context } from '#platform/context.ts';
import { previewOf } from '#platform/files/spreadsheet/import-types.ts';
import type { ImportChoices } from '../entities/people-import.ts';
import type { PreviewType } from './types.ts';
import { peopleImporter } from '../importer.ts';

const SHOWN_PEOPLE = 10;

export async function describeImport(ctx: Context, id: string, choices: ImportChoices): Promise<PreviewType> {
  const plan = await peopleImporter.preview(ctx, id, choices);
  const { counts, defaults, steps } = plan;
  return {
    ...previewOf(plan),
    counts,
    language: defaults.language,
    people: steps.slice(0, SHOWN_PEOPLE).map(({ entry, outcome, household }) => ({ ...entry, outcome, household })),
  };
}
