import { vouchedAccounts } from '#modules/identity';
import { canPayOnline, paymentErrors } from '#modules/payments';
import { Person, personName, recognisePerson } from '#modules/people';
import { churchClock, hasEnded } from '#modules/scheduling';
import { can } from '#platform/access/actor.ts';
import { audit } from '#platform/access/audit.ts';
import { ownName } from '#platform/contact.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found, refusal } from '#platform/errors.ts';
import * as read from '#platform/input.ts';
import { answersTo } from '../answers.ts';
import { Registration } from '../entities/registration.ts';
import { eventErrors } from '../errors.ts';
import type { RegistrationInput, RsvpChangeInput } from '../graphql/rsvp-inputs.ts';
import { balanceOf, paymentsOf } from '../queries/balance.ts';
import { lockDate } from '../queries/dates.ts';
import { lockRegistration, STANDING } from '../queries/registrations.ts';
import { freeSeats } from '../queries/seats.ts';
import { loadQuestions } from '../questions.ts';
import { rsvpErrors } from '../rsvp-errors.ts';
import type { Occasion } from '../rsvp-terms.ts';
import { resize } from './change-rsvp.ts';
import { auditName } from './events.ts';
import { notifyAttendee } from './notify-attendees.ts';
import { insertRegistration, type Holder } from './register.ts';
import { closeCheckouts, end, refundExcess, reseat, save, settleHold, tooFewSeats } from './seating.ts';

export const WHEN_FULL = ['refuse', 'waitlist', 'admit'] as const;
export type WhenFull = (typeof WHEN_FULL)[number];

const partySize = read.wholeNumber(1, 100);

async function knownHolder(tx: Context, id: string): Promise<Holder> {
  if (!can(tx.actor, 'admin:people')) throw refusal('FORBIDDEN', tx.language);
  const person = found(await tx.db.findOneBy(Person, { id }), 'personId');
  const accountId = (await vouchedAccounts(tx, [id], 'admin:events'))[0]?.id ?? null;
  const { email, phone, language } = person;
  return { source: 'office', personId: id, accountId, name: personName(person), email, phone, language };
}

/** A name alone says too little to find or add a record, so it stays a name on the list. */
async function typedHolder(tx: Context, input: RegistrationInput): Promise<Holder> {
  const typed = read.readFields(input, {
    firstName: ownName,
    lastName: (given) => read.optional(ownName)(given) ?? '',
    email: read.optional(read.emailAddress),
    phone: read.optional(read.phoneNumber),
  });
  const { email, phone } = typed;
  const language = input.language ?? tx.language;
  const person = email || phone ? await recognisePerson(tx, { ...typed, language }) : null;
  return { source: 'office', personId: person?.id ?? null, name: personName(typed), email, phone, language };
}

/** The office is held to no deadline and no party limit, and may go over capacity on purpose. */
export function addRegistration(ctx: Context, dateId: string, input: RegistrationInput): Promise<Registration> {
  return inTransaction(ctx, async (tx) => {
    const occasion = await lockDate(tx, dateId);
    const { event, date } = occasion;
    if (event.kind !== 'ordinary') throw rsvpErrors.RSVP_NOT_TAKEN();
    if (date.cancelledAt) throw eventErrors.DATE_IS_CANCELLED();
    const holder = input.personId ? await knownHolder(tx, input.personId) : await typedHolder(tx, input);
    const party = read.readFields(input, {
      partySize,
      answers: answersTo(await loadQuestions(tx, event.id), { mustAnswer: false }),
      message: read.optional(read.paragraphs(2000)),
    });
    const { personId, name, email, phone } = holder;
    if (personId && (await tx.db.existsBy(Registration, { dateId, personId, ...STANDING }))) {
      throw rsvpErrors.RSVP_ALREADY_MADE(undefined, { name });
    }
    const left = await freeSeats(tx, occasion);
    const fits = party.partySize <= left || input.whenFull === 'admit';
    if (!fits && input.whenFull === 'refuse') throw tooFewSeats(left);
    const status = fits ? 'confirmed' : 'waitlisted';
    const texts = phone && !email ? 'on' : 'off';
    const registration = await insertRegistration(tx, occasion, { ...holder, ...party, status, texts });
    if (!hasEnded(date, await churchClock(tx))) await notifyAttendee(tx, occasion, registration, status);
    await audit(tx, auditName(event), { day: date.day, people: party.partySize });
    return registration;
  });
}

type Work = (tx: Context, occasion: Occasion, registration: Registration) => Promise<void>;

function asOffice(ctx: Context, id: string, work: Work): Promise<Registration> {
  return inTransaction(ctx, async (tx) => {
    const { registration, ...occasion } = await lockRegistration(tx, id);
    await work(tx, occasion, registration);
    await audit(tx, auditName(occasion.event), { day: occasion.date.day, registration: id });
    return tx.db.findOneByOrFail(Registration, { id });
  });
}

export function changeRegistration(
  ctx: Context,
  id: string,
  input: RsvpChangeInput,
  mayOverfill: boolean,
): Promise<Registration> {
  return asOffice(ctx, id, async (tx, occasion, registration) => {
    if (registration.status === 'cancelled') throw rsvpErrors.RSVP_IS_CANCELLED();
    const questions = await loadQuestions(tx, occasion.event.id);
    const answers = answersTo(questions, { mustAnswer: false, earlier: registration.answers });
    const changes = read.readChanges(input, { partySize, answers });
    if (changes.answers) await save(tx, registration, { answers: changes.answers });
    const extra = (changes.partySize ?? registration.partySize) - registration.partySize;
    const left = await freeSeats(tx, occasion);
    if (extra > left && registration.status !== 'waitlisted' && !mayOverfill) throw tooFewSeats(left);
    if (extra !== 0) await resize(tx, occasion, registration, registration.partySize + extra);
  });
}

export function cancelRegistration(ctx: Context, id: string): Promise<Registration> {
  return asOffice(ctx, id, async (tx, occasion, registration) => {
    if (registration.status !== 'cancelled') await end(tx, occasion, registration, 'byOffice');
  });
}

/** Out of turn, over capacity, or before they have paid: the office decides. */
export function giveSeat(ctx: Context, id: string): Promise<Registration> {
  return asOffice(ctx, id, async (tx, occasion, registration) => {
    const { status } = registration;
    if (status === 'cancelled') throw rsvpErrors.RSVP_IS_CANCELLED();
    if (status === 'confirmed') return;
    await save(tx, registration, { status: 'confirmed', heldUntil: null });
    await notifyAttendee(tx, occasion, registration, status === 'held' ? 'confirmed' : 'promoted');
    await reseat(tx, occasion);
  });
}

/** A second scan keeps the time of the first. */
export function checkIn(ctx: Context, id: string, isHere: boolean): Promise<Registration> {
  return asOffice(ctx, id, async (tx, _, registration) => {
    if (registration.status === 'cancelled') throw rsvpErrors.RSVP_IS_CANCELLED();
    if (registration.status !== 'confirmed') throw rsvpErrors.RSVP_NOT_CONFIRMED();
    await save(tx, registration, { checkedInAt: isHere ? (registration.checkedInAt ?? tx.now) : null });
  });
}

/** Records that the balance changed hands in person, in either direction. It sets rather than adds, so it can repeat. */
export function settleAtDoor(ctx: Context, id: string, isSettled: boolean): Promise<Registration> {
  return asOffice(ctx, id, async (tx, occasion, registration) => {
    const { priceCents, onlineCents } = balanceOf(registration, await paymentsOf(tx, registration));
    await save(tx, registration, { doorCents: isSettled ? Math.max(0, priceCents - onlineCents) : 0 });
    if (isSettled) await closeCheckouts(tx, registration);
    await settleHold(tx, occasion, registration);
  });
}

/** For a late cancellation that the office forgives, or a refund that Stripe refused the first time. */
export function refundRegistration(ctx: Context, id: string): Promise<Registration> {
  return asOffice(ctx, id, async (tx, occasion, registration) => {
    if (!canPayOnline(tx)) throw paymentErrors.PAYMENTS_OFF();
    await save(tx, registration, { keptCents: 0 });
    if (await refundExcess(tx, registration)) await notifyAttendee(tx, occasion, registration, 'refunded');
  });
}
