import { Any } from 'typeorm';
import { eventOf, loadDate, lockDate, notifyContact, type ChurchEvent, type DatesChange } from '#modules/events';
import { Person, personName } from '#modules/people';
import { churchClock, hasEnded } from '#modules/scheduling';
import { inTransaction, type Context } from '#platform/context.ts';
import type { DueDate } from '#platform/module.ts';
import { Enrollment } from '../entities/enrollment.ts';
import { loadEnrollments } from '../queries/enrollments.ts';
import { templateFor } from '../templates.ts';

/** Each person is reminded once, before the first meeting that is theirs. */
export async function remindStudents(ctx: Context, { id, day, isToday, signedUpBefore }: DueDate): Promise<void> {
  const meeting = await loadDate(ctx, id);
  if (!meeting || (await eventOf(ctx, meeting)).kind !== 'classTerm') return;
  await inTransaction(ctx, async (tx) => {
    const { event, date } = await lockDate(tx, id);
    if (date.cancelledAt || date.day !== day) return;
    for (const enrollment of await loadEnrollments(tx, event.id)) {
      if (enrollment.isReminded || enrollment.createdAt >= signedUpBefore) continue;
      await notifyContact(
        tx,
        enrollment,
        await templateFor(tx, event, enrollment, isToday ? 'today' : 'reminder', [date]),
      );
      await tx.db.update(Enrollment, { id: enrollment.id }, { isReminded: true });
    }
  });
}

export async function studentNames(ctx: Context, term: ChurchEvent): Promise<string[]> {
  const ids = (await loadEnrollments(ctx, term.id)).map(({ personId }) => personId);
  return (await ctx.db.findBy(Person, { id: Any(ids) })).map(personName);
}

export async function followDates(tx: Context, { event, moved, cancelled, restored }: DatesChange): Promise<void> {
  const clock = await churchClock(tx);
  const changes = [
    ['moved', moved.map(({ after }) => after)],
    ['cancelled', cancelled],
    ['restored', restored],
  ] as const;
  for (const [occasion, reached] of changes) {
    const dates = reached.filter((date) => !hasEnded(date, clock));
    for (const enrollment of dates.length > 0 ? await loadEnrollments(tx, event.id) : []) {
      await notifyContact(tx, enrollment, await templateFor(tx, event, enrollment, occasion, dates));
    }
  }
}
