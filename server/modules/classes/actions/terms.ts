import { IsNull } from 'typeorm';
import {
  createEvent,
  loadDate,
  placeAsMove,
  type ChurchEvent,
  type DatesChange,
  type GivenEvent,
  type KindHooks,
} from '#modules/events';
import { churchClock, hasEnded, type GivenSchedule } from '#modules/scheduling';
import { activeSignups, fillPlaces, notifySignup, participantsOf, remindSignups } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { commonErrors } from '#platform/errors.ts';
import type { DueDate } from '#platform/module.ts';
import type { Enrollment } from '../entities/enrollment.ts';
import { classRoster } from '../roster.ts';
import { messageFor } from '../templates.ts';
import { copyMaterials } from './materials.ts';

export function createTerm(ctx: Context, input: GivenEvent, schedule: GivenSchedule): Promise<ChurchEvent> {
  if ((schedule.repeat ?? 'once') !== 'once' && !schedule.until) throw commonErrors.REQUIRED('schedule.until');
  return createEvent(ctx, { category: 'study', ...input }, schedule, 'classTerm');
}

/** Each student is reminded once, before their first meeting. */
export async function remindStudents(ctx: Context, due: DueDate): Promise<void> {
  const meeting = await loadDate(ctx, due.id);
  if (meeting) await remindSignups(ctx, due, { termId: meeting.eventId, remindedOf: IsNull() });
}

async function datesChanged(tx: Context, { event, moved, cancelled, restored }: DatesChange): Promise<void> {
  const clock = await churchClock(tx);
  const changes = [
    ['moved', moved.map(({ after }) => after)],
    ['calledOff', cancelled],
    ['restored', restored],
  ] as const;
  for (const [news, reached] of changes) {
    const dates = reached.filter((date) => !hasEnded(date, clock));
    for (const enrollment of dates.length > 0 ? await activeSignups<Enrollment>(tx, event.id) : []) {
      await notifySignup(tx, enrollment, await messageFor(tx, event, enrollment, news, dates));
    }
  }
  await fillPlaces(tx, await classRoster({ ...tx, loaders: new Map() }, event));
}

export const termHooks: KindHooks = {
  datesChanged,
  audience: async (ctx, term) => (await participantsOf(ctx, [term.id])).map(({ name }) => name),
  async updated(tx, before, after) {
    await placeAsMove(datesChanged)?.(tx, before, after);
    await fillPlaces(tx, await classRoster(tx, after));
  },
  copied: copyMaterials,
};
