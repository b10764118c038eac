import { afterEach, describe, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import {
  addPerson,
  CANCEL,
  draftFor,
  follow,
  newEmail,
  newTag,
  RESEND,
  resetProviders,
  SCHEDULE,
  SEND,
} from '../../support/campaigns.ts';
import { setClock, travel } from '../../support/clock.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const office = await site.as('office');

afterEach(() => resetProviders(site));

const arrivals = (...addresses) =>
  addresses.map((address) => [...site.smtp.emails, ...site.twilio.texts].filter(({ to }) => to === address).length);

const setStatus = ({ id }, status) =>
  office.mutate(mutation('personUpdate', { id: 'ID!', input: 'PersonInput!' }), { id, input: { status } });

const optOut = ({ id }) =>
  office.mutate(
    'mutation ($id: ID!) { personConsentSet(id: $id, channel: email, isGranted: false) { userErrors { code } } }',
    { id },
  );

async function audienceOf(count, more?) {
  const tags = [newTag()];
  const people = [];
  while (people.length < count) people.push(await addPerson(site, { tags, firstName: `Person${people.length}` }));
  return { people, tags, id: await draftFor(office, tags[0], more) };
}

async function sendNow(id) {
  await office.mutate(SEND, { id });
  await site.runJobs();
}

async function recoverLater() {
  resetProviders(site);
  travel({ minutes: 1 });
  await site.runJobs();
}

describe('scheduling', () => {
  test.each([
    ['2037-03-07', '9:00 AM', '2037-03-07T17:00:00.000Z'],
    ['2037-03-08', '09:00', '2037-03-08T16:00:00.000Z'],
    ['2037-03-08', '2:30 AM', '2037-03-08T10:30:00.000Z'],
    ['2037-11-01', '1:30 a. m.', '2037-11-01T08:30:00.000Z'],
  ])("%s at %s on the church's clock is %s", async (day, time, sendAt) => {
    const id = await draftFor(office, newTag());
    expect((await office.mutate(SCHEDULE, { id, input: { day, time } })).campaign).toMatchObject({
      status: 'scheduled',
      sendAt,
    });
  });

  test('a time that has passed, and an audience of nobody, are refused', async () => {
    const id = await draftFor(office, newTag());
    const input = { day: '2020-01-01', time: '09:00' };
    expect(await office.problem(SCHEDULE, { id, input })).toMatchObject({
      code: 'CAMPAIGN_TIME_PASSED',
      field: 'time',
    });
    expect((await office.problem(SEND, { id })).code).toBe('CAMPAIGN_REACHES_NOBODY');
  });

  test('it goes once, at its latest time, to the audience as it then stands', async () => {
    const { id, people, tags } = await audienceOf(3);
    await office.mutate(SCHEDULE, { id, input: { day: '2036-06-01', time: '08:00' } });
    await office.mutate(SCHEDULE, { id, input: { day: '2036-06-01', time: '09:00' } });
    await setStatus(people[0], 'deceased');
    await optOut(people[1]);
    const addresses = [...people, await addPerson(site, { tags })].map(({ email }) => email);
    setClock('2036-06-01T15:50:00Z');
    await site.runJobs();
    expect(arrivals(...addresses)).toEqual([0, 0, 0, 0]);
    setClock('2036-06-01T16:00:01Z');
    await site.runJobs();
    expect(arrivals(...addresses)).toEqual([0, 0, 1, 1]);
  });

  test('a cancelled schedule is a draft again, and nothing goes', async () => {
    const { id, people } = await audienceOf(1);
    await office.mutate(SCHEDULE, { id, input: { day: '2036-06-01', time: '09:00' } });
    expect((await office.mutate(CANCEL, { id })).campaign).toMatchObject({ status: 'draft', sendAt: null });
    setClock('2036-06-02T00:00:00Z');
    await site.runJobs();
    expect(arrivals(people[0].email)).toEqual([0]);
  });
});

test('a double click on Send sends once', async () => {
  const { id, people } = await audienceOf(1);
  await Promise.all([office.mutate(SEND, { id }), office.mutate(SEND, { id })]);
  await site.runJobs();
  expect((await office.problem(SEND, { id })).code).toBe('CAMPAIGN_STARTED');
  expect((await office.problem(CANCEL, { id })).code).toBe('CAMPAIGN_FINISHED');
  expect(arrivals(people[0].email)).toEqual([1]);
});

test('an outage in mid-send loses no one and repeats no one', async () => {
  const { id, people } = await audienceOf(6);
  const before = site.smtp.emails.length;
  site.smtp.refusalFor = () => (site.smtp.emails.length - before >= 2 ? 421 : undefined);
  await sendNow(id);
  expect(await follow(office, id)).toMatchObject({ status: 'sending', deliveries: { sent: 2, queued: 4 } });
  await recoverLater();
  expect(await follow(office, id)).toMatchObject({ status: 'sent', deliveries: { sent: 6 } });
  expect(arrivals(...people.map(({ email }) => email))).toEqual([1, 1, 1, 1, 1, 1]);
});

test('someone who dies or opts out while their copy waits gets nothing, but a spouse who shares it does', async () => {
  const { id, people, tags } = await audienceOf(3);
  await addPerson(site, { tags, email: people[2].email });
  site.smtp.refusalFor = () => 451;
  await sendNow(id);
  await setStatus(people[0], 'deceased');
  await optOut(people[1]);
  await setStatus(people[2], 'deceased');
  await recoverLater();
  expect(arrivals(...people.map(({ email }) => email))).toEqual([0, 0, 1]);
  expect((await follow(office, id)).deliveries).toEqual({ sent: 1, withheld: 2 });
});

test('cancelling in mid-send holds back the rest', async () => {
  const { id, people } = await audienceOf(5, { channel: 'text' });
  const before = site.twilio.texts.length;
  site.twilio.afterTaking = async () =>
    void (site.twilio.texts.length - before === 2 && (await office.mutate(CANCEL, { id })));
  await sendNow(id);
  expect(await follow(office, id)).toMatchObject({ status: 'cancelled', deliveries: { sent: 2, withheld: 3 } });
  expect(arrivals(...people.map(({ phone }) => phone)).sort()).toEqual([0, 0, 0, 1, 1]);
});

test('what failed is explained, and resent on request to the corrected address', async () => {
  const { id, people } = await audienceOf(2);
  site.smtp.refusalFor = (address) => (address === people[0].email ? 550 : undefined);
  await sendNow(id);
  expect((await follow(office.with({ language: 'es' }), id)).recipients[0].delivery).toMatchObject({
    status: 'failed',
    explanation: 'El servidor de correo rechazó esta dirección.',
  });
  const email = newEmail();
  await office.mutate(mutation('personUpdate', { id: 'ID!', input: 'PersonInput!' }), {
    id: people[0].id,
    input: { email },
  });
  const resend = () => office.query(RESEND, { id, input: { status: 'failed' } });
  const answers = await Promise.all([resend(), resend()]);
  expect(answers.flatMap(({ userErrors }) => userErrors)).toMatchObject([{ code: 'CAMPAIGN_NOTHING_TO_RESEND' }]);
  await site.runJobs();
  expect(arrivals(email, people[1].email)).toEqual([1, 1]);
  expect((await follow(office, id)).deliveries).toEqual({ sent: 2 });
});

test('an uncertain copy is repeated only for the person who is chosen', async () => {
  const { id, people } = await audienceOf(2, { channel: 'text' });
  site.twilio.afterTaking = () => 'drop';
  await sendNow(id);
  await recoverLater();
  const { recipients, deliveries } = await follow(office, id);
  expect(deliveries).toEqual({ uncertain: 2 });
  await office.mutate(RESEND, { id, input: { status: 'uncertain', recipientId: recipients[1].id } });
  await site.runJobs();
  expect(arrivals(...people.map(({ phone }) => phone))).toEqual([1, 2]);
  await site.twilio.reportStatus(await site.textTo(people[1].phone), 'delivered');
  expect((await follow(office, id)).deliveries).toEqual({ uncertain: 1, delivered: 1 });
});

test('a merge keeps what each was sent, and an erasure leaves only the totals', async () => {
  const { id, people } = await audienceOf(2);
  await sendNow(id);
  const kept = await addPerson(site);
  await office.mutate(mutation('personMerge', { fromId: 'ID!', intoId: 'ID!' }), {
    fromId: people[0].id,
    intoId: kept.id,
  });
  const { timeline } = await office.query(
    'query ($id: ID!) { person(id: $id) { timeline { title detail adminPath } } }',
    { id: kept.id },
  );
  expect(timeline).toContainEqual({ title: 'Email: This week', detail: 'Sent', adminPath: `/admin/email/${id}` });

  await office.mutate(mutation('personDelete', { id: 'ID!' }), { id: people[1].id });
  const { recipients, deliveries } = await follow(office, id);
  expect(deliveries).toEqual({ sent: 2 });
  expect(recipients[0]).toMatchObject({ name: null, address: null });
  expect(await site.sql('SELECT id FROM message WHERE recipient = $1', [people[1].email])).toEqual([]);
});
