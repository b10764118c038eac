import { isDeepStrictEqual } from 'node:util';
import { passage, passageName, type Osis } from '#modules/bible';
import { readContent, withEvery } from '#modules/content';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { saveContent, type GivenPublishing } from '#platform/database/publishing.ts';
import { commonErrors, found } from '#platform/errors.ts';
import { line, listOf, optional, paragraphs, readFields, wholeNumber } from '#platform/input.ts';
import { inLanguage, optionalTranslation, translation, type GivenTranslation } from '#platform/text/translation.ts';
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

interface ReadingPlanInput {
  title?: GivenTranslation;
  description?: GivenTranslation;
  readings?: string[] | null;
  publishing?: GivenPublishing | null;
}

function readPlan(ctx: Context, input: ReadingPlanInput): Promise<Partial<ReadingPlan>> {
  return readContent<ReadingPlan, ReadingPlanInput>(ctx, input, {
    title: translation(line(120)),
    description: optionalTranslation(paragraphs(400)),
    readings: readReadings,
  });
}

export function suggestReadings({ language }: Context, input: { passage: string; days: number }): string[] {
  const asked = readFields(input, { passage, days: wholeNumber(1, MOST_DAYS) });
  return spreadOver(asked.passage, asked.days).map((reading) => passageName(reading, language));
}

export async function createPlan(ctx: Context, input: ReadingPlanInput): Promise<ReadingPlan> {
  const details = await readPlan(ctx, withEvery(input, ['title', 'description', 'readings']));
  return inTransaction(ctx, async (tx) => {
    const plan = await tx.db.save(ReadingPlan, { publishAt: tx.now, ...details });
    await audit(tx, inLanguage(plan.title, 'en'));
    return plan;
  });
}

async function moveProgress({ db }: Context, before: ReadingPlan, after: ReadingPlan): Promise<void> {
  if (isDeepStrictEqual(before.readings, after.readings)) return;
  for (const { accountId, planId, daysRead } of await db.findBy(ReadingProgress, { planId: after.id })) {
    const moved = carriedOver(daysRead, before.readings, after.readings);
    await db.update(ReadingProgress, { accountId, planId }, { daysRead: moved });
  }
}

export async function updatePlan(
  ctx: Context,
  id: string,
  input: ReadingPlanInput,
  version?: number | null,
): Promise<ReadingPlan> {
  const changes = await readPlan(ctx, input);
  return inTransaction(ctx, async (tx) => {
    const { before, after } = await saveContent(tx, ReadingPlan, { id, version, changes });
    await moveProgress(tx, before, after);
    await audit(tx, inLanguage(after.title, 'en'));
    return after;
  });
}

export function deletePlan(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { title } = found(await tx.db.findOneBy(ReadingPlan, { id }));
    await tx.db.delete(ReadingPlan, { id });
    await audit(tx, inLanguage(title, 'en'));
  });
}
