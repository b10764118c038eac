import { churchDetails } from '#modules/church';
import { inTransaction, type Context } from '#platform/context.ts';
import { defineJob } from '#platform/jobs/jobs.ts';
import { instantOf } from '#platform/time/wall-clock.ts';
import { Shift } from '../entities/shift.ts';
import { Volunteer } from '../entities/volunteer.ts';
import { notifyVolunteers } from '../notifications.ts';

const NOTICE_MS = 24 * 60 * 60_000;

export async function startOf(ctx: Context, { day, startTime }: Shift): Promise<Date> {
  return instantOf(day, startTime, (await churchDetails(ctx)).timeZone);
}

export const remindVolunteers = defineJob('volunteers-remind', (ctx, { shiftId }: { shiftId: string }) =>
  inTransaction(ctx, async (tx) => {
    const shift = await tx.db.findOne(Shift, { where: { id: shiftId }, lock: { mode: 'for_no_key_update' } });
    if (!shift || (await startOf(tx, shift)) <= tx.now) return;
    const waiting = { shiftId, isReminded: false };
    await notifyVolunteers(tx, shift, await tx.db.findBy(Volunteer, waiting), 'reminder');
    await tx.db.update(Volunteer, waiting, { isReminded: true });
  }),
);

/** Within a day of the shift, the message that they have just had is reminder enough. */
export async function planReminder(tx: Context, shift: Shift): Promise<void> {
  const runAt = new Date((await startOf(tx, shift)).getTime() - NOTICE_MS);
  if (runAt > tx.now) await remindVolunteers.enqueue(tx, { shiftId: shift.id }, { runAt, key: `shift-${shift.id}` });
}
