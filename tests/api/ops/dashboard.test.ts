import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { setClock } from '../../support/clock.ts';
import { replyTo, startTopic, TALK } from '../../support/discussions.ts';
import { addEvent, DATE_CANCEL, rsvpAsGuest } from '../../support/events.ts';
import { addGroup, leaderViewOf, enrol, STAFF, statementsFor } from '../../support/groups.ts';
import { ASK_TO_JOIN, ASK_TO_MEET, listed, newcomer } from '../../support/inbox.ts';
import { openLedger } from '../../support/ledger.ts';
import { onlineGiving } from '../../support/online-giving.ts';
import { addPerson } from '../../support/people.ts';
import { ask, FOLLOW_UP } from '../../support/prayer.ts';
import { startSite } from '../../support/site.ts';
import { addProduct, orderOf, PLACE } from '../../support/store.ts';

const site = await startSite();

const BIRTHDAYS = `query ($after: String, $first: Int! = 25) {
  people(hasBirthdayThisWeek: true, sort: birthday, after: $after, first: $first) {
    totalCount pageInfo { endCursor } nodes { firstName nextBirthday } } }`;

const EVERYTHING = `{ attentionItems { count } visitorTrend { weeks } givingTrend { weeks } groupAttendanceTrend { weeks }
  eventAttendanceTrend { weeks } eventDatesThisWeek { event { title } tally { confirmed } }
  people(hasBirthdayThisWeek: true) { totalCount nodes { nextBirthday } } }`;

const gatherings = (source) => `{ ${source}Gatherings { totalCount nodes { day presentCount adminPath } } }`;

async function waitingFor(role) {
  const items = await (await site.as(role)).query('{ attentionItems { topic count } }');
  return Object.fromEntries(items.map(({ topic, count }) => [topic, count]));
}

async function adminAt(time) {
  setClock(time);
  return site.as('admin');
}

test('each role is told what waits for it, and nothing that it may not see is counted', async () => {
  const admin = await adminAt('2031-05-07T19:00:00Z');
  expect(await waitingFor('admin')).toEqual({});
  const member = await site.as('member');
  await ask(member, 'For my neighbour', { isUrgent: true });
  const secret = await ask(member, 'zebra', { audience: 'pastors', isUrgent: true });
  await admin.mutate(FOLLOW_UP, { id: secret.id, input: { dueOn: '2031-05-06' } });
  await site.guest().mutate(ASK_TO_MEET, { input: newcomer() });
  await site.guest().mutate(ASK_TO_JOIN, { input: newcomer({ path: 'unsure' }) });
  for (const [noun, dueOn] of Object.entries({ signUp: '2031-05-07', meetingRequest: '2031-05-06' })) {
    const [{ id }] = await listed(admin, `${noun}s`);
    await admin.mutate(mutation(`${noun}Update`, { id: 'ID!', input: 'FollowUpInput!' }), { id, input: { dueOn } });
  }
  const post = await replyTo(member, await startTopic(member, 'Recipes'), 'Buy now');
  await (await site.as('member')).mutate(TALK.report, { id: post.id, reason: 'spam' });
  await site.guest().mutate(PLACE, { input: orderOf(await addProduct(admin), { paysOnline: false }) });
  await (await openLedger(site)).openBatch([{ cents: 500 }], '2031-05-04');
  const giving = await onlineGiving(site);
  await giving.atStripe('bounce', await giving.give(2000, { method: 'bank' }));
  await site.sql('UPDATE online_charge SET created_at = $1', [new Date()]);
  await addEvent(admin, { day: '2031-09-01' }, { title: { en: 'Picnic', es: '' } });

  const moderator = { urgentPrayers: 1, waitingPrayers: 1, reportedPosts: 1 };
  const office = { unreadSignUps: 1, translations: 1 };
  const pastoral = { urgentPrayers: 2, waitingPrayers: 2, overduePrayers: 1, unreadMeetings: 1, overdueMeetings: 1 };
  const treasurer = { failedPayments: 1, openBatches: 1, waitingOrders: 1 };
  expect(await waitingFor('moderator')).toEqual(moderator);
  expect(await waitingFor('editor')).toEqual({ translations: 1 });
  expect(await waitingFor('office')).toEqual({ ...office, waitingOrders: 1 });
  expect(await waitingFor('treasurer')).toEqual(treasurer);
  expect(await waitingFor('pastor')).toEqual({ ...moderator, ...office, ...pastoral });
  expect(await waitingFor('admin')).toEqual({ ...moderator, ...office, ...pastoral, ...treasurer });

  setClock('2031-05-22T19:00:00Z');
  expect(await waitingFor('office')).toMatchObject({ overdueSignUps: 1 });
  expect(await waitingFor('treasurer')).not.toHaveProperty('failedPayments');
});

test('birthdays cross the turn of the year, need no year, and leave out the deceased', async () => {
  const admin = await adminAt('2032-12-30T05:00:00Z');
  const born = { Past: '1950-12-28', Jan: '1990-01-04', Late: '1990-01-05', Today: '--12-29', Eve: '2001-12-31' };
  for (const [name, birthDate] of Object.entries(born)) await addPerson(admin, `${name} Vega`, { birthDate });
  await addPerson(admin, 'Gone Vega', { birthDate: '1930-12-30', status: 'deceased' });
  const first = await admin.query(BIRTHDAYS, { first: 2 });
  const rest = await admin.query(BIRTHDAYS, { after: first.pageInfo.endCursor });
  expect(first.totalCount).toBe(3);
  expect([...first.nodes, ...rest.nodes]).toEqual([
    { firstName: 'Today', nextBirthday: '2032-12-29' },
    { firstName: 'Eve', nextBirthday: '2032-12-31' },
    { firstName: 'Jan', nextBirthday: '2033-01-04' },
  ]);
});

test('February 29 is kept on the 28th in a year without one', async () => {
  await addPerson(await site.as('office'), 'Leap Vega', { birthDate: '2020-02-29' });
  const keptAsOf = async (day) =>
    (await (await adminAt(`${day}T20:00:00Z`)).query(BIRTHDAYS)).nodes.map(({ nextBirthday }) => nextBirthday);
  expect(await keptAsOf('2035-02-22')).toEqual(['2035-02-28']);
  expect(await keptAsOf('2035-03-01')).toEqual([]);
  expect(await keptAsOf('2036-02-22')).toEqual([]);
  expect(await keptAsOf('2036-02-29')).toEqual(['2036-02-29']);
});

test('the week has what is under way or cancelled, and no drafts or later dates', async () => {
  const admin = await adminAt('2037-06-01T19:00:00Z');
  const add = (en, schedule, more?) => addEvent(admin, schedule, { title: { en, es: en }, ...more });
  await add('Camp', { day: '2037-06-08', endDay: '2037-06-11' });
  await add('Over', { day: '2037-06-09' });
  await add('Later', { day: '2037-06-17' });
  await add('Draft', { day: '2037-06-12' }, { publishing: { status: 'draft' } });
  await admin.mutate(DATE_CANCEL, { id: (await add('Rained off', { day: '2037-06-16' })).date.id, reach: 'one' });
  setClock('2037-06-11T05:00:00Z');
  const dates = await (
    await site.as('editor')
  ).query('{ eventDatesThisWeek { isCancelled event { title isSample } } }');
  expect(dates.filter(({ event }) => !event.isSample)).toMatchObject([
    { isCancelled: false, event: { title: 'Camp' } },
    { isCancelled: true, event: { title: 'Rained off' } },
  ]);
});

test("visitors and attendance fall in weeks that begin on the church's Sunday", async () => {
  const admin = await adminAt('2038-03-15T19:00:00Z');
  const added = ['2037-12-27T07:59:00Z', '2037-12-27T08:00:00Z', '2038-03-14T07:59:00Z', '2038-03-14T08:00:00Z'];
  for (const [index, time] of [...added, added[3]].entries()) {
    const { id } = await addPerson(admin, 'New Face', { status: index < 4 ? 'visitor' : 'member' });
    await site.sql('UPDATE person SET created_at = $2 WHERE id = $1', [id, time]);
  }
  const weeks = [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1];
  expect(await admin.query('{ visitorTrend { from to weeks } }')).toEqual({
    from: '2037-12-27',
    to: '2038-03-15',
    weeks,
  });
  const charted = '{ people(newVisitorsSince: "2037-12-27") { totalCount } }';
  expect(await admin.query(charted)).toEqual({ totalCount: 3 });

  const { date } = await addEvent(admin, { day: '2038-03-15', startTime: '19:00' });
  const { id } = await rsvpAsGuest(site, date, { partySize: 3 });
  await rsvpAsGuest(site, date, { partySize: 2 });
  await admin.mutate(mutation('eventRegistrationCheckIn', { id: 'ID!' }), { id });
  expect((await admin.query('{ eventAttendanceTrend { weeks } }')).weeks.slice(-2)).toEqual([0, 3]);
  expect(await admin.query(gatherings('event'))).toEqual({
    totalCount: 1,
    nodes: [{ day: '2038-03-15', presentCount: 3, adminPath: `/admin/event-registrations/${date.id}` }],
  });

  const group = await addGroup(admin);
  for (const name of ['Ana Came', 'Ben Came']) await enrol(site, admin, group, name);
  await admin.mutate(STAFF.addMeeting, { groupId: group.id, input: { day: '2038-03-15', time: '10:00' } });
  const [meeting] = await site.sql(
    "SELECT id FROM occurrence WHERE group_id = $1 AND day = '2038-03-15' AND start_time = '10:00'",
    [group.id],
  );
  const memberIds = (await leaderViewOf(admin, group)).roster.map((member) => member.id);
  await admin.mutate(STAFF.attend, { id: meeting.id, memberIds });
  expect((await admin.query('{ groupAttendanceTrend { weeks } }')).weeks.slice(-2)).toEqual([0, 2]);
  expect(await admin.query(gatherings('group'))).toEqual({
    totalCount: 1,
    nodes: [{ day: '2038-03-15', presentCount: 2, adminPath: `/admin/groups/${group.id}` }],
  });
});

test('the dashboard takes as many statements for twelve events and birthdays as for two', async () => {
  const admin = await adminAt('2039-08-01T19:00:00Z');
  async function statementsWith(more) {
    for (let count = 0; count < more; count++) {
      await addEvent(admin, { day: '2039-08-02' });
      await addPerson(admin, 'Summer Child', { birthDate: '--08-03' });
    }
    return statementsFor(site, async () => expect((await admin.request(EVERYTHING)).errors).toBeUndefined());
  }
  const few = await statementsWith(2);
  expect(await statementsWith(10)).toBe(few);
});
