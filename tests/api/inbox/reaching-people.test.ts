import { describe, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { newEmail } from '../../support/campaigns.ts';
import { inDays } from '../../support/clock.ts';
import { addGroup, enrol, GROUP } from '../../support/groups.ts';
import {
  ASK_TO_JOIN,
  ASK_TO_MEET,
  emailsDuring,
  listed,
  newcomer,
  newPhone,
  onItem,
  replyIn,
  textFrom,
} from '../../support/inbox.ts';
import { downloadOf } from '../../support/people.ts';
import * as prayers from '../../support/prayer.ts';
import { confirmAll, recordHolds } from '../../support/record-holds.ts';
import { signInAs } from '../../support/shared-sign-in.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const { office, pastor, enter, edit, merge, signIn } = await recordHolds(site);
const [admin, moderator] = [await site.as('admin'), await site.as('moderator')];

describe('a later message', () => {
  async function arrival(form, field, details = {}) {
    const input = newcomer(details);
    await site.guest().mutate(form, { input });
    return (await listed(pastor, field, input.lastName))[0];
  }
  const recipientOf = async ({ id }) =>
    (await pastor.query(`{ meetingRequest(id: "${id}") { recipient { email phone held noticeChannels } } }`)).recipient;
  const byEmail = ({ id }, more = {}) => ({ id, input: { channel: 'email', body: 'Hola', ...more } });

  test('goes to the record’s present address, in its language', async () => {
    const [item, email] = [await arrival(ASK_TO_JOIN, 'signUps'), newEmail()];
    await edit(item.person, { email, language: 'es' });
    expect((await office.problem(replyIn('signUp'), byEmail(item, { to: item.email }))).code).toBe(
      'REPLY_ADDRESS_CHANGED',
    );
    expect(await emailsDuring(site, () => office.mutate(replyIn('signUp'), byEmail(item)))).toMatchObject([
      { to: email, subject: 'Un mensaje de First Faith' },
    ]);
  });

  test('is not texted to a home phone', async () => {
    const item = await arrival(ASK_TO_JOIN, 'signUps', { phone: newPhone() });
    await edit(item.person, { phoneKind: 'home' });
    const byText = byEmail(item, { channel: 'text' });
    expect((await office.problem(replyIn('signUp'), byText)).code).toBe('NO_ADDRESS_FOR_REPLY');
  });

  test('goes nowhere once the address is taken off the record', async () => {
    const item = await arrival(ASK_TO_JOIN, 'signUps', { phone: newPhone() });
    await edit(item.person, { email: null });
    expect((await office.problem(replyIn('signUp'), byEmail(item))).code).toBe('NO_ADDRESS_FOR_REPLY');
  });

  test('by text is answered in its thread from the new phone, and no longer from the old', async () => {
    const [{ id, person, phone: old }, phone] = [
      await arrival(ASK_TO_JOIN, 'signUps', { phone: newPhone() }),
      newPhone(),
    ];
    await edit(person, { phone });
    await office.mutate(replyIn('signUp'), { id, input: { channel: 'text', body: 'Hello' } });
    await textFrom(site, person, phone, 'Thanks, tapir');
    await textFrom(site, await enter({ phone: old }), old, 'Who is this, ibex');
    expect(await listed(office, 'signUps', 'tapir')).toMatchObject([{ id }]);
    expect(await listed(office, 'signUps', 'ibex')).toMatchObject([{ kind: 'text' }]);
  });

  test('of a pastor’s waits until the address that the office typed is confirmed', async () => {
    const [item, email] = [await arrival(ASK_TO_MEET, 'meetingRequests'), newEmail()];
    await edit(item.person, { email, language: 'es' });
    expect(await recipientOf(item)).toEqual({ email: null, phone: null, held: ['email'], noticeChannels: [] });
    expect((await pastor.problem(replyIn('meetingRequest'), byEmail(item))).code).toBe('REPLY_ADDRESS_HELD');
    const accept = (time) =>
      pastor.mutate(onItem('meetingRequestAccept', { input: 'MeetingInput!' }), {
        id: item.id,
        input: { day: inDays(9), time },
      });
    expect(await emailsDuring(site, () => accept('10:00'))).toEqual([]);
    await confirmAll(pastor, item);
    expect(await emailsDuring(site, () => accept('11:00'))).toMatchObject([{ to: email, subject: 'Su cita cambió' }]);
  });

  test('of a pastor’s goes to the private email that she gave, and not to the couple’s', async () => {
    const [{ id, firstName, lastName, email: couples, phone }, email] = [
      await enter({ phone: newPhone() }),
      newEmail(),
    ];
    await enter({ email: couples });
    const item = await arrival(ASK_TO_MEET, 'meetingRequests', { firstName, lastName, email, phone });
    expect(item.person.id).toBe(id);
    expect(await recipientOf(item)).toMatchObject({ email, phone });
  });

  test('of a pastor’s uses only what the person gave, on a record that the office entered', async () => {
    const rosa = await enter({ phone: newPhone() }, office);
    const { firstName, lastName, email, phone } = rosa;
    const item = await arrival(ASK_TO_MEET, 'meetingRequests', { firstName, lastName, email });
    expect(await recipientOf(item)).toMatchObject({ email, phone: null, held: ['text'] });
    await confirmAll(pastor, rosa);
    expect(await recipientOf(item)).toEqual({ email, phone, held: [], noticeChannels: ['email'] });
  });
});

describe('an email that another adult reads', () => {
  async function sharer(details = {}) {
    const rosa = await enter({ status: 'member', ...details });
    await enter({ email: rosa.email });
    return rosa;
  }
  const emailsTo = async ({ email }, work) => (await emailsDuring(site, work)).filter(({ to }) => to === email);
  const SHARED = { code: 'REPLY_ADDRESS_SHARED', field: 'allowsShared' };

  test('gets a pastor’s reply and news of a meeting only when he allows it', async () => {
    const rosa = await sharer({ phone: newPhone() });
    const { firstName, lastName, email, phone } = rosa;
    await site.guest().mutate(ASK_TO_MEET, { input: { firstName, lastName, email, phone, message: 'Help' } });
    const [{ id }] = await listed(pastor, 'meetingRequests', email);
    const { recipient } = await pastor.query(`{ meetingRequest(id: "${id}") { recipient { shared } } }`);
    expect(recipient.shared).toEqual(['email']);
    const reply = (more) => [replyIn('meetingRequest'), { id, input: { channel: 'email', body: 'Hola', ...more } }];
    expect(await pastor.problem(...reply())).toMatchObject(SHARED);
    expect(await emailsTo(rosa, () => pastor.mutate(...reply({ allowsShared: true })))).toHaveLength(1);
    const accept = (input) => () =>
      pastor.mutate(onItem('meetingRequestAccept', { input: 'MeetingInput!' }), {
        id,
        input: { day: inDays(9), ...input },
      });
    expect(await emailsTo(rosa, accept({ time: '10:00' }))).toEqual([]);
    expect((await site.textTo(phone)).body).toContain('Your meeting is on');
    expect(await emailsTo(rosa, accept({ time: '11:00', allowsShared: true }))).toHaveLength(1);
    expect(await emailsTo(rosa, () => pastor.mutate(onItem('meetingRequestCancel'), { id }))).toEqual([]);
  });

  test('gets the office’s reply, but no confirmation of a signed-in member’s request to meet', async () => {
    const rosa = await sharer();
    const member = await signInAs(site, rosa.email, rosa.name);
    const input = { firstName: rosa.firstName, lastName: rosa.lastName, email: rosa.email };
    expect(await emailsTo(rosa, () => member.mutate(ASK_TO_MEET, { input: { ...input, message: 'Help' } }))).toEqual(
      [],
    );
    await member.mutate(ASK_TO_JOIN, { input });
    const [{ id }] = await listed(office, 'signUps', rosa.email);
    const reply = () => office.mutate(replyIn('signUp'), { id, input: { channel: 'email', body: 'Welcome' } });
    expect(await emailsTo(rosa, reply)).toHaveLength(1);
  });

  test('gets the answer to a phoned-in prayer only when the pastor allows it', async () => {
    const rosa = await sharer();
    const input = { personId: rosa.id, body: 'For my guanaco', audience: 'pastors' };
    await office.mutate(mutation('phonedPrayerEnter', { input: 'PhonedPrayerInput!' }), { input });
    const [{ id }] = await site.sql('SELECT id FROM prayer WHERE person_id = $1', [rosa.id]);
    const REPLY = mutation('prayerReply', { id: 'ID!', body: 'String!', allowsShared: 'Boolean! = false' });
    expect(await pastor.problem(REPLY, { id, body: 'We pray' })).toMatchObject(SHARED);
    expect(await emailsTo(rosa, () => pastor.mutate(REPLY, { id, body: 'We pray', allowsShared: true }))).toHaveLength(
      1,
    );
  });

  test('signs her in to ask for prayer, but neither opens the request nor hears of it', async () => {
    const rosa = await sharer();
    const member = await signInAs(site, rosa.email, rosa.name);
    expect(await prayers.ask(member, 'For my okapi', { audience: 'pastors' })).toBeNull();
    const [prayer] = await site.sql("SELECT id FROM prayer WHERE body = 'For my okapi'");
    expect(await prayers.review(pastor, prayer, 'contact { isEmailShared }')).toMatchObject({
      author: { name: rosa.name },
      contact: { isEmailShared: true },
    });
    expect(await emailsTo(rosa, () => pastor.mutate(prayers.REPLY, { ...prayer, body: 'We pray' }))).toEqual([]);
    expect(await prayers.read(member, prayer)).toBeNull();
  });
});

describe('a phoned-in prayer', () => {
  const ENTER = mutation('phonedPrayerEnter', { input: 'PhonedPrayerInput!' }, 'prayerId');
  async function phoneIn(input) {
    expect(await office.mutate(ENTER, { input })).toMatchObject({ prayerId: null });
    return (await site.sql('SELECT id FROM prayer WHERE body = $1', [input.body]))[0];
  }
  const contactOf = async (prayer) => (await prayers.review(pastor, prayer, 'contact { email phone }')).contact;

  test('under a name alone reaches the wall once it is approved, and only once', async () => {
    const input = { name: 'Eulalia Montes', phone: '559 555 0175', body: 'For my llama', audience: 'everyone' };
    await phoneIn(input);
    const prayer = await phoneIn(input);
    expect(await prayers.wallOf(site.guest(), 'llama')).toEqual([]);
    await prayers.approve(moderator, prayer);
    expect(await prayers.read(site.guest(), prayer)).toMatchObject({
      author: { name: 'Eulalia Montes' },
      isMine: false,
    });
    expect(await prayers.inboxOf(moderator, 'all', 'eulalia')).toEqual(['For my llama']);
    expect(await contactOf(prayer)).toEqual({ email: null, phone: '+15595550175' });
    expect((await pastor.problem(prayers.REPLY, { ...prayer, body: 'Hello' })).code).toBe('PRAYER_CALLER_HAS_NO_EMAIL');
  });

  test('needs a name, unless it is anonymous, and then keeps none', async () => {
    const input = { body: 'For my vicuña', audience: 'members' };
    expect(await office.problem(ENTER, { input })).toMatchObject({ field: 'name', code: 'REQUIRED' });
    await phoneIn({ ...input, name: 'Quirino', isAnonymous: true });
    expect(await site.sql("SELECT FROM prayer WHERE caller_name = 'Quirino'")).toEqual([]);
  });

  test('for the pastors is closed to moderators, and answered at the record’s present address', async () => {
    const [rosa, email] = [await enter(), newEmail()];
    const prayer = await phoneIn({ personId: rosa.id, body: 'For my marriage', audience: 'pastors' });
    expect(await prayers.review(moderator, prayer)).toBeNull();
    await edit(rosa, { email, language: 'es' });
    const reply = { ...prayer, body: 'Oramos por usted' };
    expect((await pastor.problem(prayers.REPLY, reply)).code).toBe('PRAYER_CALLER_HAS_NO_EMAIL');
    await confirmAll(pastor, rosa);
    expect(await emailsDuring(site, () => pastor.mutate(prayers.REPLY, reply))).toMatchObject([
      { to: email, subject: 'Un pastor le escribió sobre su petición', text: expect.stringContaining(reply.body) },
    ]);
  });

  test('that is anonymous shows pastors no name, contact or timeline entry, and is hers to download', async () => {
    const rosa = await enter();
    const prayer = await phoneIn({ personId: rosa.id, body: 'For my son', audience: 'pastors', isAnonymous: true });
    expect(await prayers.review(pastor, prayer, 'contact { email }')).toMatchObject({ author: null, contact: null });
    expect(await prayers.inboxOf(pastor, 'all', rosa.lastName)).toEqual([]);
    expect(JSON.stringify(await pastor.query(`{ person(id: "${rosa.id}") { timeline { title } } }`))).not.toContain(
      'prayer',
    );
    expect((await downloadOf(await signIn(rosa.email))).phonedInPrayers).toMatchObject([{ body: 'For my son' }]);
  });

  test('for a group needs the caller to be in it, and is closed to staff', async () => {
    const [group, rosa] = [await addGroup(office), await enter()];
    const friend = await enrol(site, pastor, group, 'Lena Friend');
    const input = { personId: rosa.id, body: 'For my alpaca', audience: 'group', groupId: group.id };
    expect((await office.problem(ENTER, { input })).code).toBe('PRAYER_GROUP_NOT_CALLERS');
    await office.mutate(GROUP.addPerson, { groupId: group.id, personId: rosa.id });
    const prayer = await phoneIn(input);
    expect(await prayers.read(friend, prayer)).toMatchObject({ body: input.body });
    expect(await prayers.review(admin, prayer)).toBeNull();
  });

  test('follows a merge and is erased with the person', async () => {
    const [rosa, twin] = [await enter(), await enter()];
    const prayer = await phoneIn({ personId: rosa.id, body: 'For my daughter', audience: 'pastors' });
    await merge(rosa, twin);
    expect(await prayers.inboxOf(pastor, 'all', twin.lastName)).toEqual(['For my daughter']);
    await office.mutate(mutation('personDelete', { id: 'ID!' }), { id: twin.id });
    expect(await prayers.review(pastor, prayer)).toBeNull();
  });

  test('can be corrected and withdrawn by a reviewer, as a member’s own cannot', async () => {
    const EDIT = mutation(
      'phonedPrayerUpdate',
      { id: 'ID!', input: 'PhonedPrayerChangesInput!' },
      'prayer { body answeredOn }',
    );
    const WITHDRAW = mutation('phonedPrayerWithdraw', { id: 'ID!' });
    const prayer = await phoneIn({ name: 'Amos', body: 'For my nee', audience: 'members' });
    const input = { body: 'For my knee', isAnswered: true };
    expect((await moderator.mutate(EDIT, { ...prayer, input })).prayer).toEqual({
      body: input.body,
      answeredOn: inDays(0),
    });
    await moderator.mutate(WITHDRAW, prayer);
    expect(await prayers.review(moderator, prayer)).toBeNull();
    const { id } = await prayers.ask(await site.as('member'), 'My own words');
    expect((await moderator.problem(EDIT, { id, input })).code).toBe('NOT_FOUND');
    expect((await moderator.problem(WITHDRAW, { id })).code).toBe('NOT_FOUND');
  });
});
