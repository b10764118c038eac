import { churchDetails } from '#modules/church';
import { ownAccount, ownPersonOrVisitor } from '#modules/identity';
import { personName, recognisePerson, signedUp } from '#modules/people';
import { startOf } from '#modules/scheduling';
import { spendAttempt } from '#platform/access/rate-limit.ts';
import { contactValidators } from '#platform/contact.ts';
import { inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { statusAt } from '#platform/database/publishing.ts';
import { commonErrors, found } from '#platform/errors.ts';
import type { PhonedInInput } from '#platform/graphql/contact-input.ts';
import { invalidatePublicCache } from '#platform/http/public-cache.ts';
import { readFields } from '#platform/input.ts';
import type { Shift } from '../entities/shift.ts';
import { Volunteer } from '../entities/volunteer.ts';
import { volunteeringErrors as errors } from '../errors.ts';
import { notifyCoordinator, notifyVolunteers } from '../notifications.ts';
import { managesRoster, opportunityOf } from '../queries/opportunities.ts';
import { OWN_PLACE } from '../queries/shifts.ts';
import { auditShift, isOver, keepAsReal, lockShift } from './shifts.ts';

/** Each sign-up writes to the coordinator, so signing up and withdrawing in a loop has an end. */
const SIGN_UPS = { name: 'volunteer-sign-up', attempts: 60, minutes: 60 };

type Newcomer = Pick<Volunteer, 'personId' | 'accountId' | 'name' | 'email' | 'phone'>;

function ownPlace(tx: Context, shiftId: string): Promise<Volunteer | null> {
  const query = tx.db.createQueryBuilder(Volunteer, 'volunteer').where({ shiftId });
  return query.andWhere(OWN_PLACE, { accountId: signedInAs(tx).accountId }).getOne();
}

async function takePlace(tx: Context, shift: Shift, newcomer: Newcomer): Promise<void> {
  if (await isOver(tx, shift)) throw errors.SHIFT_OVER();
  if ((await tx.db.countBy(Volunteer, { shiftId: shift.id })) >= shift.places) throw errors.SHIFT_FULL();
  const volunteer = await tx.db.save(Volunteer, { ...newcomer, shiftId: shift.id, createdAt: tx.now });
  await keepAsReal(tx, shift.opportunityId);
  await notifyVolunteers(tx, shift, [volunteer], 'signedUp');
  await notifyCoordinator(tx, shift, volunteer, 'signedUp');
  await signedUp.publish(tx, {
    kind: 'volunteer',
    personId: volunteer.personId,
    key: `${shift.id} ${volunteer.personId}`,
    subject: (await opportunityOf(tx, shift)).title,
    startsAt: startOf(shift, (await churchDetails(tx)).timeZone).toISOString(),
    rosterPath: `/admin/volunteering/${shift.opportunityId}`,
  });
}

async function callerAsNewcomer(tx: Context): Promise<Newcomer> {
  const { id, fullName, email, phone } = await ownAccount(tx);
  const person = await ownPersonOrVisitor(tx);
  return { accountId: id, personId: person.id, name: fullName ?? personName(person), email, phone };
}

export async function signUp(ctx: Context, shiftId: string): Promise<Shift> {
  await spendAttempt(ctx, SIGN_UPS, signedInAs(ctx).accountId);
  const taken = await inTransaction(ctx, async (tx) => {
    const newcomer = await callerAsNewcomer(tx);
    const shift = await lockShift(tx, shiftId);
    if (statusAt((await opportunityOf(tx, shift)).publishAt, tx.now) !== 'published') throw commonErrors.NOT_FOUND();
    if (!(await ownPlace(tx, shiftId))) await takePlace(tx, shift, newcomer);
    return shift;
  });
  await invalidatePublicCache(ctx);
  return taken;
}

export async function withdraw(ctx: Context, shiftId: string): Promise<void> {
  await inTransaction(ctx, async (tx) => {
    const shift = await lockShift(tx, shiftId);
    const volunteer = await ownPlace(tx, shiftId);
    if (!volunteer) return;
    if (await isOver(tx, shift)) throw errors.SHIFT_OVER();
    await tx.db.delete(Volunteer, { id: volunteer.id });
    await notifyCoordinator(tx, shift, volunteer, 'withdrew');
  });
  await invalidatePublicCache(ctx);
}

export function addVolunteer(ctx: Context, shiftId: string, input: PhonedInInput): Promise<void> {
  const { firstName, lastName, email, phone } = contactValidators({ ...input, wantsTexts: false });
  const typed = readFields(input, { firstName, lastName, email, phone });
  return inTransaction(ctx, async (tx) => {
    const { id: personId } = await recognisePerson(tx, { ...typed, language: input.language ?? tx.language });
    const shift = await lockShift(tx, shiftId);
    const newcomer = { personId, accountId: null, name: personName(typed), email: typed.email, phone: typed.phone };
    if (!(await tx.db.existsBy(Volunteer, { shiftId, personId }))) await takePlace(tx, shift, newcomer);
    await auditShift(tx, shift);
  });
}

export async function removeVolunteer(ctx: Context, id: string): Promise<void> {
  await inTransaction(ctx, async (tx) => {
    const volunteer = found(await tx.db.findOneBy(Volunteer, { id }));
    const shift = await lockShift(tx, volunteer.shiftId);
    if (!managesRoster(tx, await opportunityOf(tx, shift))) throw commonErrors.NOT_FOUND();
    const { affected } = await tx.db.delete(Volunteer, { id });
    if (affected && !(await isOver(tx, shift))) await notifyVolunteers(tx, shift, [volunteer], 'removed');
    if (tx.actor.kind !== 'member') await auditShift(tx, shift);
  });
  await invalidatePublicCache(ctx);
}
