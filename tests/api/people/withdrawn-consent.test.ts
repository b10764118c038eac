import { describe, expect, test } from 'vitest';
import { closedAmong } from '#server/modules/campaigns/queries/audience.ts';
import { mutation } from '../../support/caller.ts';
import { newEmail, newPhone } from '../../support/campaigns.ts';
import { inDays } from '../../support/clock.ts';
import { addEvent, rsvpAsGuest } from '../../support/events.ts';
import { ASK_TO_MEET } from '../../support/inbox.ts';
import {
  addPerson,
  CONSENT_SET,
  PERSON_DELETE,
  PERSON_UPDATE,
  readPerson,
  signInByCode,
} from '../../support/people.ts';
import { startSite } from '../../support/site.ts';
import { addProduct, orderOf, PLACE } from '../../support/store.ts';

const site = await startSite();
const office = await site.as('office');
const { date } = await addEvent(office, {
  day: inDays(30),
  startTime: '18:00',
});
const product = await addProduct(office, { priceCents: 0 });

const PREFER = mutation('messagePreferencesUpdate', { input: 'MessagePreferencesInput!' });

const answer = ({ id }, isGranted, channel = 'text') => office.mutate(CONSENT_SET, { id, channel, isGranted });
const textedAt = async (phone) =>
  (await site.sql('SELECT 1 FROM person WHERE phone = $1 AND wants_texts', [phone])).length;
const ticked = ({ firstName, lastName, email, phone }) => ({ firstName, lastName, email, phone, wantsTexts: true });

async function subscriber() {
  const person = await addPerson(office, 'Ana Vega', { email: newEmail(), phone: newPhone() });
  await answer(person, true);
  return person;
}

async function withdrawn() {
  const person = await subscriber();
  await answer(person, false);
  return person;
}

const FORMS = {
  'an RSVP': (contact) => rsvpAsGuest(site, date, { contact }),
  'a request to meet': (input) => site.guest().mutate(ASK_TO_MEET, { input }),
  'a store order': (contact) => site.guest().mutate(PLACE, { input: orderOf(product, contact) }),
};

describe.each(Object.entries(FORMS))('a guest who ticks texts on %s', (_, send) => {
  test('subscribes a number that never said no', async () => {
    const phone = newPhone();
    await send(ticked({ firstName: 'Eva', lastName: 'Paz', phone }));
    expect(await textedAt(phone)).toBe(1);
  });

  test.each(['Ana', 'Anita'])('does not undo the office’s withdrawal, nor text it, as %s', async (firstName) => {
    const person = await withdrawn();
    await send({ ...ticked(person), firstName });
    await site.runJobs();
    expect(await textedAt(person.phone)).toBe(0);
    expect(site.twilio.texts.filter(({ to }) => to === person.phone)).toEqual([]);
  });

  test('does not undo a withdrawal whose record was deleted', async () => {
    const person = await withdrawn();
    await office.mutate(PERSON_DELETE, { id: person.id });
    await send(ticked(person));
    expect(await textedAt(person.phone)).toBe(0);
  });

  test('does not undo a STOP', async () => {
    const person = await subscriber();
    await site.twilio.textChurch(person.phone, 'STOP');
    await send(ticked(person));
    expect(await textedAt(person.phone)).toBe(0);
  });
});

test('a receipt promises no text to a number that withdrew or stopped', async () => {
  const confirmedBy = async (input) => (await site.guest().mutate(ASK_TO_MEET, { input })).receipt.confirmedBy;
  expect(await confirmedBy(ticked(await withdrawn()))).toEqual(['email']);
  const stopped = await subscriber();
  await site.twilio.textChurch(stopped.phone, 'STOP');
  expect(await confirmedBy({ ...ticked(stopped), email: null })).toEqual([]);
});

test('the office cannot restore it, even by changing the phone and changing it back', async () => {
  const { id, phone } = await withdrawn();
  for (const each of [newPhone(), phone]) await office.mutate(PERSON_UPDATE, { id, input: { phone: each } });
  expect((await office.problem(CONSENT_SET, { id, channel: 'text', isGranted: true })).code).toBe('CONSENT_WITHDRAWN');
});

test('an account that has proved only the email cannot restore it', async () => {
  const person = await withdrawn();
  const member = await signInByCode(site, person.email);
  expect((await member.problem(PREFER, { input: { wantsTexts: true } })).code).toBe('PHONE_NOT_PROVED');
  await member.mutate(ASK_TO_MEET, { input: ticked(person) });
  expect(await textedAt(person.phone)).toBe(0);
});

test.each(
  Object.entries({
    'texting HOME': ({ phone }) => site.twilio.textChurch(phone, 'HOME'),
    'her settings': async ({ phone }) =>
      (await signInByCode(site, phone)).mutate(PREFER, { input: { wantsTexts: true } }),
    'a form, signed in': async (person) =>
      (await signInByCode(site, person.phone)).mutate(ASK_TO_MEET, { input: ticked(person) }),
  }),
)('the number’s holder restores it by %s', async (_, restore) => {
  const person = await withdrawn();
  await restore(person);
  expect((await readPerson(office, person)).wantsTexts).toBe(true);
});

test('a form under another name does not restart news to an email that declined it', async () => {
  const person = await subscriber();
  await answer(person, false, 'email');
  await site.guest().mutate(ASK_TO_MEET, { input: { firstName: 'Anita', lastName: 'Vega', email: person.email } });
  const stored = await site.sql('SELECT wants_email FROM person WHERE email = $1', [person.email]);
  expect(stored).toEqual([{ wants_email: false }, { wants_email: false }]);
});

test('nor through another record with that number', async () => {
  const { phone } = await withdrawn();
  const { id } = await addPerson(office, 'Leo Vega', { phone });
  expect((await office.problem(CONSENT_SET, { id, channel: 'text', isGranted: true })).code).toBe('CONSENT_WITHDRAWN');
  await site.twilio.textChurch(phone, 'HOME');
  await answer({ id }, true);
});

test('the office cannot undo an unsubscribe link by first recording a no of its own', async () => {
  const person = await subscriber();
  const { id, email } = person;
  await site.sql(
    "INSERT INTO consent (person_id, channel, address, is_granted, source) VALUES ($1, 'email', $2, false, 'unsubscribe')",
    [id, email],
  );
  await answer(person, false, 'email');
  const problem = await office.problem(CONSENT_SET, { id, channel: 'email', isGranted: true });
  expect(problem.code).toBe('CONSENT_UNSUBSCRIBED');
  expect(await closedAmong(site.ctx(), 'email', [email])).toEqual(new Set([email]));
});

test('of a deleted record’s answers, only a no that stands is kept', async () => {
  const person = await subscriber();
  for (const isGranted of [false, true]) await answer(person, isGranted, 'email');
  await answer(person, false);
  await office.mutate(PERSON_DELETE, { id: person.id });
  const kept = 'SELECT address, is_granted, person_id FROM consent WHERE address IN ($1, $2)';
  expect(await site.sql(kept, [person.email, person.phone])).toEqual([
    { address: person.phone, is_granted: false, person_id: null },
  ]);
});
