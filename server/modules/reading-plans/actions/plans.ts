import { isDeepStrictEqual } from 'node:util';
import { passage, passageName, type Osis } from '#modules/bible';
import { contentActions } from '#modules/content';
import type { Context } from '#platform/context.ts';
import { commonErrors } from '#platform/errors.ts';
import { line, listOf, optional, paragraphs, readFields, wholeNumber } from '#platform/input.ts';
import { optionalTranslation, translation } from '#platform/text/translation.ts';
import { ReadingPlan, ReadingProgress } from '../entities/reading-plan.ts';
import { carriedOver, spreadOver } from '../schedule.ts';

const MOST_DAYS = 400;

/** Blank lines are passed over, and so is a label such as "Day 3:" that came with a pasted list. */
function readReadings(given: string[] | null | undefined): Osis[] {
  const unlabelled = given?.map((text) => text.replace(/^\s*(?:(?:day|d[ií]a)\s*\d+\s*[:.)\t–-]?|\d+[.)]\s)/i, ''));
  const readings = listOf(optional(passage), MOST_DAYS)(unlabelled).filter((reading) => reading !== null);
  if (readings.length === 0) throw commonErrors.REQUIRED();
  return readings;
}

export function suggestReadings({ language }: Context, input: { passage: string; days: number }): string[] {
  const asked = readFields(input, { passage, days: wholeNumber(1, MOST_DAYS) });
  return spreadOver(asked.passage, asked.days).map((reading) => passageName(reading, language));
}

async function moveProgress({ db }: Context, before: ReadingPlan, after: ReadingPlan): Promise<void> {
  if (isDeepStrictEqual(before.readings, after.readings)) return;
  for (const { accountId, planId, daysRead } of await db.findBy(ReadingProgress, { planId: after.id })) {
    const moved = carriedOver(daysRead, before.readings, after.readings);
    await db.update(ReadingProgress, { accountId, planId }, { daysRead: moved });
  }
}

export const planActions = contentActions(ReadingPlan, {
  validators: () => ({
    title: translation(line(120)),
    description: optionalTranslation(paragraphs(400)),
    readings: readReadings,
  }),
  afterSave: (tx, plan, { before }) => before && moveProgress(tx, before, plan),
});
