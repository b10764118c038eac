import { Any } from 'typeorm';
import { churchToday } from '#modules/church';
import {
  churchClock,
  hasEnded,
  isMoved,
  planChangeNow,
  previewOf,
  savePlan,
  startSeries,
  timetableOf,
  type Plan,
  type Preview,
  type Reach,
  type Timing,
} from '#modules/scheduling';
import { activeSignups, fillPlaces, loadTally, participantsOf } from '#modules/signups';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { checkVersion } from '#platform/database/editing.ts';
import { found } from '#platform/errors.ts';
import { clockTime, day, isId, readFields, wholeNumber } from '#platform/input.ts';
import { addDays } from '#platform/time/days.ts';
import { Opportunity } from '../entities/opportunity.ts';
import { Shift, SHIFT_CALENDAR, type ShiftSeries } from '../entities/shift.ts';
import { Volunteer } from '../entities/volunteer.ts';
import { volunteeringErrors as errors } from '../errors.ts';
import { notifyVolunteer } from '../notifications.ts';
import { opportunityOf, volunteerName } from '../queries/opportunities.ts';
import { lockOpportunity, lockShift } from '../queries/shifts.ts';
import { shiftRoster } from '../roster.ts';

interface GivenShift {
  day?: string | null;
  startTime?: string | null;
  endTime?: string | null;
  places?: number | null;
}

export async function isOver(ctx: Context, shift: Shift): Promise<boolean> {
  return hasEnded(shift, await churchClock(ctx));
}

export async function auditShift(tx: Context, shift: Shift, details = {}): Promise<void> {
  const { title } = await opportunityOf(tx, shift);
  await audit(tx, title, { day: shift.day, time: shift.startTime, ...details });
}

/** A sample that someone has worked on or signed up for must outlive "remove the samples". */
export async function keepAsReal({ db }: Context, id: string): Promise<void> {
  await db.update(Opportunity, { id, isSample: true }, { isSample: false });
}

async function readShift(ctx: Context, input: GivenShift): Promise<{ timing: Timing; places: number }> {
  const { places, ...details } = readFields(input, {
    day,
    startTime: clockTime,
    endTime: clockTime,
    places: wholeNumber(1, 200),
  });
  if (details.day < (await churchToday(ctx))) throw errors.SHIFT_IN_THE_PAST('day');
  if (details.endTime <= details.startTime) throw errors.SHIFT_ENDS_BEFORE_START('endTime');
  return { timing: { ...details, endDay: details.day }, places };
}

export async function addShifts(
  ctx: Context,
  opportunityId: string,
  input: GivenShift,
  repeat: number,
): Promise<Shift[]> {
  const { timing, places } = await readShift(ctx, input);
  const { weeks } = readFields({ weeks: repeat }, { weeks: wholeNumber(1, 26) });
  const schedule = { ...timing, repeat: 'weekly', until: addDays(timing.day, 7 * (weeks - 1)) } as const;
  return inTransaction(ctx, async (tx) => {
    const { title } = await lockOpportunity(tx, opportunityId);
    await keepAsReal(tx, opportunityId);
    await audit(tx, title, { day: timing.day, weeks });
    const seriesId = await startSeries(tx, SHIFT_CALENDAR, opportunityId, schedule, { places });
    return tx.db.find(Shift, { where: { seriesId }, order: { day: 'ASC' } });
  });
}

/** A shift that was cancelled is gone, and no change brings it back. A new number of places reaches each shift too. */
async function planShifts(ctx: Context, opened: Shift, reach: Reach, input: GivenShift): Promise<Plan<Shift>> {
  if (await isOver(ctx, opened)) throw errors.SHIFT_OVER();
  const { timing, places } = await readShift(ctx, { ...opened, ...input });
  const { series, dates } = await timetableOf(ctx, SHIFT_CALENDAR, opened.opportunityId);
  const batches = new Map<unknown, string>((series as ShiftSeries[]).map(({ id, batchId }) => [id, batchId]));
  const table = {
    series,
    dates: dates.filter(({ seriesId }) => batches.get(seriesId) === batches.get(opened.seriesId)),
  };
  const plan = await planChangeNow(ctx, SHIFT_CALENDAR, table, { id: opened.id, reach, timing, keepsGaps: true });
  for (const { after } of places === opened.places ? [] : plan.moves) {
    const { confirmed: taken } = await loadTally(ctx, after.id);
    if (places < taken) throw errors.SHIFT_PLACES_TAKEN('places', { taken });
    after.places = places;
  }
  return plan;
}

export function previewShifts(ctx: Context, id: string, input: GivenShift, reach: Reach): Promise<Preview> {
  return previewOf(ctx, async () => {
    const plan = await planShifts(ctx, found(isId(id) ? await ctx.db.findOneBy(Shift, { id }) : null), reach, input);
    const people = await participantsOf(
      ctx,
      plan.moves.filter(isMoved).map(({ after }) => after.id),
    );
    return { plan, notified: await Promise.all(people.map((each) => volunteerName(ctx, each))) };
  });
}

/** Someone who is on several of the shifts gets one message, which spells out the first. */
async function notifyEveryone(tx: Context, shifts: Shift[], news: 'moved' | 'calledOff'): Promise<void> {
  const places: { shift: Shift; volunteer: Volunteer }[] = [];
  for (const shift of shifts) {
    for (const volunteer of await activeSignups<Volunteer>(tx, shift.id)) places.push({ shift, volunteer });
  }
  for (const place of places) {
    const { personId, accountId } = place.volunteer;
    const own = places.filter(({ volunteer }) => volunteer.personId === personId && volunteer.accountId === accountId);
    if (own[0] === place) await notifyVolunteer(tx, place.shift, place.volunteer, news, own.length - 1);
  }
}

export function updateShift(
  ctx: Context,
  id: string,
  input: GivenShift,
  reach: Reach,
  version?: number | null,
): Promise<Shift> {
  return inTransaction(ctx, async (tx) => {
    const opened = await lockShift(tx, id);
    checkVersion(opened, version);
    const [{ opportunityId }, plan] = [opened, await planShifts(tx, opened, reach, input)];
    await savePlan(tx, SHIFT_CALENDAR, opportunityId, plan);
    await notifyEveryone(
      tx,
      plan.moves.filter(isMoved).map(({ after }) => after),
      'moved',
    );
    for (const { after } of plan.moves) await fillPlaces(tx, await shiftRoster(tx, after));
    const shift = await lockShift(tx, id);
    await keepAsReal(tx, opportunityId);
    await auditShift(tx, shift, { reach });
    return shift;
  });
}

/** Tells those on the shifts that are still to come, and removes all the shifts with their rosters. */
export async function removeShifts(tx: Context, shifts: Shift[]): Promise<void> {
  const clock = await churchClock(tx);
  await notifyEveryone(
    tx,
    shifts.filter((shift) => !hasEnded(shift, clock)),
    'calledOff',
  );
  const ids = Any(shifts.map(({ id }) => id));
  await tx.db.delete(Volunteer, { dateId: ids });
  await tx.db.delete(Shift, { id: ids });
}

export function cancelShift(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const shift = await lockShift(tx, id);
    await removeShifts(tx, [shift]);
    await auditShift(tx, shift);
  });
}
