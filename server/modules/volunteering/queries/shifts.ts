import { Any, type SelectQueryBuilder } from 'typeorm';
import { lockPeople } from '#modules/people';
import { churchClock, notOver, STARTS } from '#modules/scheduling';
import { ownSignups } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { lockForEdit } from '#platform/database/editing.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { found } from '#platform/errors.ts';
import { Opportunity } from '../entities/opportunity.ts';
import { Shift } from '../entities/shift.ts';
import { Volunteer } from '../entities/volunteer.ts';

/** Those that have not ended, soonest first. */
async function comingShifts(ctx: Context): Promise<SelectQueryBuilder<Shift>> {
  return notOver(ctx.db.createQueryBuilder(Shift, 'date'), await churchClock(ctx))
    .orderBy(STARTS)
    .addOrderBy('date.id');
}

export const loadComingShifts = defineLoader(async (ctx, ids) => {
  const shifts = await (await comingShifts(ctx)).andWhere({ opportunityId: Any(ids) }).getMany();
  return ids.map((id) => shifts.filter(({ opportunityId }) => opportunityId === id));
});

/** Held by whatever changes its shifts or places. People are locked first, in the same order as erasing a person. */
export async function lockOpportunity(tx: Context, id: string): Promise<Opportunity> {
  await lockPeople(tx);
  return lockForEdit(tx, Opportunity, { id });
}

export async function lockShift(tx: Context, id: string): Promise<Shift> {
  await lockOpportunity(tx, found(await tx.db.findOneBy(Shift, { id })).opportunityId);
  return found(await tx.db.findOneBy(Shift, { id }));
}

/** The caller's place on each shift, or on its waitlist. */
export const loadOwnPlace = defineLoader(async (ctx, ids) => {
  const { accountId } = ctx.actor;
  const own = accountId
    ? await ownSignups(ctx, Volunteer, accountId)
        .andWhere({ dateId: Any(ids) })
        .getMany()
    : [];
  return ids.map((id) => own.find(({ dateId }) => dateId === id));
});

export async function ownShifts(ctx: Context, accountId: string, withWaitlist: boolean): Promise<Shift[]> {
  const own = await ownSignups(ctx, Volunteer, accountId).getMany();
  const ids = own.flatMap(({ dateId, status }) => (withWaitlist || status === 'confirmed' ? dateId : []));
  return (await comingShifts(ctx)).andWhere({ id: Any(ids) }).getMany();
}
