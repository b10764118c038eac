import { Temporal } from 'temporal-polyfill';
import { churchDetails } from '#modules/church';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { clockTime, day, readFields, wholeNumber } from '#platform/input.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { dayAt, instantOf } from '#platform/time/wall-clock.ts';
import { Opportunity } from '../entities/opportunity.ts';
import { Shift } from '../entities/shift.ts';
import { Volunteer } from '../entities/volunteer.ts';
import { volunteeringErrors as errors } from '../errors.ts';
import type { ShiftInput } from '../graphql/inputs.ts';
import { notifyVolunteers } from '../notifications.ts';
import { opportunityOf } from '../queries/opportunities.ts';
import { planReminder } from './reminders.ts';

type Details = Pick<Shift, 'day' | 'startTime' | 'endTime' | 'places'>;

export async function lockShift({ db }: Context, id: string): Promise<Shift> {
  return found(await db.findOne(Shift, { where: { id }, lock: { mode: 'for_no_key_update' } }));
}

export async function isOver(ctx: Context, shift: Shift): Promise<boolean> {
  return instantOf(shift.day, shift.endTime, (await churchDetails(ctx)).timeZone) <= ctx.now;
}

export async function auditShift(tx: Context, shift: Shift, details = {}): Promise<void> {
  const { title } = await opportunityOf(tx, shift);
  await audit(tx, inLanguage(title, 'en'), { day: shift.day, time: shift.startTime, ...details });
}

/** A sample that someone has worked on or signed up for must outlive "remove the samples". */
export async function keepAsReal({ db }: Context, id: string): Promise<void> {
  await db.update(Opportunity, { id, isSample: true }, { isSample: false });
}

async function readShift(ctx: Context, input: ShiftInput): Promise<Details> {
  const details = readFields(input, { day, startTime: clockTime, endTime: clockTime, places: wholeNumber(1, 200) });
  if (details.day < dayAt(ctx.now, (await churchDetails(ctx)).timeZone)) throw errors.SHIFT_IN_THE_PAST('day');
  if (details.endTime <= details.startTime) throw errors.SHIFT_ENDS_BEFORE_START('endTime');
  return details;
}

export async function addShifts(
  ctx: Context,
  opportunityId: string,
  input: ShiftInput,
  repeat: number,
): Promise<Shift[]> {
  const first = await readShift(ctx, input);
  const { weeks } = readFields({ weeks: repeat }, { weeks: wholeNumber(1, 26) });
  const shifts = Array.from({ length: weeks }, (_, week) => ({
    ...first,
    opportunityId,
    day: Temporal.PlainDate.from(first.day).add({ weeks: week }).toString(),
  }));
  return inTransaction(ctx, async (tx) => {
    const { title } = found(await tx.db.findOneBy(Opportunity, { id: opportunityId }));
    await keepAsReal(tx, opportunityId);
    await audit(tx, inLanguage(title, 'en'), { day: first.day, weeks });
    return tx.db.save(Shift, shifts);
  });
}

export function updateShift(ctx: Context, id: string, input: ShiftInput): Promise<Shift> {
  return inTransaction(ctx, async (tx) => {
    const before = await lockShift(tx, id);
    if (await isOver(tx, before)) throw errors.SHIFT_OVER();
    const details = await readShift(tx, { ...before, ...input });
    const volunteers = await tx.db.findBy(Volunteer, { shiftId: id });
    if (details.places < volunteers.length) throw errors.SHIFT_PLACES_TAKEN('places', { taken: volunteers.length });
    const shift = await tx.db.save(Shift, { ...before, ...details });
    if ((['day', 'startTime', 'endTime'] as const).some((name) => before[name] !== shift[name])) {
      await notifyVolunteers(tx, shift, volunteers, 'moved');
      await tx.db.update(Volunteer, { shiftId: id }, { isReminded: false });
      await planReminder(tx, shift);
    }
    await keepAsReal(tx, shift.opportunityId);
    await auditShift(tx, shift);
    return shift;
  });
}

export async function callOff(tx: Context, id: string): Promise<Shift> {
  const shift = await lockShift(tx, id);
  if (!(await isOver(tx, shift))) {
    await notifyVolunteers(tx, shift, await tx.db.findBy(Volunteer, { shiftId: id }), 'cancelled');
  }
  await tx.db.delete(Shift, { id });
  return shift;
}

export function cancelShift(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => auditShift(tx, await callOff(tx, id)));
}
