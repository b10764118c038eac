import { churchDetails } from '#modules/church';
import {
  auditName,
  isPublished,
  notifyContact,
  writeToContact,
  type ChurchEvent,
  type EventDate,
} from '#modules/events';
import { agreesToTexts, ownAccount, ownPersonOrVisitor, personForSender } from '#modules/identity';
import { recognisePerson, signedUp } from '#modules/people';
import { startOf } from '#modules/scheduling';
import { audit } from '#platform/access/audit.ts';
import { countForm, countFormFor, looksLikeSpam } from '#platform/access/guest-forms.ts';
import { contactValidators } from '#platform/contact.ts';
import { inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { commonErrors, found } from '#platform/errors.ts';
import type { ContactInput, PhonedInInput } from '#platform/graphql/contact-input.ts';
import { invalidatePublicCache } from '#platform/http/public-cache.ts';
import { readFields } from '#platform/input.ts';
import { Enrollment } from '../entities/enrollment.ts';
import { classErrors as errors } from '../errors.ts';
import { enrollmentByToken, loadEnrollments, ownEnrollments, standingEnrollments } from '../queries/enrollments.ts';
import { lockTerm, nextMeeting, placesLeft } from '../queries/terms.ts';
import { templateFor } from '../templates.ts';

type Student = Partial<Enrollment> & Pick<Enrollment, 'personId' | 'email' | 'phone' | 'language'>;

async function lockOpenTerm(tx: Context, id: string): Promise<{ term: ChurchEvent; meeting: EventDate }> {
  const term = await lockTerm(tx, id);
  if (!isPublished(term, tx.now)) throw commonErrors.NOT_FOUND();
  const meeting = await nextMeeting(tx, id);
  if (!meeting) throw errors.CLASS_CLOSED();
  return { term, meeting };
}

async function needPlace(tx: Context, term: ChurchEvent): Promise<void> {
  if ((await placesLeft(tx, term)) === 0) throw errors.CLASS_FULL();
}

/** A name proves nothing, so it is the same enrollment only if its link went to the same address. */
async function enrollmentAtAddress(
  tx: Context,
  term: ChurchEvent,
  { personId, email, phone }: Student,
): Promise<Enrollment | undefined> {
  return (await loadEnrollments(tx, term.id)).find(
    (each) =>
      each.personId === personId && (each.email ? each.email === email : each.phone !== null && each.phone === phone),
  );
}

async function addStudent(
  tx: Context,
  term: ChurchEvent,
  meeting: EventDate | null,
  student: Student,
): Promise<Enrollment> {
  const { id } = await tx.db.save(Enrollment, { ...student, eventId: term.id, createdAt: tx.now });
  if (meeting) {
    await signedUp.publish(tx, {
      kind: 'class',
      personId: student.personId,
      key: `${term.id} ${student.personId}`,
      subject: term.title,
      startsAt: startOf(meeting, (await churchDetails(tx)).timeZone).toISOString(),
      rosterPath: `/admin/classes/${term.id}`,
    });
  }
  return tx.db.findOneByOrFail(Enrollment, { id });
}

export async function enrollSelf(ctx: Context, termId: string): Promise<void> {
  const { id: accountId, email, phone, language } = await ownAccount(ctx);
  await countFormFor(ctx, accountId);
  await inTransaction(ctx, async (tx) => {
    const { term, meeting } = await lockOpenTerm(tx, termId);
    if (await ownEnrollments(tx, accountId).andWhere({ eventId: termId }).getExists()) return;
    const student = { personId: (await ownPersonOrVisitor(tx)).id, accountId, email, phone, language };
    const asGuest = await enrollmentAtAddress(tx, term, student);
    if (asGuest && !asGuest.accountId) return void (await tx.db.update(Enrollment, { id: asGuest.id }, student));
    await needPlace(tx, term);
    const enrollment = await addStudent(tx, term, meeting, student);
    await notifyContact(tx, enrollment, await templateFor(tx, term, enrollment, 'enrolled', [meeting]));
  });
  await invalidatePublicCache(ctx);
}

/** The link to the materials goes only to the address given, and the answer never shows who was enrolled already. */
export async function enrollGuest(ctx: Context, termId: string, input: ContactInput): Promise<void> {
  const contact = readFields(input, contactValidators(input));
  const { email, phone, message } = contact;
  await countForm(ctx);
  await countFormFor(ctx, email ?? phone);
  if (looksLikeSpam(input.website, [message])) throw errors.CLASS_LOOKS_AUTOMATED();
  await inTransaction(ctx, async (tx) => {
    const { term, meeting } = await lockOpenTerm(tx, termId);
    await needPlace(tx, term);
    const { language } = tx;
    const student = {
      personId: await personForSender(tx, { ...contact, language }, 'admin:events'),
      email,
      phone,
      wantsTexts: await agreesToTexts(tx, contact),
      message,
      language,
    };
    const enrollment = (await enrollmentAtAddress(tx, term, student)) ?? (await addStudent(tx, term, meeting, student));
    await writeToContact(tx, enrollment, await templateFor(tx, term, enrollment, 'enrolled', [meeting]), {
      isRationed: true,
    });
  });
  await invalidatePublicCache(ctx);
}

/** The office may go over the term's places, and may add someone to a term that is over, to record that they took it. */
export function enrollByOffice(ctx: Context, termId: string, input: PhonedInInput): Promise<Enrollment> {
  const { firstName, lastName, email, phone } = contactValidators({ ...input, wantsTexts: false });
  const typed = {
    ...readFields(input, { firstName, lastName, email, phone }),
    language: input.language ?? ctx.language,
  };
  return inTransaction(ctx, async (tx) => {
    const term = await lockTerm(tx, termId);
    const meeting = await nextMeeting(tx, termId);
    const { id: personId } = await recognisePerson(tx, typed);
    const student = { personId, email: typed.email, phone: typed.phone, language: typed.language, isByOffice: true };
    const enrollment = (await enrollmentAtAddress(tx, term, student)) ?? (await addStudent(tx, term, meeting, student));
    if (meeting) await writeToContact(tx, enrollment, await templateFor(tx, term, enrollment, 'enrolled', [meeting]));
    await audit(tx, auditName(term));
    return enrollment;
  });
}

export async function lockEnrollment(tx: Context, id: string): Promise<{ term: ChurchEvent; enrollment: Enrollment }> {
  const term = await lockTerm(tx, found(await tx.db.findOneBy(Enrollment, { id })).eventId);
  return { term, enrollment: found(await standingEnrollments(tx).andWhere({ id }).getOne()) };
}

export function removeStudent(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { term, enrollment } = await lockEnrollment(tx, id);
    if (enrollment.completedOn) throw errors.CLASS_ALREADY_COMPLETED();
    await tx.db.update(Enrollment, { id }, { isWithdrawn: true });
    if (tx.actor.scopes.length === 0) return;
    if (await nextMeeting(tx, term.id))
      await notifyContact(tx, enrollment, await templateFor(tx, term, enrollment, 'withdrawn', []));
    await audit(tx, auditName(term));
  });
}

export async function withdraw(ctx: Context, id: string, token?: string | null): Promise<void> {
  const own = token
    ? await enrollmentByToken(ctx, token)
    : ctx.actor.sessionId && (await ownEnrollments(ctx, signedInAs(ctx).accountId).andWhere({ id }).getOne());
  if (!own || own.id !== id) throw commonErrors.NOT_FOUND();
  await removeStudent(ctx, id);
  await invalidatePublicCache(ctx);
}
