import { beforeEach, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { setClock, travel } from '../../support/clock.ts';
import {
  addEvent,
  DATE_CANCEL,
  DATE_CHANGE,
  datesOf,
  EVENT_UPDATE,
  remindAt,
  reread,
  RSVP_CANCEL,
  RSVP_CREATE,
  RSVP_UPDATE,
  rsvpAsGuest,
  someone,
} from '../../support/events.ts';
import { listed } from '../../support/inbox.ts';
import { PERSON_DELETE, readPerson } from '../../support/people.ts';
import { fileTeardown, startSite } from '../../support/site.ts';

const teardown = fileTeardown();
const site = await startSite({ teardown });
let office;
beforeEach(async () => {
  setClock('2027-01-04T18:00Z');
  office = await site.as('office');
});

const SUPPER = { day: '2027-01-15', startTime: '18:00' };
const statuses = (...rsvps) => Promise.all(rsvps.map(async (rsvp) => (await reread(site, rsvp)).status));
const cancel = ({ token }) => site.guest().mutate(RSVP_CANCEL, { token });
const waitFor = (date, partySize, more = {}) => rsvpAsGuest(site, date, { partySize, joinsWaitlist: true, ...more });
const onRegistration = (name) =>
  mutation(`eventRegistration${name}`, { id: 'ID!' }, 'registration { balance { dueCents doorCents overpaidCents } }');

async function pay({ checkoutUrl }) {
  await site.stripe.pay(checkoutUrl);
  await site.runJobs();
}

test('a member who taps twice has one RSVP, and a guest who types her address neither sees nor changes it', async () => {
  const { date } = await addEvent(office, SUPPER);
  const member = await site.as('member', { fullName: 'Rosa Luna' });
  const tap = () => member.mutate(RSVP_CREATE, { dateId: date.id, input: { partySize: 4 } });
  const [{ rsvp }, again] = await Promise.all([tap(), tap()]);
  expect(again.rsvp.id).toBe(rsvp.id);
  const contact = { firstName: 'Rosa', lastName: 'Luna', email: member.account.email };
  const stranger = site.guest();
  const type = () => stranger.mutate(RSVP_CREATE, { dateId: date.id, input: { contact } });
  const [typed, twice] = await Promise.all([type(), type()]);
  expect([typed.rsvp.partySize, twice.rsvp.id]).toEqual([1, typed.rsvp.id]);
  expect((await member.query('{ viewer { eventRsvps { id partySize } } }')).eventRsvps).toEqual([
    { id: rsvp.id, partySize: 4 },
  ]);
  const fromQrCode = rsvp.id.replaceAll('-', '') + typed.rsvp.token.slice(32);
  expect(await stranger.problem(RSVP_CANCEL, { token: fromQrCode })).toMatchObject({ code: 'NOT_FOUND' });
  const email = await site.emailTo(contact.email);
  expect(email.attachments.map(({ contentType }) => contentType).sort()).toEqual(['image/png', 'text/calendar']);
  expect(await listed(office, 'signUps', 'Rosa Luna')).toHaveLength(2);
});

test('the waitlist seats each party that fits, in order, and a lower capacity takes no seat back', async () => {
  const { id, date } = await addEvent(office, SUPPER, { capacity: 4 });
  const [seated, leaving] = [await waitFor(date, 2), await waitFor(date, 2)];
  const waiting = [await waitFor(date, 3), await waitFor(date, 2, { language: 'es' }), await waitFor(date, 2)];
  expect(waiting.map(({ waitlistPlace }) => waitlistPlace)).toEqual([1, 2, 3]);
  await site.runJobs();
  await cancel(leaving);
  expect(await statuses(...waiting)).toEqual(['waitlisted', 'confirmed', 'waitlisted']);
  expect((await site.emailTo(waiting[1].email)).subject).toBe('Ya tiene lugar: Cena');
  expect(await site.guest().problem(RSVP_UPDATE, { token: seated.token, input: { partySize: 3 } })).toMatchObject({
    code: 'RSVP_FULL',
  });
  await office.mutate(EVENT_UPDATE, { id, input: { capacity: 7 } });
  expect(await statuses(...waiting)).toEqual(['confirmed', 'confirmed', 'waitlisted']);
  await office.mutate(EVENT_UPDATE, { id, input: { capacity: 2 } });
  await cancel(seated);
  expect(await statuses(...waiting)).toEqual(['confirmed', 'confirmed', 'waitlisted']);
});

test('seats are held during checkout, released when it lapses, and offered to the waitlist to pay for', async () => {
  const { date } = await addEvent(office, SUPPER, { capacity: 2, priceCents: 1250, paymentChoice: 'online' });
  const [slow, next] = [await waitFor(date, 2), await waitFor(date, 1)];
  expect([slow.status, next.status, next.checkoutUrl]).toEqual(['held', 'waitlisted', null]);
  expect(site.stripe.checkout(slow.checkoutUrl).session.amount_total).toBe(2500);
  await site.runJobs();
  travel({ minutes: 31 });
  await site.runJobs();
  expect(await reread(site, slow)).toMatchObject({ status: 'cancelled', ending: 'unpaid' });
  expect((await site.emailTo(next.email)).text).toContain('please pay $12.50');
  await pay(await site.guest().mutate(mutation('eventRsvpPay', { token: 'String!' }, 'checkoutUrl'), next));
  expect(await reread(site, next)).toMatchObject({ status: 'confirmed', balance: { dueCents: 0, onlineCents: 1250 } });
  expect(await site.sql('SELECT 1 FROM gift')).toEqual([]);
});

test('money goes back for a smaller party, a payment after cancelling and a cancelled date, but waits after the deadline', async () => {
  const { date } = await addEvent(office, SUPPER, { priceCents: 1000, closesDaysBefore: 2 });
  const book = (partySize) => rsvpAsGuest(site, date, { partySize, paysOnline: true });
  const [family, crossed, late, cash] = [await book(3), await book(1), await book(1), await rsvpAsGuest(site, date)];
  await cancel(crossed);
  for (const rsvp of [crossed, family, late]) await pay(rsvp);
  expect((await reread(site, crossed)).balance).toMatchObject({ onlineCents: 0, refundedCents: 1000 });
  const { rsvp } = await site.guest().mutate(RSVP_UPDATE, { token: family.token, input: { partySize: 2 } });
  expect(rsvp.balance).toMatchObject({ onlineCents: 2000, refundedCents: 1000 });
  await office.mutate(onRegistration('Settle'), cash);
  expect((await office.mutate(onRegistration('Settle'), cash)).registration.balance).toMatchObject({
    doorCents: 1000,
    dueCents: 0,
  });
  await site.runJobs();

  setClock('2027-01-14T08:01Z');
  expect(await site.guest().problem(RSVP_CREATE, { dateId: date.id, input: { contact: someone() } })).toMatchObject({
    code: 'RSVP_CLOSED',
  });
  expect((await cancel(late)).rsvp.balance).toMatchObject({ overpaidCents: 1000, refundedCents: 0 });
  await site.runJobs();
  await (await site.as('office')).mutate(DATE_CANCEL, { id: date.id, reach: 'one' });
  expect((await site.emailTo(family.email)).text).toContain('$20.00 is going back to your card');
  expect(
    await site.sql('SELECT cents, refunded_cents FROM payment WHERE reference_id = ANY($1) ORDER BY cents', [
      [family.id, late.id],
    ]),
  ).toEqual([
    { cents: 1000, refunded_cents: 1000 },
    { cents: 3000, refunded_cents: 3000 },
  ]);
  expect((await reread(site, cash)).balance.overpaidCents).toBe(1000);
});

test('a reminder goes once, by day, and again for the day that its date moves to', async () => {
  const { date } = await addEvent(office, { day: '2027-03-14', startTime: '11:00' });
  await rsvpAsGuest(site, date, { contact: someone({ email: null, phone: '559 555 0142' }) });
  async function remindersAfter(...times) {
    for (const time of times) await remindAt(site, time);
    await site.runJobs();
    return site.twilio.texts.filter(({ body }) => body.includes('Tomorrow:')).length;
  }
  expect(await remindersAfter('2027-03-12T20:00Z', '2027-03-13T11:00Z')).toBe(0);
  expect(await remindersAfter('2027-03-13T18:00Z')).toBe(1);
  office = await site.as('office');
  await office.mutate(DATE_CHANGE, {
    id: date.id,
    reach: 'one',
    input: { schedule: { day: '2027-03-21', startTime: '11:00' } },
  });
  expect(await remindersAfter('2027-03-13T19:00Z', '2027-03-20T16:59Z')).toBe(1);
  expect(await remindersAfter('2027-03-20T17:00Z', '2027-03-20T17:15Z')).toBe(2);
});

test("a guest's RSVP and the erasing of another attendee both succeed at once", async () => {
  const [{ date }, admin] = [await addEvent(office, SUPPER), await site.as('admin')];
  for (let round = 0; round < 12; round += 1) {
    const { id } = await rsvpAsGuest(site, date);
    const [person] = await site.sql('SELECT person_id AS id FROM signup WHERE id = $1', [id]);
    const erasing = admin.mutate(mutation('personDelete', { id: 'ID!' }), person);
    expect((await Promise.all([rsvpAsGuest(site, date), erasing]))[0].status).toBe('confirmed');
  }
});

test('answers are checked, exported as text, and erased with their person; a message reaches each in their language', async () => {
  const meal = {
    label: { en: 'Meal', es: 'Comida' },
    choices: { en: 'Fish\nChicken', es: 'Pescado\nPollo' },
    isRequired: true,
  };
  const event = await addEvent(office, SUPPER, { capacity: 5, questions: [meal, { label: { en: 'Notes' } }] });
  const [dateId, [first, second]] = [event.date.id, event.questions.map(({ id }) => id)];
  expect(await site.guest().problem(RSVP_CREATE, { dateId, input: { contact: someone() } })).toMatchObject({
    code: 'REQUIRED',
    field: `answers.${first}`,
  });
  const answers = [
    { questionId: first, value: 'pollo' },
    { questionId: second, value: '=SUM(A1), "x"' },
  ];
  const rsvp = await rsvpAsGuest(site, event.date, {
    answers,
    language: 'es',
    contact: someone({ phone: '5595550199' }),
  });
  await office.mutate(mutation('eventRegistrationAdd', { dateId: 'ID!', input: 'EventRegistrationInput!' }), {
    dateId,
    input: { firstName: 'Walter' },
  });
  const exporting = mutation(
    'eventRegistrationsExport',
    { dateId: 'ID!', format: 'SpreadsheetFormat!' },
    'file { base64 }',
  );
  const { file } = await office.mutate(exporting, { dateId, format: 'csv' });
  expect(Buffer.from(file.base64, 'base64').toString()).toContain(
    `(559) 555-0199,2027-01-04,No,,Chicken,"'=SUM(A1), ""x"""`,
  );

  await site.runJobs();
  const messaging = mutation(
    'eventRegistrationsMessage',
    { dateId: 'ID!', text: 'TranslationInput!' },
    'reached unreachable',
  );
  expect(await office.mutate(messaging, { dateId, text: { en: 'Bring a coat', es: 'Traiga abrigo' } })).toMatchObject({
    reached: 1,
    unreachable: ['Walter'],
  });
  expect((await site.emailTo(rsvp.email)).text).toContain('Traiga abrigo');

  const { personId: id } = await office.query('query ($id: ID!) { eventRegistration(id: $id) { personId } }', rsvp);
  expect((await readPerson(office, { id }, 'timeline { title }')).timeline).toContainEqual({
    title: `Signed up for ${event.title}`,
  });
  await (await site.as('admin')).mutate(PERSON_DELETE, { id });
  expect(await site.sql('SELECT name, email, answers FROM signup WHERE id = $1', [rsvp.id])).toEqual([
    { name: '', email: null, answers: [] },
  ]);
  expect((await datesOf(office, event))[0].seatsLeft).toBe(4);
});

test('200 people racing for 50 seats through two servers get exactly 50', async () => {
  const { DATABASE_URL, DATA_DIR } = site.environment;
  const twin = await startSite({ settings: { DATABASE_URL, DATA_DIR }, teardown });
  const event = await addEvent(office, SUPPER, { capacity: 50 });
  const race = (_, index) =>
    [site, twin][index % 2].guest().query(RSVP_CREATE, { dateId: event.date.id, input: { contact: someone() } });
  const results = (await Promise.all(Array.from({ length: 200 }, race))).map(
    ({ rsvp, userErrors }) => rsvp?.status ?? userErrors[0].code,
  );
  expect(results.sort()).toEqual([...Array(150).fill('RSVP_FULL'), ...Array(50).fill('confirmed')]);
  expect(
    await site.sql('SELECT sum(party_size)::int AS seats FROM signup WHERE date_id = $1', [event.date.id]),
  ).toEqual([{ seats: 50 }]);
}, 120_000);
