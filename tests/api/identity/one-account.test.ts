import { describe, expect, test } from 'vitest';
import { statements } from '#server/migrations/0541-mexican-mobiles.ts';
import { mutation } from '../../support/caller.ts';
import { draftFor, newEmail, newPhone, newTag, SEND } from '../../support/campaigns.ts';
import { inDays } from '../../support/clock.ts';
import { MODERATE, readTopic, replyTo, startTopic, TALK } from '../../support/discussions.ts';
import { addEvent, RSVP_CREATE } from '../../support/events.ts';
import { ASK_TO_MEET } from '../../support/inbox.ts';
import { addPerson, downloadOf, PERSON_MERGE, readPerson, signInByCode } from '../../support/people.ts';
import { approve, ask, PRAY } from '../../support/prayer.ts';
import { proveAnother } from '../../support/record-holds.ts';
import { LINK_AS, prove, signInAs, typeSecondCode, viewerOf } from '../../support/shared-sign-in.ts';
import { CODE_SEND, PASSWORD_SIGN_IN, SIGN_UP } from '../../support/sign-in.ts';
import { startSite } from '../../support/site.ts';
import { addProduct, orderOf, PLACE } from '../../support/store.ts';

const site = await startSite();
const admin = await site.as('admin');

const count = async (table, { email, phone }) =>
  (await site.sql(`SELECT FROM ${table} WHERE email = $1 OR phone = $2`, [email, phone])).length;
const opens = async (address, password = 'sixsix') =>
  (await site.guest().query(PASSWORD_SIGN_IN, { input: { ...address, password } })).accessToken !== null;

async function signUp() {
  const details = { email: newEmail(), phone: newPhone(), fullName: 'Rosa Peña' };
  const device = site.guest();
  const { requestId } = await device.mutate(SIGN_UP, { input: { ...details, password: 'sixsix' } });
  const { token } = await site.emailTo(details.email);
  async function confirm() {
    device.token = (await device.mutate(LINK_AS, { token, requestId, asksWho: true })).accessToken;
    return viewerOf(device);
  }
  return { ...details, details, device, confirm };
}

describe('signing up with an email and a phone, then a texted code', () => {
  test('opens the same account on her own device', async () => {
    const { details, phone, device, confirm } = await signUp();
    const { id } = await confirm();
    await prove(site, phone, { device });
    expect(await viewerOf(device)).toMatchObject({ id, ...details, unverifiedPhone: null });
    expect([await count('account', details), await count('person', details)]).toEqual([1, 1]);
  });

  test('joins the record that the church had with that phone alone', async () => {
    const { details, phone, device, confirm } = await signUp();
    const person = await addPerson(admin, 'Rosa Peña', { phone });
    const { id } = await confirm();
    await prove(site, phone, { device });
    expect(await readPerson(admin, person, 'accounts { id sharedAddresses }')).toEqual({
      accounts: [{ id, sharedAddresses: [] }],
    });
    expect(await count('person', details)).toBe(1);
  });

  test('opens it on another after a code to her email, and shows no name before', async () => {
    const { details, email, phone, confirm } = await signUp();
    const { id } = await confirm();
    const { choices, answer } = await prove(site, phone);
    expect(choices).toMatchObject([{ name: null, hint: 'r•••@example.org', needsSecondCode: true }]);
    const device = await typeSecondCode(site, await answer({ choiceId: choices[0].id }), email);
    expect(await viewerOf(device)).toMatchObject({ id, ...details });
  });

  test('finishes the sign-up before its email is confirmed, which then joins it', async () => {
    const { details, phone, device, confirm } = await signUp();
    await prove(site, phone, { device });
    const { id } = await viewerOf(device);
    expect(await opens({ phone })).toBe(true);
    expect(await confirm()).toMatchObject({ id, ...details });
    expect([await count('account', details), await count('person', details)]).toEqual([1, 1]);
  });

  test('gives a stranger who typed her phone nothing', async () => {
    const { phone, confirm } = await signUp();
    const stranger = await confirm();
    const { device } = await (await prove(site, phone)).answer({ newName: 'Ana Ruiz' });
    expect(await viewerOf(device)).toMatchObject({ fullName: 'Ana Ruiz', email: null, isShared: false });
    expect((await viewerOf(await signInAs(site, phone, 'Ana Ruiz'))).id).not.toBe(stranger.id);
    expect(await opens({ phone })).toBe(false);
  });

  test('gives the holder of a mistyped phone nothing when she opens the link that it sends her', async () => {
    const { email, phone, device, confirm } = await signUp();
    await confirm();
    const { choices, answer } = await prove(site, phone);
    await answer({ choiceId: choices[0].id });
    await device.mutate(LINK_AS, { token: (await site.emailTo(email)).token, asksWho: true });
    expect((await viewerOf(device)).phone).toBeNull();
  });

  test('an empty second account gives way when the first verifies the phone', async () => {
    const { details, phone, device, confirm } = await signUp();
    await confirm();
    await signInByCode(site, phone);
    await proveAnother(site, device, { phone });
    expect(await viewerOf(device)).toMatchObject({ ...details, sharedAddresses: [] });
    expect([await count('account', details), await count('person', details)]).toEqual([1, 1]);
  });

  test('one with something in it does not', async () => {
    const { details, phone, device, confirm } = await signUp();
    await confirm();
    await ask(await signInByCode(site, phone), 'zebra', { audience: 'pastors' });
    await expect(proveAnother(site, device, { phone })).rejects.toThrow();
    expect(await count('account', details)).toBe(2);
  });
});

describe('signing up, then a link or code in place of the confirmation', () => {
  test('keeps the name, phone and password', async () => {
    const { email, phone, device } = await signUp();
    expect((await prove(site, email, { device })).needsPassword).toBe(false);
    expect(await viewerOf(device)).toMatchObject({ fullName: 'Rosa Peña', unverifiedPhone: phone });
    expect(await opens({ email })).toBe(true);
  });

  test('and so does the first link, after another was asked for', async () => {
    const { email, device } = await signUp();
    const first = site.smtp.emails.at(-1).text.match(/#token=(\S+)/)[1];
    const { requestId } = await device.mutate(CODE_SEND, { input: { email } });
    await device.mutate(LINK_AS, { token: first, requestId });
    expect(await opens({ email })).toBe(true);
  });

  test('on another device offers the name, and asks for the password again', async () => {
    const { email } = await signUp();
    const { choices, answer } = await prove(site, email);
    const { device, needsPassword } = await answer({ choiceId: choices[0].id });
    expect(await viewerOf(device)).toMatchObject({ fullName: 'Rosa Peña', unverifiedPhone: null });
    expect([needsPassword, await opens({ email })]).toEqual([true, false]);
  });

  test('in the other order fills in the account and its record', async () => {
    const phone = newPhone();
    const { id } = await viewerOf(await signInByCode(site, phone));
    const { device } = await prove(site, phone, {
      send: SIGN_UP,
      input: { fullName: 'Luis Peña', password: 'sixsix' },
    });
    expect([(await viewerOf(device)).id, await opens({ phone })]).toEqual([id, true]);
    expect((await downloadOf(device)).person).toMatchObject({ firstName: 'Luis', lastName: 'Peña' });
  });
});

test('her record’s phone joins the account that she made by email, once she has proved both', async () => {
  const addresses = { email: newEmail(), phone: newPhone() };
  await addPerson(admin, 'Sara Gil', addresses);
  const { id } = await viewerOf(await signInByCode(site, addresses.email));
  const { choices, answer } = await prove(site, addresses.phone);
  const device = await typeSecondCode(site, await answer({ choiceId: choices[0].id }), addresses.email);
  expect(await viewerOf(device)).toMatchObject({ id, ...addresses });
});

describe('a signed-in member’s form', async () => {
  const product = await addProduct(admin, { stock: 100 });
  const [date] = (await addEvent(admin, { day: inDays(9), startTime: '18:00' })).dates;
  async function member() {
    const email = newEmail();
    await addPerson(admin, 'María Guadalupe García', { email, nickname: 'Lupe' });
    return Object.assign(await signInByCode(site, email), { email });
  }

  test.each([
    ['María Guadalupe', 'García López', 1],
    ['maria', 'garcia-lopez', 1],
    ['Lupe', 'Garsia', 1],
    ['Ma. Guadalupe', 'de Ríos', 1],
    ['García', 'María', 1],
    ['Mario', 'García', 2],
    ['María Elena', 'García', 2],
  ])('as %s %s leaves %i records', async (firstName, lastName, records) => {
    const sender = await member();
    await sender.mutate(ASK_TO_MEET, { input: { firstName, lastName, email: sender.email } });
    expect(await count('person', sender)).toBe(records);
  });

  const FORMS = {
    'an RSVP': (sender, contact) => sender.mutate(RSVP_CREATE, { dateId: date.id, input: { contact } }),
    'an order': (sender, contact) =>
      sender.mutate(PLACE, { input: orderOf(product, { ...contact, paysOnline: false }) }),
    'an order paid online': async (sender, contact) => {
      await site.stripe.pay(
        (await sender.mutate(PLACE, { input: orderOf(product, { ...contact, paysOnline: true }) })).checkoutUrl,
      );
      await site.runJobs();
      expect(
        await site.sql('SELECT FROM sales_order WHERE email = $1 AND person_id IS NOT NULL', [contact.email]),
      ).toHaveLength(1);
    },
  };
  test.each(Object.keys(FORMS))('%s with her second surname is hers', async (form) => {
    const sender = await member();
    await FORMS[form](sender, { firstName: 'María', lastName: 'García López', email: sender.email });
    expect(await count('person', sender)).toBe(1);
  });
});

describe('a verified new address', async () => {
  const [old, phone, email, tag] = [{ email: newEmail(), phone: newPhone() }, newPhone(), newEmail(), newTag()];
  const person = await addPerson(admin, 'Inés Mora', { ...old, tags: [tag] });
  const PREFER = mutation('messagePreferencesUpdate', { input: 'MessagePreferencesInput!' });
  let member;

  test('replaces the one that the office had, and the yes to texts ends with the old number', async () => {
    member = await signInByCode(site, old.email);
    await member.mutate(PREFER, { input: { wantsTexts: true } });
    const contact = { firstName: 'Inés', lastName: 'Mora', ...old };
    await member.mutate(PLACE, { input: orderOf(await addProduct(admin), { ...contact, paysOnline: false }) });
    const [date] = (await addEvent(admin, { day: inDays(9), startTime: '18:00' })).dates;
    await site.guest().mutate(RSVP_CREATE, { dateId: date.id, input: { contact } });
    await proveAnother(site, member, { phone });
    await proveAnother(site, member, { email });
    expect(await readPerson(admin, person, 'email phone wantsEmail wantsTexts otherContacts { address }')).toEqual({
      ...{ email, phone, wantsEmail: true, wantsTexts: false },
      otherContacts: [{ address: old.phone }],
    });
  });

  test.each(['signup', 'sales_order'])('replaces the copy on her %s', async (table) => {
    expect(await site.sql(`SELECT email, phone FROM ${table} WHERE person_id = $1`, [person.id])).toEqual([
      { email, phone },
    ]);
  });

  test('gets the church’s texts once she says yes', async () => {
    await member.mutate(PREFER, { input: { wantsTexts: true } });
    await admin.mutate(SEND, { id: await draftFor(admin, tag, { channel: 'text' }) });
    await site.runJobs();
    expect(site.twilio.texts.filter(({ body }) => body.includes('Potluck')).map(({ to }) => to)).toEqual([phone]);
  });
});

describe('two merged people who both have accounts', async () => {
  const emails = [newEmail(), newEmail()];
  const [kept, extra] = await Promise.all(
    emails.map((email) => addPerson(admin, 'Olga Twice', { email, status: 'member' })),
  );
  let members, topic, posts;
  const react = (member, isOn) => member.mutate(TALK.react, { postId: topic.opening.id, kind: 'amen', isOn });
  const mutes = async () => (await admin.query('{ discussionMutes { nodes { id endsAt } } }')).nodes;
  const muteEnds = () =>
    Promise.all(
      members.map(async (each) => (await each.query('{ viewer { discussionMuteEndsAt } }')).discussionMuteEndsAt),
    );
  const listed = async () => (await members[0].query('{ directory(search: "Twice") { totalCount } }')).totalCount;

  test('are counted once', async () => {
    members = [await signInByCode(site, emails[0]), await signInByCode(site, emails[1])];
    const prayer = await ask(await site.as('member'), 'For rain');
    await approve(admin, prayer);
    topic = await startTopic(members[0], 'Rain');
    posts = [topic.opening, await replyTo(members[1], topic, 'Me again')];
    for (const [index, member] of members.entries()) {
      await react(member, true);
      await admin.mutate(MODERATE.mute, { postId: posts[index].id, days: 7 * (index + 1) });
      await member.mutate(mutation('directoryListingSave', { input: 'DirectoryListingInput!' }), {
        input: { shares: [] },
      });
      await member.mutate(PRAY, { id: prayer.id });
    }
    await admin.mutate(PERSON_MERGE, { fromId: extra.id, intoId: kept.id });
    expect((await members[0].mutate(PRAY, { id: prayer.id })).prayer.prayedCount).toBe(1);
  });

  test('have one mute, the longer, which either account is told of and one decision replaces or lifts', async () => {
    const [longer, ...others] = await mutes();
    expect([others, await muteEnds()]).toEqual([[], [longer.endsAt, longer.endsAt]]);
    expect(Date.parse(longer.endsAt) - Date.now()).toBeGreaterThan(13 * 86_400_000);
    await admin.mutate(MODERATE.mute, { postId: posts[0].id, days: 1 });
    const [shorter] = await mutes();
    expect(Date.parse(shorter.endsAt) - Date.now()).toBeLessThan(2 * 86_400_000);
    expect((await members[1].problem(TALK.reply, { topicId: topic.id, body: 'Hi' })).code).toBe('DISCUSSION_MUTED');
    await admin.mutate(MODERATE.lift, { id: shorter.id });
    expect(await muteEnds()).toEqual([null, null]);
  });

  test('react once, and either account takes it back', async () => {
    const amen = async (member) =>
      (await readTopic(member, topic)).opening.reactions.find(({ kind }) => kind === 'amen');
    expect(await amen(members[1])).toMatchObject({ count: 1, isOwn: true });
    await react(members[1], false);
    expect(await amen(members[0])).toMatchObject({ count: 0, isOwn: false });
  });

  test('are listed once, and either account takes her out', async () => {
    expect(await listed()).toBe(1);
    await members[0].mutate(mutation('directoryListingRemove'));
    expect(await listed()).toBe(0);
  });
});

test('a text from a Mexican mobile with the old 1 is from the person who has the number', async () => {
  const person = await addPerson(admin, 'Chuy Lara', { phone: '+52 1 33 5550 1234' });
  await site.twilio.textChurch('+5213355501234', 'HOME');
  expect(await readPerson(admin, person, 'phone wantsTexts')).toEqual({ phone: '+523355501234', wantsTexts: true });
  expect((await admin.query('{ people(search: "044 33 5550 1234") { nodes { id } } }')).nodes).toEqual([
    { id: person.id },
  ]);
});

test('the upgrade drops that 1 from stored numbers, and a STOP still holds', async () => {
  const { id } = await addPerson(admin, 'Old Number');
  await site.sql("UPDATE person SET phone = '+5213355509999' WHERE id = $1", [id]);
  await site.sql("INSERT INTO text_stop (phone) VALUES ('+5213355509999')");
  for (const statement of statements) await site.sql(statement);
  expect(await site.sql('SELECT phone FROM person JOIN text_stop USING (phone)')).toEqual([{ phone: '+523355509999' }]);
});
