import { inTransaction, type Context } from '#platform/context.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import { addDays } from '#platform/time/days.ts';
import { lockRegistration } from '../queries/registrations.ts';
import { churchClock, type WallClock } from '../timing.ts';
import { notifyAttendee } from './notify-attendees.ts';

const DECENT_HOURS = { from: '10:00', until: '20:00' };

/** Tomorrow's, and today's still to begin, in case the site was down all of yesterday. */
async function unreminded({ db }: Context, { today, time }: WallClock, id: string | null = null): Promise<string[]> {
  const rows = await db.query<{ id: string }[]>(
    `SELECT rsvp.id FROM event_registration rsvp JOIN event_date date ON date.id = rsvp.date_id
     WHERE rsvp.status = 'confirmed' AND rsvp.reminded_of IS DISTINCT FROM date.day AND date.end_day >= $1
       AND (date.day = $2 OR date.day = $1 AND date.start_time > $3) AND ($4::uuid IS NULL OR rsvp.id = $4)`,
    [today, addDays(today, 1), time, id],
  );
  return rows.map((row) => row.id);
}

/** It looks at the dates as they stand, so a move or a new time zone leaves no old reminder waiting. */
export const sendReminders: JobHandler = {
  name: 'event-remind',
  schedule: '*/15 * * * *',
  async run(ctx) {
    const clock = await churchClock(ctx);
    if (clock.time < DECENT_HOURS.from || clock.time >= DECENT_HOURS.until) return;
    for (const id of await unreminded(ctx, clock)) {
      await inTransaction(ctx, async (tx) => {
        const { registration, ...occasion } = await lockRegistration(tx, id);
        if ((await unreminded(tx, clock, id)).length > 0) await notifyAttendee(tx, occasion, registration, 'reminder');
      });
    }
  },
};
