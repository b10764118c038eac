import { LessThan } from 'typeorm';
import { inTransaction, type Context } from '#platform/context.ts';
import type { DueDate } from '#platform/module.ts';
import { Volunteer } from '../entities/volunteer.ts';
import { notifyVolunteers } from '../notifications.ts';
import { lockShift } from './shifts.ts';

export async function remindVolunteers(ctx: Context, { id, day, signedUpBefore }: DueDate): Promise<void> {
  const waiting = { shiftId: id, isReminded: false, createdAt: LessThan(signedUpBefore) };
  if (!(await ctx.db.existsBy(Volunteer, waiting))) return;
  await inTransaction(ctx, async (tx) => {
    const shift = await lockShift(tx, id);
    if (shift.day !== day) return;
    await notifyVolunteers(tx, shift, await tx.db.findBy(Volunteer, waiting), 'reminder');
    await tx.db.update(Volunteer, waiting, { isReminded: true });
  });
}
