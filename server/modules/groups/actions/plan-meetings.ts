import { Any } from 'typeorm';
import {
  churchClock,
  extendSeries,
  horizon,
  NO_CHANGE,
  planRule,
  savePlan,
  startSeries,
  seriesOf,
  type Plan,
  type Schedule,
  type Series,
} from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import { addDays, weekdayFrom, weekdayOf } from '#platform/time/days.ts';
import { found } from '#platform/errors.ts';
import type { Group } from '../entities/group.ts';
import { GROUP_CALENDAR, Meeting, MeetingSeries } from '../entities/meeting.ts';
import { meetingAt } from '../meeting-timing.ts';

function usualSchedule({ weekday, time, weeksOfMonth, isArchived }: Group, today: string): Required<Schedule> {
  const until = isArchived ? addDays(today, -1) : null;
  return { ...meetingAt(weekdayFrom(today, weekday), time), repeat: 'weekly', weeksOfMonth, until };
}

const ruleOf = ({ day, startTime, weeksOfMonth, until }: Required<Schedule> | Series): string =>
  [weekdayOf(day), startTime, weeksOfMonth, !until].join(' ');

const isArranged = ({ isException, otherAddress, place, note, cancelledAt }: Meeting): boolean =>
  Boolean(isException || otherAddress || place.en || note.en || cancelledAt);

/** What the group's usual schedule does to its coming meetings. One that a leader arranged stays even in a week off. */
export async function meetingsPlan(ctx: Context, group: Group): Promise<Plan<Meeting>> {
  const [series, clock] = [await seriesOf(ctx, GROUP_CALENDAR, group.id), await churchClock(ctx)];
  const [old, usual] = [found(series[0]), usualSchedule(group, clock.today)];
  if (ruleOf(old) === ruleOf(usual)) return NO_CHANGE;
  const meetings = await ctx.db.find(Meeting, { where: { groupId: group.id }, order: { ruleDay: 'ASC' } });
  const plan = planRule(old, meetings, usual, {
    clock,
    through: horizon(GROUP_CALENDAR, clock.today),
    language: ctx.language,
    isHeld: ({ attendanceTakenAt }) => attendanceTakenAt !== null,
  });
  const staying = plan.dropped.filter(isArranged).map((meeting) => ({ before: meeting, after: meeting }));
  return { ...plan, moves: [...plan.moves, ...staying], dropped: plan.dropped.filter((each) => !isArranged(each)) };
}

/** Brings the coming meetings into line with the usual schedule. */
export async function planMeetings(tx: Context, group: Group): Promise<void> {
  if (!(await tx.db.existsBy(MeetingSeries, { groupId: group.id }))) {
    await startSeries(tx, GROUP_CALENDAR, group.id, usualSchedule(group, (await churchClock(tx)).today));
    return;
  }
  const plan = await meetingsPlan(tx, group);
  await savePlan(tx, GROUP_CALENDAR, group.id, plan);
  await tx.db.delete(Meeting, { id: Any(plan.dropped.map(({ id }) => id)) });
}

export const upkeep: JobHandler = {
  name: 'group-upkeep',
  schedule: '23 * * * *',
  async run(ctx) {
    await ctx.db.query('DELETE FROM group_invitation WHERE expires_at < $1', [ctx.now]);
    await extendSeries(ctx, GROUP_CALENDAR);
  },
};
