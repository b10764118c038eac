import { isDeepStrictEqual } from 'node:util';
import { followPayments, readBalance, saveOrder } from '#modules/orders';
import { churchClock, hasEnded } from '#modules/scheduling';
import { freePlaces, recordSignupAct, saveSignup as save } from '#modules/signups';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { readChanges, wholeNumber } from '#platform/input.ts';
import { answersTo, type GivenAnswers } from '../answers.ts';
import type { Registration } from '../entities/registration.ts';
import { orderOf } from '../queries/balance.ts';
import { arrivalOf, lockRegistration, registrationWithToken } from '../queries/registrations.ts';
import { loadQuestions } from '../questions.ts';
import { rsvpErrors } from '../rsvp-errors.ts';
import { deadlineOf, isOpen, type Occasion } from '../rsvp-terms.ts';
import { notifyAttendee } from './notify-attendees.ts';
import { rebill } from './pay.ts';
import { end, reseat, tooFewSeats } from './seating.ts';

export interface RsvpChange {
  partySize?: number | null;
  answers?: GivenAnswers;
}

export async function isChangeable(ctx: Context, { date }: Occasion, registration: Registration): Promise<boolean> {
  if (registration.status === 'cancelled' || hasEnded(date, await churchClock(ctx))) return false;
  return !(await arrivalOf(ctx, registration));
}

/** What every change of party does, whoever makes it. */
export async function resize(
  tx: Context,
  occasion: Occasion,
  registration: Registration,
  partySize: number,
): Promise<void> {
  await save(tx, registration, { partySize });
  const order = await orderOf(tx, registration);
  if (order) await rebill(tx, order, registration);
  if (order?.status === 'checkout') await followPayments(tx, order);
  else await notifyAttendee(tx, occasion, registration, 'changed');
  await reseat(tx, occasion);
}

/** After the deadline the church has bought the food, so money for seats given up waits for the office to decide. */
async function keepIfLate(
  tx: Context,
  occasion: Occasion,
  registration: Registration,
  seatsKept: number,
): Promise<void> {
  const order = await orderOf(tx, registration);
  if (!order || tx.now < (await deadlineOf(tx, occasion))) return;
  const { onlineCents, inPersonCents } = await readBalance(tx, order);
  await saveOrder(tx, order, {
    keptCents: Math.max(0, onlineCents + inPersonCents - seatsKept * registration.seatCents),
  });
}

type Work = (tx: Context, occasion: Occasion, registration: Registration) => Promise<void>;

async function asHolder(ctx: Context, token: string, work: Work): Promise<Registration> {
  const { id } = found(await registrationWithToken(ctx, token));
  return inTransaction(ctx, async (tx) => {
    const { registration, ...occasion } = await lockRegistration(tx, id);
    await work(tx, occasion, registration);
    return (await lockRegistration(tx, id)).registration;
  });
}

export function changeRsvp(ctx: Context, token: string, input: RsvpChange): Promise<Registration> {
  return asHolder(ctx, token, async (tx, occasion, registration) => {
    const { event } = occasion;
    if (registration.status === 'cancelled') throw rsvpErrors.RSVP_IS_CANCELLED();
    if (!(await isChangeable(tx, occasion, registration))) throw rsvpErrors.RSVP_IS_OVER();
    const { partySize = registration.partySize, answers } = readChanges(input, {
      partySize: wholeNumber(
        1,
        Math.max(registration.partySize, Math.min(event.largestParty, event.capacity ?? Infinity)),
      ),
      answers: answersTo(await loadQuestions(tx, event.id), { mustAnswer: true, earlier: registration.answers }),
    });
    const extra = partySize - registration.partySize;
    if (extra !== 0 || (answers && !isDeepStrictEqual(answers, registration.answers))) {
      await recordSignupAct(tx, { title: event.title, date: occasion.date }, { ...registration, partySize }, 'changed');
    }
    if (answers) await save(tx, registration, { answers });
    if (extra === 0) return;
    if (extra < 0) await keepIfLate(tx, occasion, registration, partySize);
    else {
      if (!(await isOpen(tx, occasion))) throw rsvpErrors.RSVP_CLOSED();
      const left = await freePlaces(tx, { id: occasion.date.id, capacity: event.capacity });
      if (registration.status !== 'waitlisted' && extra > left) throw tooFewSeats(left);
    }
    await resize(tx, occasion, registration, partySize);
  });
}

/** Cancelling twice is cancelling once. */
export function cancelRsvp(ctx: Context, token: string): Promise<Registration> {
  return asHolder(ctx, token, async (tx, occasion, registration) => {
    if (registration.status === 'cancelled') return;
    if (!(await isChangeable(tx, occasion, registration))) throw rsvpErrors.RSVP_IS_OVER();
    await keepIfLate(tx, occasion, registration, 0);
    await end(tx, occasion, registration, 'byHolder');
  });
}
