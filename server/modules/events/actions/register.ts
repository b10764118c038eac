import { MoreThan } from 'typeorm';
import { vouchedPerson } from '#modules/identity';
import { payInPerson, submitOrder } from '#modules/orders';
import {
  ACTIVE,
  guestParticipant,
  helpedParticipant,
  helpedSignups,
  insertSignup,
  memberParticipant,
  ownSignups,
  saveSignup,
  statusFor,
  type Participant,
} from '#modules/signups';
import { countForm, countFormFor, looksLikeSpam } from '#platform/access/guest-forms.ts';
import { spendAttempt, type RateLimit } from '#platform/access/rate-limit.ts';
import { contactValidators, type GivenContact } from '#platform/contact.ts';
import { inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { commonErrors, found } from '#platform/errors.ts';
import { readFields, wholeNumber } from '#platform/input.ts';
import { answersTo, type GivenAnswers } from '../answers.ts';
import { Registration } from '../entities/registration.ts';
import { eventErrors } from '../errors.ts';
import { orderOf } from '../queries/balance.ts';
import { loadDate, lockDate } from '../queries/dates.ts';
import { eventOf, isPublished } from '../queries/events.ts';
import { loadQuestions } from '../questions.ts';
import { rsvpErrors } from '../rsvp-errors.ts';
import { isOpen, takesDoorPayment, takesOnlinePayment, takesRsvps, type Occasion } from '../rsvp-terms.ts';
import { notifyAttendee } from './notify-attendees.ts';
import { insertTicketOrder } from './pay.ts';
import { inTurn, rsvpRoster } from './seating.ts';

const SECOND_TAP_MS = 10 * 60_000;
const RSVPS_OF_MEMBER: RateLimit = { name: 'rsvp-member', attempts: 100, minutes: 60 };

interface GivenRsvp {
  contact?: GivenContact | null;
  forPersonId?: string | null;
  partySize: number;
  answers?: GivenAnswers;
  joinsWaitlist: boolean;
  paysOnline: boolean;
}

/** Who is signing up. `earlier` finds the RSVP that a second tap repeats; `identify` runs only once there is a place. */
interface Caller {
  earlier: (tx: Context) => Promise<Registration | null>;
  identify: (tx: Context) => Promise<Participant & Partial<Registration>>;
}

async function member(ctx: Context, dateId: string): Promise<Caller> {
  const { accountId } = signedInAs(ctx);
  const participant = await memberParticipant(ctx, await vouchedPerson(ctx, 'admin:events'));
  await spendAttempt(ctx, RSVPS_OF_MEMBER, accountId);
  return {
    earlier: (tx) => ownSignups(tx, Registration, accountId).andWhere({ dateId }).getOne(),
    identify: () => Promise.resolve(participant),
  };
}

async function relative(ctx: Context, dateId: string, forPersonId: string): Promise<Caller> {
  await spendAttempt(ctx, RSVPS_OF_MEMBER, signedInAs(ctx).accountId);
  return {
    earlier: async (tx) => (await helpedSignups(tx, Registration, forPersonId)).andWhere({ dateId }).getOne(),
    identify: (tx) => helpedParticipant(tx, forPersonId),
  };
}

/**
 * A guest's RSVP is never matched to another by name or address, or typing someone's address would reveal or change
 * theirs. Only the same answers from the same device, moments later or back from the checkout, count as a second tap.
 */
async function guest(ctx: Context, dateId: string, input: GivenRsvp, given: GivenContact): Promise<Caller> {
  const { ip, userAgent } = ctx.requestInfo;
  await countForm(ctx);
  const { contact } = readFields({ contact: given }, { contact: () => readFields(given, contactValidators(given)) });
  if (looksLikeSpam(given.website, [contact.message])) throw rsvpErrors.RSVP_NOT_ACCEPTED();
  const fingerprint = ctx.keyring.fingerprint(
    'rsvp',
    JSON.stringify([ip, userAgent, contact, input.partySize, input.answers]),
  );
  const createdAt = MoreThan(new Date(ctx.now.getTime() - SECOND_TAP_MS));
  return {
    earlier: ({ db }) =>
      db.findOneBy(Registration, [
        { dateId, fingerprint, createdAt, ...ACTIVE },
        { dateId, fingerprint, status: 'held' },
      ]),
    async identify(tx) {
      // Counted together with the network, so that a stranger cannot lock someone's address out.
      await countFormFor(tx, contact.email ?? contact.phone);
      return { ...(await guestParticipant(tx, contact)), fingerprint };
    },
  };
}

async function refuseIfClosed(ctx: Context, occasion: Occasion): Promise<void> {
  if (!isPublished(occasion.event, ctx.now)) throw commonErrors.NOT_FOUND();
  if (!takesRsvps(occasion.event)) throw rsvpErrors.RSVP_NOT_TAKEN();
  if (occasion.date.cancelledAt) throw eventErrors.DATE_IS_CANCELLED();
  if (!(await isOpen(ctx, occasion))) throw rsvpErrors.RSVP_CLOSED();
}

async function payAtDoorInstead(tx: Context, rsvp: Registration): Promise<Registration> {
  const order = await orderOf(tx, rsvp);
  if (order?.status !== 'checkout') return rsvp;
  await payInPerson(tx, order);
  return tx.db.findOneByOrFail(Registration, { id: rsvp.id });
}

async function seat(tx: Context, dateId: string, caller: Caller, input: GivenRsvp): Promise<Registration> {
  const occasion = await lockDate(tx, dateId);
  const { event } = occasion;
  await refuseIfClosed(tx, occasion);
  const earlier = await caller.earlier(tx);
  const paysOnline =
    event.priceCents > 0 && takesOnlinePayment(tx, event) && (input.paysOnline || !takesDoorPayment(tx, event));
  if (earlier) return paysOnline ? earlier : payAtDoorInstead(tx, earlier);
  const party = readFields(input, {
    partySize: wholeNumber(1, Math.min(event.largestParty, event.capacity ?? Infinity)),
    answers: answersTo(await loadQuestions(tx, event.id), { mustAnswer: true }),
  });
  const roster = await rsvpRoster(tx, occasion);
  const status = await statusFor(tx, roster, input.joinsWaitlist ? 'waitlist' : 'refuse', party.partySize);
  const terms = { status, paysOnline, seatCents: event.priceCents };
  const registration = await insertSignup(tx, roster, { ...(await caller.identify(tx)), ...party, ...terms });
  const isBilled = status === 'confirmed' && event.priceCents > 0;
  const order = isBilled ? await insertTicketOrder(tx, occasion, registration, paysOnline) : null;
  if (order) await submitOrder(tx, order);
  if (order?.status === 'checkout') await saveSignup(tx, registration, { status: 'held', heldUntil: order.heldUntil });
  else await notifyAttendee(tx, occasion, registration, status);
  return registration;
}

/** With `contact` it is a guest's, even from a member, who may be signing up a friend. */
function callerOf(ctx: Context, dateId: string, input: GivenRsvp): Promise<Caller> {
  if (input.forPersonId) return relative(ctx, dateId, input.forPersonId);
  if (input.contact) return guest(ctx, dateId, input, input.contact);
  if (!ctx.actor.accountId) throw commonErrors.REQUIRED('contact');
  return member(ctx, dateId);
}

export async function register(ctx: Context, dateId: string, input: GivenRsvp): Promise<Registration> {
  const date = found(await loadDate(ctx, dateId));
  await refuseIfClosed(ctx, { date, event: await eventOf(ctx, date) });
  const caller = await callerOf(ctx, dateId, input);
  return inTurn(date.eventId, () => inTransaction(ctx, (tx) => seat(tx, dateId, caller, input)));
}
