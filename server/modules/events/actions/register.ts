import { MoreThan } from 'typeorm';
import { churchDetails } from '#modules/church';
import { agreesToTexts, officialName, ownAccount, personForSender, vouchedPerson } from '#modules/identity';
import { personName, signedUp } from '#modules/people';
import { startOf } from '#modules/scheduling';
import { countForm, countFormFor, looksLikeSpam } from '#platform/access/guest-forms.ts';
import { spendAttempt, type RateLimit } from '#platform/access/rate-limit.ts';
import { contactValidators } from '#platform/contact.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { commonErrors, found } from '#platform/errors.ts';
import type { ContactInput } from '#platform/graphql/contact-input.ts';
import { readFields, wholeNumber } from '#platform/input.ts';
import { answersTo } from '../answers.ts';
import { Registration } from '../entities/registration.ts';
import { eventErrors } from '../errors.ts';
import type { RsvpInput } from '../graphql/rsvp-inputs.ts';
import { loadDate, lockDate } from '../queries/dates.ts';
import { eventOf, isPublished } from '../queries/events.ts';
import { ownedBy, rosterPath, STANDING } from '../queries/registrations.ts';
import { freeSeats } from '../queries/seats.ts';
import { loadQuestions } from '../questions.ts';
import { rsvpErrors } from '../rsvp-errors.ts';
import { isOpen, takesDoorPayment, takesOnlinePayment, takesRsvps, type Occasion } from '../rsvp-terms.ts';
import { notifyAttendee } from './notify-attendees.ts';
import { openPayment } from './pay.ts';
import { CHECKOUT_MINUTES, hold, reseat, tooFewSeats } from './seating.ts';
import { inTurn } from './take-turns.ts';

const SECOND_TAP_MS = 10 * 60_000;
const RSVPS_OF_MEMBER: RateLimit = { name: 'rsvp-member', attempts: 100, minutes: 60 };

export type Holder = Pick<Registration, 'source' | 'name' | 'email' | 'phone' | 'language'> & Partial<Registration>;

/** Who is signing up. `earlier` finds the RSVP that a second tap repeats; `admit` runs only once there is a place. */
interface Caller {
  earlier: (tx: Context) => Promise<Registration | null>;
  admit: (tx: Context) => Promise<Holder>;
}

/** Adds the RSVP, and files it in the sign-ups inbox. */
export async function insertRegistration(
  tx: Context,
  { event, date }: Occasion,
  details: Holder & Pick<Registration, 'status' | 'partySize' | 'answers'>,
): Promise<Registration> {
  const { id } = await tx.db.save(Registration, {
    ...details,
    dateId: date.id,
    seatCents: event.priceCents,
    createdAt: tx.now,
  });
  const { personId, partySize } = details;
  if (personId) {
    const startsAt = startOf(date, (await churchDetails(tx)).timeZone).toISOString();
    const about = { subject: event.title, startsAt, rosterPath: rosterPath(date.id) };
    await signedUp.publish(tx, { kind: 'event', key: id, personId, partySize, ...about });
  }
  return tx.db.findOneByOrFail(Registration, { id });
}

async function member(ctx: Context, dateId: string): Promise<Caller> {
  const [person, account] = [await vouchedPerson(ctx, 'admin:events'), await ownAccount(ctx)];
  await spendAttempt(ctx, RSVPS_OF_MEMBER, account.id);
  const { id: accountId, email, phone, language } = account;
  const personId = person?.id ?? null;
  const name = (person && personName(person)) || account.fullName || officialName(account);
  return {
    earlier: (tx) => ownedBy(tx, account).andWhere({ dateId }).getOne(),
    admit: () => Promise.resolve({ source: 'member', accountId, personId, name, email, phone, language }),
  };
}

/**
 * A guest's RSVP is never matched to another by name or address, or typing someone's address would reveal or change
 * theirs. Only the same answers from the same device, moments later, count as a second tap.
 */
async function guest(ctx: Context, dateId: string, input: RsvpInput, given: ContactInput): Promise<Caller> {
  const { ip, userAgent } = ctx.requestInfo;
  await countForm(ctx);
  const { contact } = readFields({ contact: given }, { contact: () => readFields(given, contactValidators(given)) });
  if (looksLikeSpam(given.website, [contact.message])) throw rsvpErrors.RSVP_NOT_ACCEPTED();
  const { email, phone, message } = contact;
  const fingerprint = ctx.keyring.fingerprint(
    'rsvp',
    JSON.stringify([ip, userAgent, contact, input.partySize, input.answers]),
  );
  const createdAt = MoreThan(new Date(ctx.now.getTime() - SECOND_TAP_MS));
  return {
    earlier: ({ db }) => db.findOneBy(Registration, { dateId, fingerprint, createdAt, ...STANDING }),
    async admit(tx) {
      // Counted together with the network, so that a stranger cannot lock someone's address out.
      await countFormFor(tx, email ?? phone);
      const { language } = tx;
      const wantsTexts = await agreesToTexts(tx, contact);
      const personId = await personForSender(tx, { ...contact, language }, 'admin:events');
      // Email is free, so a text goes only to someone who gave no email or who asked for texts.
      const texts = phone && (!email || wantsTexts) ? 'wanted' : 'off';
      return {
        source: 'guest',
        name: personName(contact),
        personId,
        email,
        phone,
        language,
        message,
        texts,
        fingerprint,
      };
    },
  };
}

async function refuseIfClosed(ctx: Context, occasion: Occasion): Promise<void> {
  if (!isPublished(occasion.event, ctx.now)) throw commonErrors.NOT_FOUND();
  if (!takesRsvps(occasion.event)) throw rsvpErrors.RSVP_NOT_TAKEN();
  if (occasion.date.cancelledAt) throw eventErrors.DATE_IS_CANCELLED();
  if (!(await isOpen(ctx, occasion))) throw rsvpErrors.RSVP_CLOSED();
}

async function seat(tx: Context, dateId: string, caller: Caller, input: RsvpInput): Promise<Registration> {
  const occasion = await lockDate(tx, dateId);
  const { event } = occasion;
  await refuseIfClosed(tx, occasion);
  const earlier = await caller.earlier(tx);
  if (earlier) return earlier;
  const party = readFields(input, {
    partySize: wholeNumber(1, Math.min(event.largestParty, event.capacity ?? Infinity)),
    answers: answersTo(await loadQuestions(tx, event.id), { mustAnswer: true }),
  });
  const left = await freeSeats(tx, occasion);
  const fits = party.partySize <= left;
  if (!fits && !input.joinsWaitlist) throw tooFewSeats(left);
  const paysOnline =
    event.priceCents > 0 && takesOnlinePayment(tx, event) && (input.paysOnline || !takesDoorPayment(tx, event));
  const status = fits ? 'confirmed' : 'waitlisted';
  const registration = await insertRegistration(tx, occasion, {
    ...(await caller.admit(tx)),
    ...party,
    status,
    paysOnline,
  });
  if (fits && paysOnline) {
    await hold(tx, registration, new Date(tx.now.getTime() + CHECKOUT_MINUTES * 60_000));
    await openPayment(tx, occasion, registration);
  } else await notifyAttendee(tx, occasion, registration, status);
  await reseat(tx, occasion);
  return registration;
}

/** With `contact` it is a guest's, even from a member, who may be signing up a friend. */
export async function register(ctx: Context, dateId: string, input: RsvpInput): Promise<Registration> {
  const date = found(await loadDate(ctx, dateId));
  await refuseIfClosed(ctx, { date, event: await eventOf(ctx, date) });
  if (!input.contact && !ctx.actor.accountId) throw commonErrors.REQUIRED('contact');
  const caller = input.contact ? await guest(ctx, dateId, input, input.contact) : await member(ctx, dateId);
  return inTurn(date.eventId, () => inTransaction(ctx, (tx) => seat(tx, dateId, caller, input)));
}
