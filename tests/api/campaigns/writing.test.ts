import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import {
  addPerson,
  CREATE,
  draftFor,
  follow,
  newEmail,
  newPhone,
  NEWS,
  newTag,
  SEND,
  UPDATE,
} from '../../support/campaigns.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const office = await site.as('office');

const TEST = mutation('campaignTest', { id: 'ID!', to: 'String' }, 'to');
const DELETE = mutation('campaignDelete', { id: 'ID!' });

const estimate = (input) =>
  office.query(
    `query ($input: CampaignInput!) { campaignEstimate(input: $input) {
      reach { copies } previews { language html text segments { count encoding costlyCharacters } }
    } }`,
    { input },
  );

const emailsTo = (address) => site.smtp.emails.filter(({ to }) => to === address);

async function send(tag, more?) {
  const id = await draftFor(office, tag, more);
  await office.mutate(SEND, { id });
  await site.runJobs();
  return follow(office, id);
}

test('only the messages scope may read or write campaigns', async () => {
  const id = await draftFor(office, newTag());
  for (const caller of [await site.as('editor'), await site.as('member')]) {
    expect(await caller.refusal('{ campaigns { totalCount } }')).toBe('FORBIDDEN');
    expect(await caller.refusal('{ campaignEstimate(input: {}) { reach { copies } } }')).toBe('FORBIDDEN');
    expect(await caller.refusal(SEND, { id })).toBe('FORBIDDEN');
  }
  expect(await site.guest().refusal(CREATE, { input: NEWS })).toBe('UNAUTHENTICATED');
});

test.each([
  ['one copy when they read the same language', ['es', 'es'], NEWS, ['Esta semana']],
  ['one copy in each of their languages', ['es', 'en'], NEWS, ['Esta semana', 'This week']],
  [
    'one copy when it is written in one language',
    ['es', 'en'],
    { subject: { en: 'Hi' }, body: { en: 'Hello' } },
    ['Hi'],
  ],
])('Rosa and Luis share an address and get %s', async (_name, languages, wording, subjects) => {
  const [email, tag] = [`casa+${newTag()}@example.org`, newTag()];
  await addPerson(site, { firstName: 'Rosa', email, tags: [tag], language: languages[0] });
  await addPerson(site, { firstName: 'Luis', email, tags: [tag], language: languages[1] });
  const { recipients, skipped } = await send(tag, wording);
  expect(recipients.map(({ name }) => name)).toEqual(['Luis Reader', 'Rosa Reader']);
  expect(
    emailsTo(email)
      .map(({ subject }) => subject)
      .sort(),
  ).toEqual(subjects);
  expect(skipped).toEqual(subjects.length === 1 ? { sharesAddress: 1 } : {});
});

test('each skipped person has a reason, the same before and after sending', async () => {
  const tags = [newTag()];
  const reached = await addPerson(site, { tags });
  const skipped = {
    deceased: { status: 'deceased' },
    inactive: { status: 'inactive' },
    child: { isChild: true },
    noAddress: { phone: null },
    noConsent: { wantsTexts: false },
    sharesAddress: { phone: reached.phone },
    optedOut: {},
  };
  for (const [firstName, details] of Object.entries(skipped)) {
    const { id } = await addPerson(site, { firstName, tags, ...details });
    if (firstName !== 'optedOut') continue;
    const sayNo =
      'mutation ($id: ID!) { personConsentSet(id: $id, channel: text, isGranted: false) { userErrors { code } } }';
    await office.mutate(sayNo, { id });
  }
  const id = await draftFor(office, tags[0], { channel: 'text' });
  const before = await follow(office, id);
  await office.mutate(SEND, { id });
  await site.runJobs();
  const textsBefore = site.twilio.texts.length;
  for (const { copies, recipients } of [before, await follow(office, id)]) {
    expect(copies).toBe(1);
    expect(Object.fromEntries(recipients.map(({ name, skipReason }) => [name.split(' ')[0], skipReason]))).toEqual({
      Ana: null,
      ...Object.fromEntries(Object.keys(skipped).map((reason) => [reason, reason])),
    });
  }
  expect(site.twilio.texts.slice(textsBefore - 1)).toMatchObject([
    { to: reached.phone, body: 'First Faith: Potluck on Sunday.\nReply STOP to end.' },
  ]);
});

test('the list of recipients filters and pages, before and after sending', async () => {
  const tags = [newTag()];
  for (const lastName of ['Ávila', 'Zamora', 'Muñoz']) await addPerson(site, { lastName, tags });
  await addPerson(site, { lastName: 'Blanco', tags, email: null });
  const id = await draftFor(office, tags[0]);
  const list = async (args) =>
    (
      await office.query(
        `query ($id: ID!) { campaign(id: $id) { recipients(${args}) { nodes { name } pageInfo { endCursor } } } }`,
        { id },
      )
    ).recipients;
  const names = async (args) => (await list(args)).nodes.map(({ name }) => name.slice(4));
  for (const isSent of [false, true]) {
    expect(await names('isSkipped: true')).toEqual(['Blanco']);
    expect(await names('search: "munoz"')).toEqual(['Muñoz']);
    const { endCursor } = (await list('isSkipped: false, first: 1')).pageInfo;
    expect(await names(`isSkipped: false, after: "${endCursor}"`)).toEqual(['Muñoz', 'Zamora']);
    expect(await names('status: sent')).toHaveLength(isSent ? 3 : 0);
    if (!isSent) await office.mutate(SEND, { id });
    await site.runJobs();
  }
});

test('statuses and tags narrow the audience, and the inactive are reached only by name', async () => {
  await addPerson(site, { tags: ['Oración'] });
  await addPerson(site, { tags: ['Oración', 'Cocina'], status: 'visitor' });
  await addPerson(site, { tags: ['Cocina'] });
  await addPerson(site, { tags: ['Cocina'], status: 'inactive' });
  const copies = async (audience) => (await estimate({ audience })).reach.copies;
  expect(await copies({ tags: ['ORACION'] })).toBe(2);
  expect(await copies({ tags: ['Oración', 'Cocina'] })).toBe(3);
  expect(await copies({ tags: ['Oración', 'Cocina'], statuses: ['member'] })).toBe(2);
  expect(await copies({ tags: ['Cocina'], statuses: ['inactive'] })).toBe(1);
  expect(await office.query('{ audienceTags }')).toEqual(expect.arrayContaining(['Cocina', 'Oración']));
});

// "First Faith: " and the STOP line take 32 characters in English.
test.each([
  ['a'.repeat(128), 1, 'GSM-7', []],
  ['a'.repeat(129), 2, 'GSM-7', []],
  ['¿Qué? ¡Año ü!'.padEnd(128, 'a'), 1, 'GSM-7', []],
  ['á'.padEnd(38, 'a'), 1, 'UCS-2', ['á']],
  ['á—á'.padEnd(39, 'a'), 2, 'UCS-2', ['á', '—']],
])('segments of text %#', async (en, count, encoding, costlyCharacters) => {
  const { previews } = await estimate({ channel: 'text', body: { en } });
  expect(previews).toMatchObject([{ language: 'en', segments: { count, encoding, costlyCharacters } }]);
});

test("an email is branded HTML with a plain part, and the writer's text stays text", async () => {
  const tag = newTag();
  const { email } = await addPerson(site, { tags: [tag], language: 'es' });
  const subject = { es: 'Año <nuevo>\r\nBcc: other@example.org' };
  const body = { es: '# Hola\n**Venga** <script>alert(1)</script> [visita](/plan-visit) [x](javascript:alert(1))' };
  await send(tag, { subject, body });
  const { html, text, ...received } = await site.emailTo(email);
  expect(received.subject).toBe('Año <nuevo> Bcc: other@example.org');
  expect(emailsTo('other@example.org')).toEqual([]);
  expect(html).toMatch(
    /<html lang="es">[^]*First Faith[^]*Año &lt;nuevo&gt;[^]*<h2 [^>]+>Hola<\/h2>[^]*<strong>Venga<\/strong> &lt;script&gt;/,
  );
  expect(html).toContain(`href="${site.url}/plan-visit"`);
  expect(html).not.toContain('href="javascript');
  expect(text).toContain(`Hola\nVenga <script>alert(1)</script> visita <${site.url}/plan-visit>`);
  expect(text).toMatch(/Dejar de recibir noticias de la iglesia:\nhttp\S+\/unsubscribe\//);
});

test.each([
  [{}, 'REQUIRED', 'body.en'],
  [{ body: { es: 'Hola' } }, 'REQUIRED', 'subject.es'],
  [{ subject: NEWS.subject, body: { en: 'Hello' } }, 'REQUIRED', 'body.es'],
  [{ channel: 'text', body: { es: 'a'.repeat(1201) } }, 'TOO_LONG', 'body.es'],
])('unfinished draft %# is refused', async (input, code, field) => {
  expect(await office.problem(CREATE, { input })).toMatchObject({ code, field });
});

test('a test goes to oneself in both languages, and to nobody in the audience', async () => {
  const tag = newTag();
  const { email } = await addPerson(site, { tags: [tag] });
  const id = await draftFor(office, tag);
  expect((await office.mutate(TEST, { id })).to).toBe(office.account.email);
  const colleague = newEmail();
  await office.mutate(TEST, { id, to: ` ${colleague.toUpperCase()}` });
  await site.runJobs();
  expect(
    emailsTo(office.account.email)
      .map(({ subject }) => subject)
      .sort(),
  ).toEqual(['[Prueba] Esta semana', '[Test] This week']);
  expect([emailsTo(colleague).length, emailsTo(email).length]).toEqual([2, 0]);
  expect((await follow(office, id)).status).toBe('draft');
});

test('a test of a text needs a phone that has not texted STOP', async () => {
  const id = await draftFor(office, newTag(), { channel: 'text' });
  expect(await office.problem(TEST, { id })).toMatchObject({ code: 'REQUIRED', field: 'to' });
  const to = newPhone();
  await office.mutate(TEST, { id, to });
  expect((await site.textTo(to)).body).toMatch(/^First Faith: /);
  await site.twilio.textChurch(to, 'STOP');
  expect((await office.problem(TEST, { id, to })).code).toBe('NUMBER_STOPPED');
});

test('edits keep what was omitted, conflict by version, and end once it has gone', async () => {
  const tag = newTag();
  const { email } = await addPerson(site, { tags: [tag] });
  const [id, spare] = [await draftFor(office, tag), await draftFor(office, tag)];
  const input = { subject: { en: 'Corrected', es: 'Corregido' } };
  await office.mutate(UPDATE, { id, input, version: 1 });
  expect((await office.problem(UPDATE, { id, input, version: 1 })).code).toBe('EDIT_CONFLICT');
  expect((await office.problem(SEND, { id, version: 1 })).code).toBe('EDIT_CONFLICT');
  await office.mutate(SEND, { id, version: 2 });
  expect(await site.emailTo(email)).toMatchObject({ subject: 'Corrected', text: expect.stringContaining('Potluck') });
  expect((await office.problem(UPDATE, { id, input })).code).toBe('CAMPAIGN_STARTED');
  expect((await office.problem(DELETE, { id })).code).toBe('CAMPAIGN_STARTED');
  await office.mutate(DELETE, { id: spare });
  expect(await office.query('query ($id: ID!) { campaign(id: $id) { id } }', { id: spare })).toBeNull();
});
