import { orderErrors, settleInPerson } from '#modules/orders';
import { canPayOnline, paymentErrors } from '#modules/payments';
import {
  ACTIVE,
  addSignup,
  confirmSignup,
  freePlaces,
  markAttendance,
  officeParticipant,
  saveSignup as save,
  type GivenParticipant,
} from '#modules/signups';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import * as read from '#platform/input.ts';
import { answersTo } from '../answers.ts';
import { Registration } from '../entities/registration.ts';
import { eventErrors } from '../errors.ts';
import { balanceOf, orderOf } from '../queries/balance.ts';
import { lockDate } from '../queries/dates.ts';
import { lockRegistration } from '../queries/registrations.ts';
import { loadQuestions } from '../questions.ts';
import { rsvpErrors } from '../rsvp-errors.ts';
import type { Occasion } from '../rsvp-terms.ts';
import { resize, type RsvpChange } from './change-rsvp.ts';
import { notifyAttendee } from './notify-attendees.ts';
import { refundInFull } from './pay.ts';
import { end, rsvpRoster, tooFewSeats } from './seating.ts';

type GivenRegistration = GivenParticipant & RsvpChange & { message?: read.OptionalString };

const partySize = read.wholeNumber(1, 100);

/** The office is held to no deadline and no party limit, and may go over capacity on purpose. */
export function addRegistration(ctx: Context, dateId: string, input: GivenRegistration): Promise<Registration> {
  return inTransaction(ctx, async (tx) => {
    const occasion = await lockDate(tx, dateId);
    const { event, date } = occasion;
    if (event.kind !== 'ordinary') throw rsvpErrors.RSVP_NOT_TAKEN();
    if (date.cancelledAt) throw eventErrors.DATE_IS_CANCELLED();
    const holder = await officeParticipant(tx, input, { takesNameAlone: true });
    const party = read.readFields(input, {
      partySize,
      answers: answersTo(await loadQuestions(tx, event.id), { mustAnswer: false }),
      message: read.optional(read.paragraphs(2000)),
    });
    const { personId, name } = holder;
    if (personId && (await tx.db.existsBy(Registration, { dateId, personId, ...ACTIVE }))) {
      throw rsvpErrors.RSVP_ALREADY_MADE(undefined, { name });
    }
    const details = { ...holder, ...party, seatCents: event.priceCents };
    const registration = await addSignup(tx, await rsvpRoster(tx, occasion), details, input.whenFull ?? 'refuse');
    await audit(tx, event.title, { day: date.day, people: party.partySize });
    return registration;
  });
}

type Work = (tx: Context, occasion: Occasion, registration: Registration) => Promise<void>;

function asOffice(ctx: Context, id: string, work: Work): Promise<Registration> {
  return inTransaction(ctx, async (tx) => {
    const { registration, ...occasion } = await lockRegistration(tx, id);
    await work(tx, occasion, registration);
    await audit(tx, occasion.event.title, { day: occasion.date.day, registration: id });
    return tx.db.findOneByOrFail(Registration, { id });
  });
}

export function changeRegistration(
  ctx: Context,
  id: string,
  input: RsvpChange,
  mayOverfill: boolean,
): Promise<Registration> {
  return asOffice(ctx, id, async (tx, occasion, registration) => {
    if (registration.status === 'cancelled') throw rsvpErrors.RSVP_IS_CANCELLED();
    const questions = await loadQuestions(tx, occasion.event.id);
    const answers = answersTo(questions, { mustAnswer: false, earlier: registration.answers });
    const changes = read.readChanges(input, { partySize, answers });
    if (changes.answers) await save(tx, registration, { answers: changes.answers });
    const extra = (changes.partySize ?? registration.partySize) - registration.partySize;
    const left = await freePlaces(tx, await rsvpRoster(tx, occasion));
    if (extra > left && registration.status !== 'waitlisted' && !mayOverfill) throw tooFewSeats(left);
    if (extra !== 0) await resize(tx, occasion, registration, registration.partySize + extra);
  });
}

export function cancelRegistration(ctx: Context, id: string): Promise<Registration> {
  return asOffice(ctx, id, (tx, occasion, registration) => end(tx, occasion, registration, 'byOffice'));
}

export function giveSeat(ctx: Context, id: string): Promise<Registration> {
  return asOffice(ctx, id, async (tx, occasion, registration) => {
    if (registration.status === 'cancelled') throw rsvpErrors.RSVP_IS_CANCELLED();
    await confirmSignup(tx, await rsvpRoster(tx, occasion), registration);
  });
}

export function checkIn(ctx: Context, id: string, isHere: boolean): Promise<Registration> {
  return asOffice(ctx, id, async (tx, _, registration) => {
    if (registration.status === 'cancelled') throw rsvpErrors.RSVP_IS_CANCELLED();
    if (registration.status !== 'confirmed') throw rsvpErrors.RSVP_NOT_CONFIRMED();
    await markAttendance(tx, registration.dateId, { signupId: id }, isHere);
  });
}

/** `shownCents` is what the screen said would change hands. The party may have grown, or paid by card, since then. */
export function settleAtDoor(
  ctx: Context,
  id: string,
  isSettled: boolean,
  shownCents?: number | null,
): Promise<Registration> {
  return asOffice(ctx, id, async (tx, occasion, registration) => {
    const { dueCents, overpaidCents, doorCents } = await balanceOf(tx, registration);
    const cents = dueCents - Math.min(overpaidCents, doorCents);
    if (isSettled && (shownCents ?? cents) !== cents) throw orderErrors.ORDER_AMOUNT_CHANGED();
    const order = await orderOf(tx, registration);
    if (order) await settleInPerson(tx, order, isSettled ? 'other' : null);
    if (isSettled && registration.status === 'held')
      await confirmSignup(tx, await rsvpRoster(tx, occasion), registration);
  });
}

/** For a late cancellation that the office forgives, or a refund that Stripe refused the first time. */
export function refundRegistration(ctx: Context, id: string): Promise<Registration> {
  return asOffice(ctx, id, async (tx, occasion, registration) => {
    if (!canPayOnline(tx)) throw paymentErrors.PAYMENTS_OFF();
    if (await refundInFull(tx, registration)) await notifyAttendee(tx, occasion, registration, 'refunded');
  });
}
