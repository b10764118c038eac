import { churchDetails } from '#modules/church';
import { signedUp } from '#modules/people';
import { startOf } from '#modules/scheduling';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { invalidatePublicCache } from '#platform/http/public-cache.ts';
import { partiesThatFit, placementOf, type WhenFull } from '../capacity.ts';
import { Signup, type Ending, type Participant } from '../entities/signup.ts';
import { signupErrors } from '../errors.ts';
import { freePlaces } from '../queries/signups.ts';
import { recordSignupAct } from '../relatives.ts';
import { lockAnySignup, type Roster } from '../roster.ts';
import { markAttendance } from './attendance.ts';

// Everything that takes a roster runs under its lock, which is what keeps it within its capacity.

/** Changes the object too, since the caller goes on to use it. */
export async function saveSignup<Row extends Signup>(tx: Context, signup: Row, changes: Partial<Row>): Promise<void> {
  await tx.db.update(Signup, { id: signup.id }, changes as Partial<Signup>);
  Object.assign(signup, changes);
}

export async function statusFor<Row extends Signup>(
  tx: Context,
  roster: Roster<Row>,
  whenFull: WhenFull,
  partySize = 1,
): Promise<'confirmed' | 'waitlisted'> {
  const left = await freePlaces(tx, roster);
  const status = placementOf(partySize, left, whenFull);
  if (!status) throw roster.tooFewPlaces(left);
  return status;
}

/** Guests see how many places are left. */
async function showCount(tx: Context, { capacity }: Pick<Roster, 'capacity'>): Promise<void> {
  if (capacity !== null) await invalidatePublicCache(tx);
}

/** Adds the row, and files it in the sign-ups inbox. It tells no one. */
export async function insertSignup<Row extends Signup>(
  tx: Context,
  roster: Roster<Row>,
  details: Participant & Pick<Signup, 'status'> & Partial<Row>,
): Promise<Row> {
  const { kind, date, title, adminPath } = roster;
  const { id } = await tx.db.save<Signup, Partial<Signup>>(kind.entity, {
    ...details,
    [kind.rosterKey]: roster.id,
    createdAt: tx.now,
  });
  const { personId, partySize } = details;
  if (personId && date) {
    const startsAt = startOf(date, (await churchDetails(tx)).timeZone).toISOString();
    const key = kind.merged ? `${roster.id} ${personId}` : id;
    const about = { subject: title, startsAt, rosterPath: adminPath };
    await signedUp.publish(tx, { kind: kind.inboxKind, key, personId, partySize, ...about });
  }
  await showCount(tx, roster);
  const signup = (await tx.db.findOneByOrFail<Signup>(kind.entity, { id })) as Row;
  await recordSignupAct(tx, roster, signup, 'made');
  return signup;
}

export async function addSignup<Row extends Signup>(
  tx: Context,
  roster: Roster<Row>,
  details: Participant & Partial<Row>,
  whenFull: WhenFull,
): Promise<Row> {
  const status = await statusFor(tx, roster, whenFull, details.partySize);
  const signup = await insertSignup(tx, roster, { ...details, status });
  if (status === 'confirmed') await roster.seated?.(signup);
  if (roster.date) await roster.notify(signup, status);
  return signup;
}

/** Out of turn, over capacity, or before they have paid. */
export async function confirmSignup<Row extends Signup>(tx: Context, roster: Roster<Row>, signup: Row): Promise<void> {
  const { status } = signup;
  if (status === 'cancelled') throw signupErrors.SIGNUP_IS_CANCELLED();
  if (status === 'confirmed') return;
  await saveSignup<Signup>(tx, signup, { status: 'confirmed', heldUntil: null });
  await roster.seated?.(signup);
  if (roster.date) await roster.notify(signup, status === 'held' ? 'confirmed' : 'promoted');
  await showCount(tx, roster);
}

/** Call it after anything that frees places. */
export async function fillPlaces<Row extends Signup>(tx: Context, roster: Roster<Row>): Promise<void> {
  await showCount(tx, roster);
  if (!roster.isFilling) return;
  const waiting = await tx.db
    .createQueryBuilder(roster.kind.entity, 'signup')
    .where({ [roster.kind.rosterKey]: roster.id, status: 'waitlisted' })
    .andWhere("NOT EXISTS (SELECT FROM person WHERE id = signup.person_id AND person.status = 'deceased')")
    .orderBy('signup.turn')
    .getMany();
  if (waiting.length === 0) return;
  for (const next of partiesThatFit(waiting, await freePlaces(tx, roster))) {
    await (roster.offer?.(next) ?? confirmSignup(tx, roster, next));
  }
}

/** Cancelling twice is cancelling once. */
export async function cancelSignup<Row extends Signup>(
  tx: Context,
  roster: Roster<Row>,
  signup: Row,
  ending: Ending,
): Promise<void> {
  if (signup.status === 'cancelled') return;
  await saveSignup<Signup>(tx, signup, { status: 'cancelled', ending, heldUntil: null });
  if (signup.dateId) await markAttendance(tx, signup.dateId, { signupId: signup.id }, false);
  if (ending === 'byHolder') await recordSignupAct(tx, roster, signup, 'cancelled');
  await roster.release?.(signup);
  await roster.notify(signup, 'cancelled');
  await fillPlaces(tx, roster);
}

/** When the office adds someone who is on the roster already. Picking a record twice is a slip, so it is named. */
export async function addAgain<Row extends Signup>(
  tx: Context,
  roster: Roster<Row>,
  earlier: Row,
  { isPicked, whenFull }: { isPicked: boolean; whenFull: WhenFull },
): Promise<void> {
  if (earlier.status === 'waitlisted' && whenFull === 'admit') return confirmSignup(tx, roster, earlier);
  const isMistaken = whenFull === 'waitlist' && earlier.status !== 'waitlisted';
  if (isPicked || isMistaken) throw signupErrors.SIGNUP_ALREADY_MADE(undefined, { name: earlier.name });
}

export function confirmByOffice(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { roster, signup } = await lockAnySignup(tx, id);
    await confirmSignup(tx, roster, signup);
    await audit(tx, roster.title, { signup: id });
  });
}
