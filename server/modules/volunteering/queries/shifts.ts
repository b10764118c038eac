import { In, type SelectQueryBuilder } from 'typeorm';
import { vouchedPersonId } from '#modules/people';
import { churchClock, notOver, STARTS } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { Shift } from '../entities/shift.ts';
import { Volunteer } from '../entities/volunteer.ts';

/** Those that have not ended, soonest first. */
async function comingShifts(ctx: Context): Promise<SelectQueryBuilder<Shift>> {
  return notOver(ctx.db.createQueryBuilder(Shift, 'date'), await churchClock(ctx))
    .orderBy(STARTS)
    .addOrderBy('date.id');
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
    .andWhere(`EXISTS (SELECT FROM volunteer WHERE volunteer.shift_id = date.id AND ${OWN_PLACE})`, { accountId })
    .getMany();
}
