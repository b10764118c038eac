import { describe, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { addPerson, draftFor, follow, newPhone, newTag, SEND } from '../../support/campaigns.ts';
import { startSite } from '../../support/site.ts';

// The stand-in signs for this address and posts to loopback, as Twilio would through a proxy.
const site = await startSite({ settings: { PUBLIC_URL: 'https://church.example.org' } });
const office = await site.as('office');
const { textChurch } = site.twilio;

const EMPTY = /<Response\/>$/;

const peopleAt = (phone) =>
  site.sql('SELECT language, status, wants_texts FROM person WHERE phone = $1 ORDER BY created_at', [phone]);
const consentsAt = (phone) =>
  site.sql('SELECT is_granted, source FROM consent WHERE address = $1 ORDER BY created_at', [phone]);
const wantsTexts = async (phone) => (await peopleAt(phone)).map((person) => person.wants_texts);

async function inboxFor(phone) {
  await site.runJobs();
  const { nodes } = await office.query('{ signUps(first: 100) { nodes { kind phone thread { kind body } } } }');
  return nodes.filter((item) => item.phone === phone);
}

async function received(phone) {
  return (await inboxFor(phone)).flatMap(({ thread }) =>
    thread.filter(({ kind }) => kind === 'received').map(({ body }) => body),
  );
}

describe('HOME', () => {
  test.each([
    [' home! ', 'en', /^First Faith: Welcome home!.*\n.*HELP.*STOP/],
    ['¡Hogar!', 'es', /^First Faith: ¡Le damos la bienvenida.*\n.*AYUDA.*ALTO/],
    ['“casa”.', 'es', /bienvenida/],
  ])('%j records a visitor and their consent, and answers in %s', async (body, language, welcome) => {
    const phone = newPhone();
    const { reply } = await textChurch(phone, body);
    expect(reply.body).toMatch(welcome);
    expect(reply.body).toContain(`https://church.example.org/plan-visit?lng=${language}`);
    expect(await peopleAt(phone)).toEqual([{ language, status: 'visitor', wants_texts: true }]);
    expect(await consentsAt(phone)).toEqual([{ is_granted: true, source: 'keyword' }]);
    expect(await inboxFor(phone)).toMatchObject([{ kind: 'textHome' }]);
  });

  test("the welcome's delivery is recorded", async () => {
    const phone = newPhone();
    await site.twilio.reportStatus((await textChurch(phone, 'HOME')).reply, 'undelivered', 30007);
    expect(await site.sql('SELECT status, failure FROM message WHERE recipient = $1', [phone])).toEqual([
      { status: 'failed', failure: '30007' },
    ]);
  });

  test('one webhook three times, two at once, makes one person and one welcome', async () => {
    const phone = newPhone();
    const deliver = () => textChurch(phone, 'HOME', { MessageSid: `SM${phone}` });
    const answers = [...(await Promise.all([deliver(), deliver()])), await deliver()];
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(answers.filter(({ reply }) => reply)).toHaveLength(1);
    expect(await consentsAt(phone)).toHaveLength(1);
    await textChurch(phone, 'HOME');
    expect(await peopleAt(phone)).toHaveLength(1);
    expect(await inboxFor(phone)).toHaveLength(1);
  });

  test('a known member stays one, and neither a child nor the dead are signed up', async () => {
    const { phone } = await addPerson(site, { status: 'deceased', wantsTexts: false });
    await addPerson(site, { phone, isChild: true, wantsTexts: false });
    await addPerson(site, { phone, wantsTexts: false });
    await textChurch(phone, 'HOGAR');
    expect(await wantsTexts(phone)).toEqual([false, false, true]);
    expect((await peopleAt(phone))[2]).toMatchObject({ status: 'member', language: 'es' });
  });
});

describe('STOP and START', () => {
  test('Twilio answers the English words itself; we record them for everyone at the number', async () => {
    const { phone } = await addPerson(site);
    await addPerson(site, { phone });
    await addPerson(site, { phone, wantsTexts: false });
    expect((await textChurch(phone, 'Stop')).xml).toMatch(EMPTY);
    expect(await wantsTexts(phone)).toEqual([false, false, false]);
    expect((await textChurch(phone, 'START')).xml).toMatch(EMPTY);
    expect(await wantsTexts(phone)).toEqual([true, true, false]);
    expect(await inboxFor(phone)).toEqual([]);
  });

  test.each(['ALTO', 'parar', 'Baja.', 'CANCELAR'])('we answer %s ourselves', async (word) => {
    const { phone } = await addPerson(site);
    expect((await textChurch(phone, word)).reply.body).toContain('Ya no le enviaremos mensajes');
    expect(await wantsTexts(phone)).toEqual([false]);
  });

  test('under Advanced Opt-Out, Twilio has already answered', async () => {
    const { phone } = await addPerson(site);
    expect((await textChurch(phone, 'ALTO', { OptOutType: 'STOP' })).xml).toMatch(EMPTY);
    expect(await wantsTexts(phone)).toEqual([false]);
  });

  test('HOME does not lift a STOP, but reaches the inbox', async () => {
    const phone = newPhone();
    await textChurch(phone, 'ALTO');
    expect((await textChurch(phone, 'HOME')).xml).toMatch(EMPTY);
    expect(await wantsTexts(phone)).toEqual([false]);
    expect(await received(phone)).toEqual(['HOME']);
    await textChurch(phone, 'START');
    expect((await textChurch(phone, 'HOME')).reply.body).toContain('Welcome');
  });

  test('a STOP delivered again after START changes nothing', async () => {
    const { phone } = await addPerson(site);
    const stop = () => textChurch(phone, 'ALTO', { MessageSid: `SM${phone}` });
    await stop();
    await textChurch(phone, 'START');
    await stop();
    expect(await wantsTexts(phone)).toEqual([true]);
  });

  test('a STOP holds for the number: for a person added later, and for sign-in codes', async () => {
    const [phone, tag] = [newPhone(), newTag()];
    await textChurch(phone, 'ALTO');
    await addPerson(site, { phone, tags: [tag] });
    await addPerson(site, { tags: [tag] });
    await site.addAccount('member', { phone });
    const id = await draftFor(office, tag, { channel: 'text' });
    await office.mutate(SEND, { id });
    await site.guest().mutate(mutation('codeSend', { input: 'AddressInput!' }), { input: { phone } });
    await site.runJobs();
    expect(await follow(office, id)).toMatchObject({ deliveries: { sent: 1 }, skipped: { optedOut: 1 } });
    expect(site.twilio.texts.filter(({ to }) => to === phone).map(({ body }) => body)).toEqual([
      expect.stringContaining('Ya no le enviaremos'),
    ]);
  });
});

test('HELP is left to Twilio, and AYUDA is answered even after a STOP', async () => {
  const phone = newPhone();
  expect((await textChurch(phone, 'HELP')).xml).toMatch(EMPTY);
  await textChurch(phone, 'ALTO');
  expect((await textChurch(phone, 'ayuda')).reply.body).toMatch(/^First Faith: Si necesita ayuda, llame al \(\d{3}\)/);
  expect(await peopleAt(phone)).toEqual([]);
});

test('any other text reaches the inbox once, as it was typed, and gives no consent', async () => {
  const phone = newPhone();
  const body = 'Can I stop by at 5? <b>&amp;</b> ¿Está el pastor?';
  await textChurch(phone, `${body} `, { MessageSid: `SM${phone}`, AFieldAddedLater: ' x ' });
  await textChurch(phone, `${body} `, { MessageSid: `SM${phone}` });
  await textChurch(phone, '', { NumMedia: '1' });
  expect(await received(phone)).toEqual([body, expect.stringContaining('A picture')]);
  expect(await wantsTexts(phone)).toEqual([false]);
});

test("the church's name stays text in the answer", async () => {
  await site.sql("UPDATE church SET name = 'Peña & <Sión>'");
  const { xml } = await textChurch(newPhone(), 'HOME');
  await site.sql("UPDATE church SET name = 'First Faith'");
  expect(xml).toContain('Peña &amp; &lt;Sión&gt;: Welcome');
});

test('a webhook that is unsigned, or signed for another address, is refused', async () => {
  const phone = newPhone();
  const body = new URLSearchParams({ MessageSid: 'SM1', From: phone, Body: 'HOME', MessageStatus: 'delivered' });
  for (const name of ['inbound', 'status']) {
    expect((await fetch(`${site.url}/webhooks/twilio/${name}`, { method: 'POST', body })).status).toBe(403);
    expect((await fetch(`${site.url}/webhooks/twilio/${name}`, { method: 'POST' })).status).toBe(403);
  }
  for (const signedFor of [site.url, 'http://church.example.org']) {
    site.twilio.connect(site.url, signedFor);
    expect((await textChurch(phone, 'HOME')).status).toBe(403);
  }
  site.twilio.connect(site.url, 'https://church.example.org');
  expect(await peopleAt(phone)).toEqual([]);
});
