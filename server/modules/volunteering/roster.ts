import { churchClock, hasEnded, hasStarted } from '#modules/scheduling';
import type { Roster, SignupKind } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import type { Shift } from './entities/shift.ts';
import { Volunteer } from './entities/volunteer.ts';
import { volunteeringErrors } from './errors.ts';
import { exportShifts, shiftTimeline } from './history.ts';
import { notifyCoordinator, notifyVolunteer } from './notifications.ts';
import { opportunityOf } from './queries/opportunities.ts';
import { lockShift } from './queries/shifts.ts';

export async function shiftRoster(tx: Context, shift: Shift): Promise<Roster<Volunteer>> {
  const clock = await churchClock(tx);
  const isOver = hasEnded(shift, clock);
  return {
    kind: volunteers,
    id: shift.id,
    title: (await opportunityOf(tx, shift)).title,
    adminPath: `/admin/volunteering/${shift.opportunityId}`,
    capacity: shift.places,
    date: isOver ? null : shift,
    isFilling: !hasStarted(shift, clock),
    tooFewPlaces: () => volunteeringErrors.SHIFT_FULL(),
    async notify(volunteer, news) {
      if (isOver || volunteer.ending === 'byHolder') return;
      await notifyVolunteer(tx, shift, volunteer, news);
      if (news === 'confirmed' || news === 'promoted') await notifyCoordinator(tx, shift, volunteer, 'signedUp');
    },
  };
}

export const volunteers: SignupKind<Volunteer> = {
  entity: Volunteer,
  rosterKey: 'dateId',
  inboxKind: 'volunteer',
  lock: async (tx, shiftId) => shiftRoster(tx, await lockShift(tx, shiftId)),
  merged: () => ({}),
  export: exportShifts,
  timeline: shiftTimeline,
};
