import { isPublished, type ChurchEvent } from '#modules/events';
import { ownPersonOrVisitor } from '#modules/identity';
import {
  activeSignups,
  addAgain,
  addSignup,
  cancelSignup,
  guestParticipant,
  lockSignup,
  memberParticipant,
  officeParticipant,
  ownSignups,
  resendTo,
  saveSignup,
  statusFor,
  type Ending,
  type GivenParticipant,
  type Participant,
  type Roster,
  type WhenFull,
} from '#modules/signups';
import { audit } from '#platform/access/audit.ts';
import { countForm, countFormFor, looksLikeSpam } from '#platform/access/guest-forms.ts';
import { contactValidators, type GivenContact } from '#platform/contact.ts';
import { inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { commonErrors } from '#platform/errors.ts';
import { readFields } from '#platform/input.ts';
import { Enrollment } from '../entities/enrollment.ts';
import { classErrors as errors } from '../errors.ts';
import { enrollmentByToken } from '../queries/enrollments.ts';
import { lockTerm } from '../queries/terms.ts';
import { classRoster, enrollments } from '../roster.ts';
import { messageFor } from '../templates.ts';

async function lockOpenTerm(tx: Context, id: string): Promise<{ term: ChurchEvent; roster: Roster<Enrollment> }> {
  const term = await lockTerm(tx, id);
  if (!isPublished(term, tx.now)) throw commonErrors.NOT_FOUND();
  const roster = await classRoster(tx, term);
  if (!roster.date) throw errors.CLASS_CLOSED();
  return { term, roster };
}

/** A typed name proves nothing, so it is the same enrollment only if its link went to the same address. */
async function earlierEnrollment(
  tx: Context,
  termId: string,
  { personId, email, phone }: Participant,
  { isPicked = false } = {},
): Promise<Enrollment | undefined> {
  return (await activeSignups<Enrollment>(tx, termId)).find((each) => {
    const isAtAddress = each.email ? each.email === email : each.phone !== null && each.phone === phone;
    return each.personId === personId && (isAtAddress || (isPicked && each.source !== 'guest'));
  });
}

const newsOf = ({ status }: Enrollment): 'confirmed' | 'waitlisted' => (status === 'waitlisted' ? status : 'confirmed');

export async function enrollSelf(ctx: Context, termId: string, whenFull: WhenFull): Promise<void> {
  const { accountId } = signedInAs(ctx);
  await countFormFor(ctx, accountId);
  await inTransaction(ctx, async (tx) => {
    const { roster } = await lockOpenTerm(tx, termId);
    if (await ownSignups(tx, Enrollment, accountId).andWhere({ termId }).getExists()) return;
    const student = await memberParticipant(tx, await ownPersonOrVisitor(tx));
    const asGuest = await earlierEnrollment(tx, termId, student);
    if (asGuest && !asGuest.accountId) await saveSignup(tx, asGuest, student);
    else await addSignup(tx, roster, student, whenFull);
  });
}

/** The link to the materials goes only to the address given, and the answer never shows who was enrolled already. */
export async function enrollGuest(
  ctx: Context,
  termId: string,
  input: GivenContact,
  whenFull: WhenFull,
): Promise<void> {
  const contact = readFields(input, contactValidators(input));
  await countForm(ctx);
  await countFormFor(ctx, contact.email ?? contact.phone);
  if (looksLikeSpam(input.website, [contact.message])) throw errors.CLASS_LOOKS_AUTOMATED();
  await inTransaction(ctx, async (tx) => {
    const { term, roster } = await lockOpenTerm(tx, termId);
    await statusFor(tx, roster, whenFull);
    const student = await guestParticipant(tx, contact);
    const earlier = await earlierEnrollment(tx, termId, student);
    if (!earlier) return void (await addSignup(tx, roster, student, whenFull));
    await resendTo(tx, earlier, await messageFor(tx, term, earlier, newsOf(earlier), roster.date ? [roster.date] : []));
  });
}

/** The office may add someone to a term that is over, to record that they took it. */
export function enrollByOffice(ctx: Context, termId: string, input: GivenParticipant): Promise<Enrollment> {
  const how = { isPicked: Boolean(input.personId), whenFull: input.whenFull ?? 'admit' };
  return inTransaction(ctx, async (tx) => {
    const term = await lockTerm(tx, termId);
    const [roster, student] = [await classRoster(tx, term), await officeParticipant(tx, input)];
    const earlier = await earlierEnrollment(tx, termId, student, how);
    const status = earlier?.status;
    if (earlier) await addAgain(tx, roster, earlier, how);
    // Typing someone in again resends their link.
    if (earlier && earlier.status === status) await roster.notify(earlier, newsOf(earlier));
    await audit(tx, term.title);
    return earlier ?? addSignup(tx, roster, student, how.whenFull);
  });
}

export async function lockEnrollment(
  tx: Context,
  id: string,
): Promise<{ roster: Roster<Enrollment>; signup: Enrollment }> {
  const locked = await lockSignup(tx, enrollments, id);
  if (locked.signup.status === 'cancelled') throw commonErrors.NOT_FOUND();
  return locked;
}

export function removeStudent(ctx: Context, id: string, ending: Ending = 'byOffice'): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { roster, signup } = await lockEnrollment(tx, id);
    if (signup.completedOn) throw errors.CLASS_ALREADY_COMPLETED();
    await cancelSignup(tx, roster, signup, ending);
    if (ending === 'byOffice') await audit(tx, roster.title);
  });
}

export async function withdraw(ctx: Context, id: string, token?: string | null): Promise<void> {
  const own = token
    ? await enrollmentByToken(ctx, token)
    : ctx.actor.sessionId && (await ownSignups(ctx, Enrollment, signedInAs(ctx).accountId).andWhere({ id }).getOne());
  if (!own || own.id !== id) throw commonErrors.NOT_FOUND();
  await removeStudent(ctx, id, 'byHolder');
}
