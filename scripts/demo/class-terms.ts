import { Attendance } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { addDays } from '#platform/time/days.ts';
import { Enrollment } from '#server/modules/classes/entities/enrollment.ts';
import { copyEvent } from '#server/modules/events/actions/events.ts';
import { ChurchEvent } from '#server/modules/events/entities/event.ts';
import { datesOfEvent } from '#server/modules/events/queries/dates.ts';
import { sampleMember } from './accounts.ts';
import { placeOf, sampleAdults } from './volunteers.ts';

/** The sample member is in the coming term. An earlier one has its attendance and those who completed it. */
export async function addSampleStudents(ctx: Context): Promise<void> {
  const { db, now } = ctx;
  const coming = await db.findOneByOrFail(ChurchEvent, { kind: 'classTerm', isSample: true });
  const adults = await sampleAdults(ctx);
  const { account, person } = await sampleMember(ctx);
  await db.insert(Enrollment, [
    ...adults.slice(6, 10).map((each) => ({ ...placeOf(each), termId: coming.id })),
    { ...placeOf(person, account.id), termId: coming.id },
  ]);

  const { day: next, startTime, endTime } = found((await datesOfEvent(ctx, coming.id))[0]);
  const [day, until] = [addDays(next, -7 * 12), addDays(next, -7 * 7)];
  const copying = { ...ctx, operation: { name: 'eventCopy', isAudited: false } };
  const past = await copyEvent(copying, coming.id, { day, startTime, endTime, repeat: 'weekly', until });
  await db.update(ChurchEvent, { id: past.id }, { publishAt: now });
  const meetings = await datesOfEvent(ctx, past.id);
  for (const [index, each] of adults.slice(0, 6).entries()) {
    const attended = meetings.slice(0, index === 5 ? 2 : 6 - (index % 2));
    const { id } = await db.save(Enrollment, {
      ...placeOf(each),
      termId: past.id,
      completedOn: attended.length > 2 ? until : null,
    });
    await db.insert(
      Attendance,
      attended.map((meeting) => ({ signupId: id, dateId: meeting.id })),
    );
  }
}
