import { churchDetails } from '#modules/church';
import { churchClock, hasEnded, notifyContact, startOf, type DatesChange } from '#modules/events';
import { inTransaction, type Context } from '#platform/context.ts';
import { defineJob } from '#platform/jobs/jobs.ts';
import { Enrollment } from '../entities/enrollment.ts';
import { loadEnrollments } from '../queries/enrollments.ts';
import { findTerm, heldMeetings, lockTerm, nextMeeting } from '../queries/terms.ts';
import { templateFor } from '../templates.ts';

const NOTICE_MS = 24 * 3_600_000;

/** Each person is reminded once, before the first meeting that is theirs. */
export const remindStudents = defineJob('class-remind', (ctx, { termId }: { termId: string }) =>
  inTransaction(ctx, async (tx) => {
    if (!(await findTerm(tx, termId))) return;
    const term = await lockTerm(tx, termId);
    const meeting = await nextMeeting(tx, termId);
    const untilStart = meeting && startOf(meeting, (await churchDetails(tx)).timeZone).getTime() - tx.now.getTime();
    if (!meeting || !untilStart || untilStart < 0 || untilStart > NOTICE_MS) return;
    for (const enrollment of (await loadEnrollments(tx, termId)).filter(({ isReminded }) => !isReminded)) {
      await notifyContact(tx, enrollment, await templateFor(tx, term, enrollment, 'reminder', [meeting]));
      await tx.db.update(Enrollment, { id: enrollment.id }, { isReminded: true });
    }
  }),
);

export async function planReminder(tx: Context, termId: string): Promise<void> {
  const { timeZone } = await churchDetails(tx);
  const times = (await heldMeetings(tx, termId)).map((date) => new Date(startOf(date, timeZone).getTime() - NOTICE_MS));
  const runAt = times.find((time) => time > tx.now);
  if (runAt) await remindStudents.enqueue(tx, { termId }, { runAt, key: `class ${termId}` });
}

export async function followDates(tx: Context, { event, moved, cancelled }: DatesChange): Promise<void> {
  const clock = await churchClock(tx);
  const changes = [
    ['moved', moved.map(({ after }) => after)],
    ['cancelled', cancelled],
  ] as const;
  for (const [occasion, reached] of changes) {
    const dates = reached.filter((date) => !hasEnded(date, clock));
    for (const enrollment of dates.length > 0 ? await loadEnrollments(tx, event.id) : []) {
      await notifyContact(tx, enrollment, await templateFor(tx, event, enrollment, occasion, dates));
    }
  }
  await planReminder(tx, event.id);
}
