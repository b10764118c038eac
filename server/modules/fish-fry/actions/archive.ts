import {
  copyEvent,
  createEvent,
  datesOfEvent,
  type ChurchEvent,
  type EventDate,
  type EventInput,
  type ScheduleInput,
} from '#modules/events';
import { releaseImage, storeUploadedImage, type FileUpload } from '#modules/media';
import { churchClock } from '#modules/scheduling';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { commonErrors, found } from '#platform/errors.ts';
import { day, line, readFields, wholeNumber } from '#platform/input.ts';
import { amount } from '#platform/money/cents.ts';
import { translation, type GivenTranslation } from '#platform/text/translation.ts';
import { FishFryPhoto, PaperTotals } from '../entities/record.ts';
import { fishFryErrors as errors } from '../errors.ts';
import { findFishFry, lockFishFry } from '../queries/fish-fry.ts';

const MOST_PHOTOS = 60;
const count = (given?: number | null): number => wholeNumber(0, 100_000)(given ?? 0);
const cents = (given?: number | null): number => amount(0)(given ?? 0);
const TOTALS = { orders: count, plates: count, cashCents: cents, onlineCents: cents };

async function firstDateOf(ctx: Context, { id }: ChurchEvent): Promise<EventDate> {
  return found((await datesOfEvent(ctx, id))[0]);
}

export async function createFishFry(ctx: Context, input: EventInput, schedule: ScheduleInput): Promise<EventDate> {
  return firstDateOf(ctx, await createEvent(ctx, { category: 'fellowship', ...input }, schedule, 'fishFry'));
}

export async function copyFishFry(ctx: Context, dateId: string, schedule: ScheduleInput): Promise<EventDate> {
  const { event } = found(await findFishFry(ctx, dateId));
  return firstDateOf(ctx, await copyEvent(ctx, event.id, schedule));
}

interface PaperTotalsInput {
  orders?: number | null;
  plates?: number | null;
  cashCents?: number | null;
  onlineCents?: number | null;
}

export function setPaperTotals(ctx: Context, id: string, input: PaperTotalsInput): Promise<EventDate> {
  const totals = readFields(input, TOTALS);
  return inTransaction(ctx, async (tx) => {
    const { event, date } = await lockFishFry(tx, id);
    await tx.db.upsert(PaperTotals, { id, ...totals }, ['id']);
    await audit(tx, event.title, { day: date.day, ...totals });
    return date;
  });
}

interface PastFishFryInput extends PaperTotalsInput {
  title: GivenTranslation;
  day: string;
}

/** It is kept as a draft event, so it is in the archive and not on the public calendar. */
export async function recordPastFishFry(ctx: Context, input: PastFishFryInput): Promise<EventDate> {
  const { title, day: heldOn, ...totals } = readFields(input, { title: translation(line(120)), day, ...TOTALS });
  if (heldOn >= (await churchClock(ctx)).today) throw errors.FISH_FRY_NOT_PAST('day');
  return inTransaction(ctx, async (tx) => {
    const date = await createFishFry(tx, { title }, { day: heldOn });
    await tx.db.insert(PaperTotals, { id: date.id, ...totals });
    return date;
  });
}

export async function addPhoto(ctx: Context, dateId: string, upload: FileUpload): Promise<void> {
  const { id: imageId } = await storeUploadedImage(ctx, upload);
  await inTransaction(ctx, async (tx) => {
    const { event, date } = await lockFishFry(tx, dateId);
    if ((await tx.db.countBy(FishFryPhoto, { dateId })) >= MOST_PHOTOS)
      throw commonErrors.TOO_MANY('file', { limit: MOST_PHOTOS });
    await tx.db.insert(FishFryPhoto, { dateId, imageId });
    await audit(tx, event.title, { day: date.day });
  });
}

export function deletePhoto(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { dateId, imageId } = found(await tx.db.findOneBy(FishFryPhoto, { id }));
    const { event, date } = await lockFishFry(tx, dateId);
    await tx.db.delete(FishFryPhoto, { id });
    await releaseImage(tx, imageId);
    await audit(tx, event.title, { day: date.day });
  });
}
