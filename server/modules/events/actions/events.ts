import { Like } from 'typeorm';
import { churchDetails } from '#modules/church';
import { loadImage, releaseImage } from '#modules/media';
import { readSchedule, startSeries, type GivenSchedule, type Schedule } from '#modules/scheduling';
import { audit } from '#platform/access/audit.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { publishTime, saveContent, type GivenPublishing } from '#platform/database/publishing.ts';
import { found } from '#platform/errors.ts';
import {
  isId,
  line,
  paragraphs,
  readChanges,
  readFields,
  required,
  wholeNumber,
  type InputOf,
} from '#platform/input.ts';
import { amount } from '#platform/money/cents.ts';
import { systemErrorCode } from '#platform/plain-error.ts';
import { BLANK, inLanguage, optionalTranslation, translation } from '#platform/text/translation.ts';
import { EVENT_CALENDAR } from '../entities/event-date.ts';
import { ChurchEvent, type EventCategory, type EventKind, type PaymentChoice } from '../entities/event.ts';
import { eventErrors } from '../errors.ts';
import { hooksOf } from '../kinds.ts';
import { lockEvent } from '../queries/events.ts';
import { loadQuestions, readQuestions, replaceQuestions, type GivenQuestion } from '../questions.ts';
import { markChanged } from './plan-dates.ts';

const FOREIGN_KEY_VIOLATION = '23503';

type Details = Partial<ChurchEvent> & { questions?: GivenQuestion[] };

const numberOrNone =
  (min: number, max: number) =>
  (given: number | null | undefined): number | null =>
    typeof given === 'number' ? wholeNumber(min, max)(given) : null;

const DETAILS = {
  title: translation(line(120)),
  description: optionalTranslation(paragraphs(10_000)),
  place: optionalTranslation(line(200)),
  category: (given?: EventCategory | null) => given ?? null,
  imageId: (given?: string | null) => given ?? null,
  takesRsvps: (given?: boolean | null) => given ?? false,
  capacity: numberOrNone(1, 100_000),
  largestParty: wholeNumber(1, 100),
  closesDaysBefore: numberOrNone(1, 365),
  // Stripe charges nothing under 50 cents, and the largest party must fit in one charge.
  priceCents: (given?: number | null) => (given ? amount(50, 999_999)(given) : 0),
  paymentChoice: required<PaymentChoice>,
  questions: readQuestions,
};

export type GivenEvent = InputOf<typeof DETAILS> & { publishing?: GivenPublishing | null };

async function readEvent(ctx: Context, input: GivenEvent & { schedule?: GivenSchedule }): Promise<Details> {
  const { timeZone } = await churchDetails(ctx);
  const validators = { ...DETAILS, publishing: publishTime(ctx.now, timeZone), schedule: readSchedule };
  const { publishing, schedule: _, ...details } = readChanges(input, validators);
  const { imageId } = details;
  if (typeof imageId === 'string' && !(isId(imageId) && (await loadImage(ctx, imageId)))) {
    throw eventErrors.EVENT_PICTURE_EXPIRED('imageId');
  }
  return publishing === undefined ? details : { ...details, publishAt: publishing };
}

async function freeSlug(tx: Context, title: string): Promise<string> {
  const letters = title.normalize('NFD').replace(/[\p{M}'’]/gu, '');
  const words = letters
    .toLowerCase()
    .slice(0, 60)
    .match(/[a-z\d]+/g);
  const stem = words?.join('-') ?? 'event';
  await advisoryLock(tx, 'event-slug');
  const alike = await tx.db.find(ChurchEvent, { where: { slug: Like(`${stem}%`) }, select: { slug: true } });
  const taken = new Set(['rsvp', ...alike.map(({ slug }) => slug)]);
  let slug = stem;
  for (let number = 2; taken.has(slug); number += 1) slug = `${stem}-${number}`;
  return slug;
}

/** Adds an event and its dates, with no checks and no audit row, as a seed needs. */
export async function insertEvent(
  tx: Context,
  { questions = [], ...details }: Details & Pick<ChurchEvent, 'title'>,
  timing: Schedule,
): Promise<ChurchEvent> {
  const slug = await freeSlug(tx, inLanguage(details.title, 'en'));
  const stamps = { createdAt: tx.now, changedAt: tx.now };
  const { id } = await tx.db.save(ChurchEvent, { description: BLANK, place: BLANK, ...stamps, ...details, slug });
  await replaceQuestions(tx, id, questions);
  await startSeries(tx, EVENT_CALENDAR, id, timing);
  return tx.db.findOneByOrFail(ChurchEvent, { id });
}

/** A draft, unless the input says to publish it. */
export async function createEvent(
  ctx: Context,
  input: GivenEvent,
  schedule: GivenSchedule,
  kind: EventKind = 'ordinary',
): Promise<ChurchEvent> {
  const details = await readEvent(ctx, { ...input, title: input.title ?? null, schedule });
  return inTransaction(ctx, async (tx) => {
    const event = await insertEvent(tx, { ...details, title: required(details.title), kind }, readSchedule(schedule));
    await audit(tx, event.title);
    return event;
  });
}

export async function updateEvent(
  ctx: Context,
  id: string,
  input: GivenEvent,
  version?: number | null,
): Promise<ChurchEvent> {
  const { questions, ...changes } = await readEvent(ctx, input);
  return inTransaction(ctx, async (tx) => {
    await lockEvent(tx, id);
    const { before, after } = await saveContent(tx, ChurchEvent, { id, version, changes });
    if (before.imageId !== after.imageId) await releaseImage(tx, before.imageId);
    if (questions) await replaceQuestions(tx, id, questions);
    await markChanged(tx, id);
    await hooksOf(tx, after).updated?.(tx, before, after);
    await audit(tx, after.title);
    return after;
  });
}

/** A draft with the same words, picture and terms, on new dates and with no one signed up. */
export function copyEvent(ctx: Context, id: string, schedule: GivenSchedule): Promise<ChurchEvent> {
  const timing = readFields({ schedule }, { schedule: readSchedule }).schedule;
  return inTransaction(ctx, async (tx) => {
    const original = found(await tx.db.findOneBy(ChurchEvent, { id }));
    const { id: _, createdAt: _created, changedAt: _changed, ...details } = original;
    const fresh = { version: 1, sequence: 0, publishAt: null, cancelledAt: null, isSample: false };
    const copy = await insertEvent(tx, { ...details, ...fresh, questions: await loadQuestions(tx, id) }, timing);
    await hooksOf(tx, copy).copied?.(tx, original, copy);
    await audit(tx, copy.title);
    return copy;
  });
}

/** False when a sign-up still refers to the event or to one of its dates. */
async function removeIfUnused(tx: Context, { id, imageId }: ChurchEvent): Promise<boolean> {
  try {
    await tx.db.transaction((savepoint) => savepoint.delete(ChurchEvent, { id }));
  } catch (error) {
    if (systemErrorCode(error) === FOREIGN_KEY_VIOLATION) return false;
    throw error;
  }
  await releaseImage(tx, imageId);
  return true;
}

export function deleteEvent(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const event = await lockEvent(tx, id);
    if (!(await removeIfUnused(tx, event))) throw eventErrors.EVENT_IN_USE();
    await audit(tx, event.title);
  });
}

/** A sample that someone signed up for becomes a draft instead, so that their record stays. */
export async function removeSampleEvents(tx: Context): Promise<number> {
  const samples = await tx.db.find(ChurchEvent, { where: { isSample: true }, lock: { mode: 'pessimistic_write' } });
  for (const event of samples) {
    if (await removeIfUnused(tx, event)) continue;
    await tx.db.update(ChurchEvent, { id: event.id }, { isSample: false, publishAt: null });
  }
  return samples.length;
}
