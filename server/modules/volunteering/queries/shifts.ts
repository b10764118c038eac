import { In, type SelectQueryBuilder } from 'typeorm';
import { churchDetails } from '#modules/church';
import { vouchedPersonId } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { Shift } from '../entities/shift.ts';
import { Volunteer } from '../entities/volunteer.ts';

/** Those that have not ended, soonest first. */
async function comingShifts(ctx: Context): Promise<SelectQueryBuilder<Shift>> {
  const { timeZone } = await churchDetails(ctx);
  return ctx.db
    .createQueryBuilder(Shift, 'shift')
    .where('(shift.day + shift.end_time::time) AT TIME ZONE :timeZone > :now', { timeZone, now: ctx.now })
    .orderBy('shift.day')
    .addOrderBy('shift.start_time')
    .addOrderBy('shift.id');
}

export const loadComingShifts = defineLoader(async (ctx, ids) => {
  const shifts = await (await comingShifts(ctx)).andWhere({ opportunityId: In(ids) }).getMany();
  return ids.map((id) => shifts.filter(({ opportunityId }) => opportunityId === id));
});

export const loadVolunteers = defineLoader(async ({ db }, ids) => {
  const volunteers = await db.find(Volunteer, { where: { shiftId: In(ids) }, order: { createdAt: 'ASC' } });
  return ids.map((id) => volunteers.filter(({ shiftId }) => shiftId === id));
});

/** What a member took themselves, and what the office put their record down for. */
export const OWN_PLACE = `(volunteer.account_id = :accountId OR (volunteer.account_id IS NULL
  AND volunteer.person_id = ${vouchedPersonId(':accountId', 'admin:events')}))`;

export async function ownShifts(ctx: Context, accountId: string): Promise<Shift[]> {
  return (await comingShifts(ctx))
    .andWhere(`EXISTS (SELECT FROM volunteer WHERE volunteer.shift_id = shift.id AND ${OWN_PLACE})`, { accountId })
    .getMany();
}
