import { churchToday } from '#modules/church';
import { Meeting, meetingAt, Membership } from '#modules/groups';
import { Person } from '#modules/people';
import { replaceAttendance } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { addDays } from '#platform/time/days.ts';

/** All invented: a name, how many days ago they first came, and for some the days until their birthday and their age. */
// prettier-ignore
const VISITORS: [name: string, daysAgo: number, daysToBirthday?: number, age?: number][] = [
  ['Araceli Robles', 6, 0, 34], ['Devon Pierce', 13], ['Noemí Salcedo', 20, 2, 71], ['Fermín Salcedo', 20], ['Hana Sato', 20],
  ['Eliseo Barragán', 27], ['Colette Marsh', 34, 5, 19], ['Wes Marsh', 34], ['Itzel Quiroz', 48], ['Omar Haddad', 55],
  ['Perla Zúñiga', 55], ['Glen Abbott', 69], ['Yolanda Tapia', 76],
];

async function addVisitors(ctx: Context): Promise<void> {
  const today = await churchToday(ctx);
  for (const [name, daysAgo, daysToBirthday, age = 0] of VISITORS) {
    const [firstName, lastName] = name.split(' ');
    const birthday = daysToBirthday === undefined ? null : addDays(today, daysToBirthday).replace('-02-29', '-02-28');
    const birthDate = birthday && `${Number(birthday.slice(0, 4)) - age}${birthday.slice(4)}`;
    const createdAt = new Date(ctx.now.getTime() - daysAgo * 24 * 60 * 60_000);
    await ctx.db.insert(Person, { firstName, lastName, language: 'en', birthDate, createdAt });
  }
}

async function addEarlierMeetings(ctx: Context): Promise<void> {
  const { db, now } = ctx;
  const taken = db.createQueryBuilder(Meeting, 'meeting').where('meeting.attendance_taken_at IS NOT NULL');
  for (const { groupId, day, startTime } of await taken.getMany()) {
    const members = await db.findBy(Membership, { groupId, standing: 'current' });
    for (let week = 1; week <= 10; week++) {
      const timing = meetingAt(addDays(day, -7 * week), startTime);
      const { id } = await db.save(Meeting, { ...timing, groupId, ruleDay: timing.day, attendanceTakenAt: now });
      const present = members.filter((_, place) => place === 0 || (place + week) % (2 + (week % 4)) > 0);
      await replaceAttendance(
        ctx,
        id,
        present.map(({ personId }) => personId),
      );
    }
  }
}

/** Something for the dashboard's charts and birthdays to show. */
export async function addSamplePastWeeks(ctx: Context): Promise<void> {
  await addVisitors(ctx);
  await addEarlierMeetings(ctx);
}
