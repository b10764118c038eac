import type { ChurchEvent } from '#modules/events';
import { notifySignup, type Roster, type SignupKind } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { Enrollment } from './entities/enrollment.ts';
import { classErrors } from './errors.ts';
import { classTimeline, enrollmentsOf } from './history.ts';
import { lockTerm, nextMeeting } from './queries/terms.ts';
import { messageFor } from './templates.ts';

export async function classRoster(tx: Context, term: ChurchEvent): Promise<Roster<Enrollment>> {
  const date = await nextMeeting(tx, term.id);
  return {
    kind: enrollments,
    id: term.id,
    title: term.title,
    adminPath: `/admin/classes/${term.id}`,
    capacity: term.capacity,
    date,
    isFilling: date !== null,
    tooFewPlaces: () => classErrors.CLASS_FULL(),
    async notify(enrollment, news) {
      if (!date || enrollment.ending === 'byHolder') return;
      const message = await messageFor(tx, term, enrollment, news === 'cancelled' ? 'withdrawn' : news, [date]);
      await notifySignup(tx, enrollment, message, { date, isPromotion: news === 'promoted' });
    },
  };
}

export const enrollments: SignupKind<Enrollment> = {
  entity: Enrollment,
  rosterKey: 'termId',
  inboxKind: 'class',
  lock: async (tx, termId) => classRoster(tx, await lockTerm(tx, termId)),
  merged: (kept, extra) => ({ completedOn: extra.completedOn ?? kept.completedOn }),
  export: async (ctx, personId) => ({ classes: await enrollmentsOf(ctx, { personId }) }),
  timeline: classTimeline,
};
