import { describe, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { setClock, travel } from '../../support/clock.ts';
import {
  ASK_TO_JOIN,
  ASK_TO_MEET,
  fetchCalendar,
  listed,
  newcomer,
  newPhone,
  PLAN_VISIT,
  readCalendar,
  SERVICES,
} from '../../support/inbox.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const bare = await startSite({
  settings: {
    SMTP_URL: '',
    SMTP_FROM: '',
    TWILIO_ACCOUNT_SID: '',
    TWILIO_AUTH_TOKEN: '',
    TWILIO_FROM: '',
    TWILIO_API_URL: '',
  },
});
const office = await site.as('office');

async function worship() {
  site.services.publicCache.clear();
  return (await site.guest().query(SERVICES)).find(({ isMain }) => isMain);
}

async function visitOf(details) {
  const { id, dates } = await worship();
  return newcomer({ serviceId: id, day: dates[0].day, ...details });
}

const join = async (input, caller = site.guest()) => (await caller.mutate(ASK_TO_JOIN, { input })).receipt;
const sentTo = (address) => [...site.smtp.emails, ...site.twilio.texts].filter(({ to }) => to === address);
const peopleNamed = ({ lastName }) => site.sql('SELECT * FROM person WHERE last_name = $1', [lastName]);

describe('planning a visit', () => {
  test('files the party, adds a visitor, and emails the calendar file that the page offers', async () => {
    const input = await visitOf({ adults: 2, children: 2, childrenAges: '4 y 9', message: 'Una silla de ruedas' });
    const { receipt } = await site.guest().with({ language: 'es' }).mutate(PLAN_VISIT, { input });
    expect(receipt.confirmedBy).toEqual(['email']);
    const email = await site.emailTo(input.email);
    expect(email.subject).toBe('Su visita a First Faith');
    expect(email.text).toMatch(/Le esperamos el domingo .* a las 11:00 a\. ?m\./);
    const attached = readCalendar(email.attachments[0].content);
    expect(attached).toMatchObject({
      start: receipt.startsAt,
      summary: 'Servicio dominical · First Faith',
      location: '123 Church Street, Your City, CA 90000',
    });
    expect(await fetchCalendar(receipt.calendarUrl)).toEqual(attached);
    expect(await listed(office, 'signUps', input.lastName)).toMatchObject([
      {
        kind: 'visit',
        adults: 2,
        children: 2,
        childrenAges: '4 y 9',
        subject: 'Sunday Worship',
        language: 'es',
        isUnread: true,
        thread: [{ kind: 'automatic', delivery: { status: 'sent' } }],
      },
    ]);
    expect(await peopleNamed(input)).toMatchObject([{ status: 'visitor', language: 'es', wants_texts: false }]);
  });

  test('with only a phone, the text links to the calendar file, and an altered link opens nothing', async () => {
    const phone = newPhone();
    const { receipt } = await site.guest().mutate(PLAN_VISIT, { input: await visitOf({ email: ' ', phone }) });
    const text = await site.textTo(phone);
    expect(text.body).toMatch(
      /^First Faith: We look forward to seeing you on Sunday, .* at 11:00 AM .* Reply STOP to end\.$/,
    );
    expect((await fetchCalendar(text.link)).start).toBe(receipt.startsAt);
    expect((await fetch(text.link.replace(/\w+\.ics/, 'abc.ics'))).status).toBe(404);
  });

  test.each([
    ['2027-03-07', '2027-03-07T19:00:00.000Z'],
    ['2027-03-14', '2027-03-14T18:00:00.000Z'],
    ['2027-10-31', '2027-10-31T18:00:00.000Z'],
    ['2027-11-07', '2027-11-07T19:00:00.000Z'],
  ])('11:00 on %s is %s in the calendar file', async (day, start) => {
    setClock(Date.parse(day) - 20 * 86_400_000);
    const { receipt } = await site.guest().mutate(PLAN_VISIT, { input: await visitOf({ day }) });
    expect((await fetchCalendar(receipt.calendarUrl)).start).toBe(start);
  });

  test("today's service is offered until it begins, and no day without a service is taken", async () => {
    setClock('2027-03-14T17:50:00Z');
    const input = await visitOf({});
    expect(input.day).toBe('2027-03-14');
    travel({ minutes: 11 });
    for (const wrong of [{}, { day: '2027-03-22' }, { day: '2028-03-19' }, { day: '2027-03-21', serviceId: 'gone' }]) {
      expect(await site.guest().problem(PLAN_VISIT, { input: { ...input, ...wrong } })).toMatchObject({
        code: 'SERVICE_NOT_OFFERED',
        field: 'day',
      });
    }
  });

  test('every problem is named at once, in the language of the page', async () => {
    const input = await visitOf({
      firstName: ' ',
      lastName: 'www.pills.example',
      email: '',
      adults: 0,
      wantsTexts: true,
    });
    const { userErrors } = await site.guest().with({ language: 'es' }).query(PLAN_VISIT, { input });
    expect(Object.fromEntries(userErrors.map(({ field, code }) => [field, code]))).toEqual({
      adults: 'OUT_OF_RANGE',
      firstName: 'REQUIRED',
      lastName: 'NAME_HAS_ADDRESS',
      email: 'CONTACT_REQUIRED',
      phone: 'PHONE_NEEDED_FOR_TEXTS',
    });
    expect(userErrors[0].message).toBe('Use un número del 1 al 20.');
    expect(await site.guest().problem(ASK_TO_MEET, { input: newcomer({ way: 'byPhone' }) })).toMatchObject({
      code: 'PHONE_NEEDED_FOR_CALL',
    });
  });
});

describe('a repeat', () => {
  test('makes one entry and one email, also when five arrive at once', async () => {
    const input = await visitOf({});
    const send = (given) => site.guest().mutate(PLAN_VISIT, { input: given });
    const answers = await Promise.all(Array.from({ length: 5 }, () => send(input)));
    answers.push(await send({ ...input, email: ` ${input.email.toUpperCase()}` }));
    for (const answer of answers) expect(answer).toEqual(answers[0]);
    await site.runJobs();
    expect(await listed(office, 'signUps', input.lastName)).toHaveLength(1);
    expect(sentTo(input.email)).toHaveLength(1);
  });

  test('with other words, or on another day, is a new entry for the same person', async () => {
    const input = newcomer();
    await join(input);
    await join({ ...input, message: 'My husband too' });
    travel({ hours: 25 });
    await join(input);
    const rows = await site.sql('SELECT person_id FROM inbox_item WHERE email = $1', [input.email]);
    expect(rows).toEqual(Array(3).fill({ person_id: (await peopleNamed(input))[0].id }));
  });
});

describe('consent to texts', () => {
  test('is recorded and confirmed only when the box is ticked', async () => {
    const [ticked, unticked] = [newcomer({ phone: newPhone(), wantsTexts: true }), newcomer({ phone: newPhone() })];
    expect((await join(unticked)).confirmedBy).toEqual(['email']);
    expect((await join(ticked)).confirmedBy).toEqual(['email', 'text']);
    expect((await site.textTo(ticked.phone)).body).toMatch(/rates may apply. Reply STOP to end, HELP for help/);
    const consents = (phone) => site.sql('SELECT is_granted, source FROM consent WHERE address = $1', [phone]);
    expect(await consents(ticked.phone)).toEqual([{ is_granted: true, source: 'form' }]);
    expect(await consents(unticked.phone)).toEqual([]);
  });

  test("given for one phone does not sign up the other phone on a person's record", async () => {
    const input = newcomer({ phone: newPhone() });
    await join(input);
    await join({ ...input, phone: newPhone(), wantsTexts: true });
    expect(await peopleNamed(input)).toMatchObject([{ phone: input.phone, wants_texts: false }]);
  });
});

describe('spam', () => {
  test.each([{ website: 'https://example.org' }, { message: 'http://a.example https://b.example www.c.example' }])(
    '%o is held aside, tells nobody, and can be rescued',
    async (sign) => {
      const input = newcomer(sign);
      await site.runJobs();
      const emailsBefore = site.smtp.emails.length;
      expect((await join(input)).confirmedBy).toEqual([]);
      await site.runJobs();
      expect(site.smtp.emails).toHaveLength(emailsBefore);
      expect(await peopleNamed(input)).toEqual([]);
      expect(await listed(office, 'signUps', input.lastName)).toEqual([]);
      const [{ id }] = await listed(office, 'signUps', input.lastName, 'spam');
      await office.mutate(mutation('signUpUpdate', { id: 'ID!', input: 'FollowUpInput!' }), {
        id,
        input: { status: 'new' },
      });
      expect(await peopleNamed(input)).toHaveLength(1);
    },
  );

  test('that was held is deleted after 30 days, and nothing else is', async () => {
    const [held, real] = [newcomer({ website: 'x' }), newcomer()];
    await Promise.all([join(held), join(real)]);
    const sweep = site.services.modules
      .flatMap(({ jobs = [] }) => jobs)
      .find(({ name }) => name === 'inbox-spam-sweep');
    const left = async (days) => {
      travel({ days });
      await sweep.run(site.ctx());
      return (await site.sql('SELECT email FROM inbox_item WHERE email IN ($1, $2)', [held.email, real.email])).length;
    };
    expect([await left(29), await left(2)]).toEqual([2, 1]);
  });

  test('nothing that a stranger types is sent on', async () => {
    const words = { firstName: 'Zebra', message: 'zebra', phone: newPhone(), wantsTexts: true };
    await site.guest().mutate(PLAN_VISIT, { input: await visitOf({ ...words, children: 1, childrenAges: 'zebra' }) });
    await site.guest().mutate(ASK_TO_MEET, { input: newcomer({ ...words, availability: 'zebra' }) });
    await join(newcomer(words));
    await site.runJobs();
    expect(sentTo(words.phone)).toHaveLength(3);
    const files = site.smtp.emails.flatMap(({ attachments }) => attachments.map(({ content }) => String(content)));
    expect(JSON.stringify([site.smtp.emails, site.twilio.texts, files])).not.toMatch(/zebra/i);
  });

  test('one phone gets four confirmations a day, and a foreign one none, though every form is kept', async () => {
    const phone = newPhone();
    for (let sent = 0; sent < 6; sent += 1) await join(newcomer({ email: null, phone }));
    await site.runJobs();
    expect(sentTo(phone)).toHaveLength(4);
    expect(await listed(office, 'signUps', phone)).toHaveLength(6);
    for (const abroad of ['+52 55 1234 5678', '+1 876 210 1234']) {
      expect((await join(newcomer({ email: null, phone: abroad }))).confirmedBy).toEqual([]);
    }
  });

  test('one sender is stopped after ten forms, and their neighbours on the same Wi-Fi are not', async () => {
    const [wifi, input] = [site.guest(), newcomer()];
    for (let sent = 0; sent < 10; sent += 1) await join({ ...input, message: String(sent) }, wifi);
    expect((await wifi.problem(ASK_TO_JOIN, { input })).code).toBe('RATE_LIMITED');
    expect((await join(newcomer(), wifi)).confirmedBy).toEqual(['email']);
  });

  test('320 people on one address all get in, and no more than 300 texts a day go out', async () => {
    const wifi = bare.guest();
    const receipts = await Promise.all(
      Array.from({ length: 320 }, () => join(newcomer({ email: null, phone: newPhone() }), wifi)),
    );
    expect(receipts.filter(({ confirmedBy }) => confirmedBy.length > 0)).toHaveLength(300);
  });
});

test("a member's form is prefilled and joins their own record, unless it is for someone else", async () => {
  const member = await site.as('member', { fullName: 'Inés Quiroga' });
  const { contactDetails } = await member.query('{ viewer { contactDetails { firstName lastName email phone } } }');
  expect(contactDetails).toEqual({ firstName: 'Inés', lastName: 'Quiroga', email: member.account.email, phone: null });
  const friend = newcomer();
  await join({ firstName: 'ines', lastName: 'Quiroga', email: 'work@example.org' }, member);
  await join(friend, member);
  const [own, ...others] = await peopleNamed(contactDetails);
  expect(others).toEqual([]);
  expect((await listed(office, 'signUps', 'quiroga'))[0].person.id).toBe(own.id);
  expect(await peopleNamed(friend)).toHaveLength(1);
});

test('with no provider the confirmation is printed, and the thread does not call it sent', async () => {
  const input = newcomer();
  await join(input, bare.guest());
  await bare.runJobs();
  expect(bare.printed.join()).toContain(`Email to ${input.email}`);
  const [{ thread }] = await listed(await bare.as('office'), 'signUps', input.lastName);
  expect(thread).toMatchObject([{ delivery: { status: 'printed' } }]);
});
