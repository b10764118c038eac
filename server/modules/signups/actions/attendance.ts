import type { Context } from '#platform/context.ts';
import { Attendance } from '../entities/attendance.ts';

type Attendee = { signupId: string } | { personId: string };

/** Marking someone twice keeps the time of the first. */
export async function markAttendance(
  { db, now }: Context,
  dateId: string,
  attendee: Attendee,
  isPresent: boolean,
): Promise<void> {
  if (!isPresent) return void (await db.delete(Attendance, { dateId, ...attendee }));
  await db
    .createQueryBuilder()
    .insert()
    .into(Attendance)
    .values({ dateId, ...attendee, createdAt: now })
    .orIgnore()
    .execute();
}

/** Replaces the list of those who came with no sign-up. */
export async function replaceAttendance({ db, now }: Context, dateId: string, personIds: string[]): Promise<void> {
  await db.delete(Attendance, { dateId });
  await db.insert(
    Attendance,
    personIds.map((personId) => ({ dateId, personId, createdAt: now })),
  );
}

/** A date that both came to counts once. */
export async function moveAttendance(
  { db }: Context,
  column: 'signup_id' | 'person_id',
  fromId: string,
  intoId: string,
): Promise<void> {
  await db.query(
    `WITH moved AS (DELETE FROM attendance WHERE ${column} = $1 RETURNING date_id, created_at)
     INSERT INTO attendance (${column}, date_id, created_at) SELECT $2, * FROM moved ON CONFLICT DO NOTHING`,
    [fromId, intoId],
  );
}
