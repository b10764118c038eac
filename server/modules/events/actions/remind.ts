import { Raw } from 'typeorm';
import { inTransaction, type Context } from '#platform/context.ts';
import type { DueDate } from '#platform/module.ts';
import { Registration } from '../entities/registration.ts';
import { lockRegistration } from '../queries/registrations.ts';
import { notifyAttendee } from './notify-attendees.ts';

/** One transaction for each, so that a long list does not hold up new RSVPs. */
export async function remindAttendees(ctx: Context, { id: dateId, day }: DueDate): Promise<void> {
  const remindedOf = Raw((column) => `${column} IS DISTINCT FROM :day`, { day });
  for (const { id } of await ctx.db.findBy(Registration, { dateId, status: 'confirmed', remindedOf })) {
    await inTransaction(ctx, async (tx) => {
      const { registration, ...occasion } = await lockRegistration(tx, id);
      const isDue = registration.status === 'confirmed' && registration.remindedOf !== day && occasion.date.day === day;
      if (isDue) await notifyAttendee(tx, occasion, registration, 'reminder');
    });
  }
}
