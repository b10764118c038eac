import { afterEach, describe, expect, test } from 'vitest';
import { sendEmail, sendText } from '#modules/messaging';
import { inTransaction } from '#platform/context.ts';
import { freePort } from '#platform/http/free-port.ts';
import { sweepMessages } from '#server/modules/messaging/actions/deliver.ts';
import { addPerson, newEmail, newPhone, resetProviders } from '../../support/campaigns.ts';
import { travel } from '../../support/clock.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const bare = await startSite({
  settings: { SMTP_URL: '', TWILIO_ACCOUNT_SID: '', TWILIO_AUTH_TOKEN: '', TWILIO_FROM: '' },
});
const closedPort = await freePort();
const cutOff = await startSite({
  settings: { SMTP_URL: `smtp://127.0.0.1:${closedPort}`, TWILIO_API_URL: `http://127.0.0.1:${closedPort}` },
});
const misnamed = await startSite({
  settings: { SMTP_URL: `smtp://a%40b.org%40c.org:pw@127.0.0.1:${closedPort}`, SMTP_FROM: '' },
});

afterEach(() => resetProviders(site));

const content = { subject: 'Hello', paragraphs: ['Peace be with you.'] };
const email = (to, on = site, more = {}) => sendEmail(on.ctx(), { to, language: 'en', ...more }, content);
const text = (to, on = site, more = {}) => sendText(on.ctx(), { to, language: 'en', ...more }, 'Peace be with you.');
const arrivals = (to) => [...site.smtp.emails, ...site.twilio.texts].filter((each) => each.to === to).length;

async function outcome(id, on = site) {
  await on.runJobs();
  return (await on.sql('SELECT status, failure FROM message WHERE id = $1', [id]))[0];
}

async function outcomeHoursLater(id) {
  travel({ hours: 1 });
  return outcome(id);
}

test('a message commits and rolls back with the action that sends it', async () => {
  const [kept, lost] = [newEmail(), newEmail()];
  await inTransaction(site.ctx(), (tx) => sendEmail(tx, { to: kept, language: 'en' }, content));
  const failing = inTransaction(site.ctx(), async (tx) => {
    await sendEmail(tx, { to: lost, language: 'en' }, content);
    throw new Error('Changed our mind');
  });
  await expect(failing).rejects.toThrow('Changed our mind');
  await site.runJobs();
  expect([arrivals(kept), arrivals(lost)]).toEqual([1, 0]);
  expect(
    await site.sql('SELECT recipient, sealed_content FROM message WHERE recipient IN ($1, $2)', [kept, lost]),
  ).toEqual([{ recipient: kept, sealed_content: null }]);
});

test("an email carries its attachment, and replies go to the church's address", async () => {
  await site.sql("UPDATE church SET email = 'hello@example.org'");
  const to = newEmail();
  const attachments = [{ filename: 'visit.ics', contentType: 'text/calendar', content: 'SUMMARY:Peña' }];
  await sendEmail(site.ctx(), { to, language: 'es' }, { ...content, attachments });
  const received = await site.emailTo(to);
  expect(received.attachments.map(({ filename, content }) => [filename, String(content)])).toEqual([
    ['visit.ics', 'SUMMARY:Peña'],
  ]);
  expect(received.headerLines.map(({ line }) => line)).toContain('Reply-To: hello@example.org');
  expect(received.headerLines.map(({ key }) => key)).not.toContain('list-unsubscribe');
});

test('with no provider, messages are printed and marked so', async () => {
  expect(await outcome(await email('ana@example.org', bare), bare)).toEqual({ status: 'printed', failure: null });
  expect(await outcome(await text('+15595550142', bare), bare)).toEqual({ status: 'printed', failure: null });
  expect(bare.printed.join()).toMatch(/ana@example.org \(not sent[^]*Peace be with you[^]*\+15595550142 \(not sent/);
  expect((await fetch(`${bare.url}/webhooks/twilio/inbound`, { method: 'POST' })).status).toBe(404);
});

describe('a message that was surely not taken is tried again', () => {
  test.each([
    ['SMTP 451', newEmail, email, () => (site.smtp.refusalFor = () => 451)],
    ['SMTP hangs up before the email', newEmail, email, () => (site.smtp.dropFor = () => 'before')],
    ['Twilio 503', newPhone, text, () => (site.twilio.refusalFor = () => ({ status: 503, code: 20503 }))],
    ['Twilio 429', newPhone, text, () => (site.twilio.refusalFor = () => ({ status: 429, code: 20429 }))],
  ])('%s', async (_name, newAddress, send, breakProvider) => {
    const to = newAddress();
    breakProvider();
    const id = await send(to);
    expect((await outcome(id)).status).toBe('queued');
    resetProviders(site);
    expect(await outcomeHoursLater(id)).toEqual({ status: 'sent', failure: null });
    expect(arrivals(to)).toBe(1);
  });

  test('nothing is listening', async () => {
    expect((await outcome(await email(newEmail(), cutOff), cutOff)).status).toBe('queued');
    expect(await outcome(await text(newPhone(), cutOff), cutOff)).toEqual({
      status: 'queued',
      failure: 'ECONNREFUSED',
    });
  });

  test('the sending address is malformed', async () => {
    expect(await outcome(await email(newEmail(), misnamed), misnamed)).toEqual({
      status: 'queued',
      failure: 'ESENDER',
    });
  });

  test('until its attempts run out', async () => {
    let attempts = 0;
    site.smtp.refusalFor = () => ((attempts += 1), 451);
    const id = await email(newEmail(), site, { urgency: 'code' });
    for (let hour = 0; hour < 10; hour += 1) await outcomeHoursLater(id);
    expect(await outcome(id)).toEqual({ status: 'failed', failure: 'EENVELOPE 451' });
    expect(attempts).toBe(7);
  });
});

describe('a final refusal is not tried again', () => {
  test('SMTP 550', async () => {
    const to = newEmail();
    site.smtp.refusalFor = () => 550;
    const id = await email(to);
    await site.runJobs();
    resetProviders(site);
    expect(await outcomeHoursLater(id)).toEqual({ status: 'failed', failure: 'EENVELOPE 550' });
    expect(arrivals(to)).toBe(0);
  });

  test('an address that cannot be written in an envelope', async () => {
    const id = await email('ana@example.org@example.com');
    expect(await outcome(id)).toEqual({ status: 'failed', failure: 'EENVELOPE' });
  });

  test.each([21610, 21211, 21614, 21408])('Twilio %i', async (code) => {
    const to = newPhone();
    site.twilio.refusalFor = () => ({ status: 400, code });
    const id = await text(to);
    await site.runJobs();
    resetProviders(site);
    expect(await outcomeHoursLater(id)).toEqual({ status: 'failed', failure: String(code) });
    expect((await outcome(await text(to))).status).toBe(code === 21610 ? 'withheld' : 'sent');
  });
});

describe('a message that may have been taken is uncertain, and not repeated', () => {
  test.each([
    ['SMTP hangs up after the email', newEmail, email, () => (site.smtp.dropFor = () => 'after'), 1],
    ['Twilio hangs up after the text', newPhone, text, () => (site.twilio.afterTaking = () => 'drop'), 1],
    ['Twilio 504', newPhone, text, () => (site.twilio.refusalFor = () => ({ status: 504, code: 20500 })), 0],
  ])('%s', async (_name, newAddress, send, breakProvider, arrived) => {
    const to = newAddress();
    breakProvider();
    const id = await send(to);
    await site.runJobs();
    resetProviders(site);
    expect((await outcomeHoursLater(id)).status).toBe('uncertain');
    expect(arrivals(to)).toBe(arrived);
  });

  test("Twilio's report settles it", async () => {
    const to = newPhone();
    site.twilio.afterTaking = () => 'drop';
    const id = await text(to);
    await site.twilio.reportStatus(await site.textTo(to), 'delivered');
    expect(await outcome(id)).toEqual({ status: 'delivered', failure: null });
  });

  test('one that no job will return to is swept up', async () => {
    const [{ id }] = await site.sql(
      "INSERT INTO message (channel, recipient, status) VALUES ('text', $1, 'sending') RETURNING id",
      [newPhone()],
    );
    travel({ days: 4 });
    await sweepMessages.run(site.ctx());
    expect((await outcome(id)).status).toBe('uncertain');
  });
});

describe('delivery reports', () => {
  test.each([
    [['sent', 'delivered'], 'delivered', null],
    [['delivered', 'sent', 'queued', 'delivered'], 'delivered', null],
    [['undelivered', 'sent', 'undelivered'], 'failed', '30006'],
    [['something-new'], 'sent', null],
  ])('%j ends as %s', async (reports, status, failure) => {
    const to = newPhone();
    const id = await text(to);
    const sent = await site.textTo(to);
    for (const report of reports) {
      expect((await site.twilio.reportStatus(sent, report, report === 'undelivered' ? 30006 : undefined)).status).toBe(
        200,
      );
    }
    expect(await outcome(id)).toEqual({ status, failure });
  });

  test("one that overtakes Twilio's answer to the send is kept", async () => {
    site.twilio.afterTaking = async (sent) => void (await site.twilio.reportStatus(sent, 'delivered'));
    expect((await outcome(await text(newPhone()))).status).toBe('delivered');
  });

  test("one without our id is matched by Twilio's, and 21610 records a STOP", async () => {
    const to = newPhone();
    const id = await text(to);
    await site.twilio.reportStatus({ ...(await site.textTo(to)), statusCallback: undefined }, 'failed', 21610);
    expect(await outcome(id)).toEqual({ status: 'failed', failure: '21610' });
    expect(await outcome(await text(to))).toEqual({ status: 'withheld', failure: 'stopped' });
  });
});

describe('after a death', () => {
  test('messages stop, even those already queued and those that name only the address', async () => {
    const person = await addPerson(site);
    const ids = [
      await email(person.email, site, { personId: person.id }),
      await email(person.email),
      await text(person.phone),
    ];
    await site.sql("UPDATE person SET status = 'deceased' WHERE id = $1", [person.id]);
    for (const id of ids) expect(await outcome(id)).toEqual({ status: 'withheld', failure: 'deceased' });
    expect(arrivals(person.email) + arrivals(person.phone)).toBe(0);
  });

  test('a widow at the same address still gets her own', async () => {
    const husband = await addPerson(site, { status: 'deceased' });
    const widow = await addPerson(site, { email: husband.email });
    expect((await outcome(await email(widow.email, site, { personId: husband.id }))).status).toBe('withheld');
    expect((await outcome(await email(widow.email, site, { personId: widow.id }))).status).toBe('sent');
    expect((await outcome(await email(widow.email))).status).toBe('sent');
  });
});
