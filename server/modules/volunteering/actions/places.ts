import { ownAccount, ownPersonOrVisitor } from '#modules/identity';
import {
  ACTIVE,
  addAgain,
  addSignup,
  cancelSignup,
  lockSignup,
  memberParticipant,
  officeParticipant,
  type GivenParticipant,
  type Participant,
  type WhenFull,
} from '#modules/signups';
import { spendAttempt } from '#platform/access/rate-limit.ts';
import { inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { statusAt } from '#platform/database/publishing.ts';
import { commonErrors, found } from '#platform/errors.ts';
import type { Shift } from '../entities/shift.ts';
import { Volunteer } from '../entities/volunteer.ts';
import { volunteeringErrors as errors } from '../errors.ts';
import { notifyCoordinator } from '../notifications.ts';
import { managesRoster, opportunityOf } from '../queries/opportunities.ts';
import { loadOwnPlace, lockShift } from '../queries/shifts.ts';
import { shiftRoster, volunteers } from '../roster.ts';
import { auditShift, isOver, keepAsReal } from './shifts.ts';

/** Each sign-up writes to the coordinator, so signing up and withdrawing in a loop has an end. */
const SIGN_UPS = { name: 'volunteer-sign-up', attempts: 60, minutes: 60 };

async function takePlace(tx: Context, shift: Shift, participant: Participant, whenFull: WhenFull): Promise<void> {
  if (await isOver(tx, shift)) throw errors.SHIFT_OVER();
  await addSignup(tx, await shiftRoster(tx, shift), participant, whenFull);
  await keepAsReal(tx, shift.opportunityId);
}

export async function signUp(ctx: Context, shiftId: string, whenFull: WhenFull): Promise<Shift> {
  await spendAttempt(ctx, SIGN_UPS, signedInAs(ctx).accountId);
  return inTransaction(ctx, async (tx) => {
    const shift = await lockShift(tx, shiftId);
    if (statusAt((await opportunityOf(tx, shift)).publishAt, tx.now) !== 'published') throw commonErrors.NOT_FOUND();
    if (await loadOwnPlace(tx, shift.id)) return shift;
    const member = await memberParticipant(tx, await ownPersonOrVisitor(tx));
    // The coordinator is another member, and gets the name that they chose rather than the office's.
    await takePlace(tx, shift, { ...member, name: (await ownAccount(tx)).fullName ?? member.name }, whenFull);
    return shift;
  });
}

export function withdraw(ctx: Context, shiftId: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const shift = await lockShift(tx, shiftId);
    const volunteer = await loadOwnPlace(tx, shift.id);
    if (!volunteer) return;
    if (await isOver(tx, shift)) throw errors.SHIFT_OVER();
    if (volunteer.status === 'confirmed') await notifyCoordinator(tx, shift, volunteer, 'withdrew');
    await cancelSignup(tx, await shiftRoster(tx, shift), volunteer, 'byHolder');
  });
}

export function addVolunteer(ctx: Context, shiftId: string, input: GivenParticipant): Promise<void> {
  const how = { isPicked: Boolean(input.personId), whenFull: input.whenFull ?? 'refuse' };
  return inTransaction(ctx, async (tx) => {
    const [shift, participant] = [await lockShift(tx, shiftId), await officeParticipant(tx, input)];
    const earlier = await tx.db.findOneBy(Volunteer, {
      dateId: shift.id,
      personId: found(participant.personId),
      ...ACTIVE,
    });
    if (earlier) await addAgain(tx, await shiftRoster(tx, shift), earlier, how);
    else await takePlace(tx, shift, participant, how.whenFull);
    await auditShift(tx, shift);
  });
}

export function removeVolunteer(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { roster, signup } = await lockSignup(tx, volunteers, id);
    const shift = await lockShift(tx, roster.id);
    if (!managesRoster(tx, await opportunityOf(tx, shift))) throw commonErrors.NOT_FOUND();
    await cancelSignup(tx, roster, signup, 'byOffice');
    if (tx.actor.kind !== 'member') await auditShift(tx, shift);
  });
}

/** The places that an account took go with it. */
export async function releasePlacesOf(tx: Context, accountId: string): Promise<void> {
  for (const { id } of await tx.db.findBy(Volunteer, { accountId, source: 'member' })) {
    const { roster, signup } = await lockSignup(tx, volunteers, id);
    await cancelSignup(tx, roster, signup, 'byHolder');
    await tx.db.delete(Volunteer, { id });
  }
}
