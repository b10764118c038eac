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
