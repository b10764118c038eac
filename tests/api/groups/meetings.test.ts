import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { upkeep } from '#server/modules/groups/actions/plan-meetings.ts';
import { setClock } from '../../support/clock.ts';
import {
  addGroup,
  ADDRESS,
  leaderViewOf,
  enrol,
  GROUP,
  LEADER,
  noticeTitles,
  readGroup,
} from '../../support/groups.ts';
import { readCalendar } from '../../support/inbox.ts';
import { addPerson, readPerson } from '../../support/people.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();

/** Wednesday, March 3, 2027, late in the evening at the church and already Thursday in UTC. */
async function onWednesday(details?) {
  setClock('2027-03-04T06:00:00Z');
  const office = await site.as('office');
  const group = await addGroup(office, details);
  const leader = await enrol(site, office, group, 'Lia Leader', { isLeader: true });
  const member = await enrol(site, office, group, 'Ana Ruiz', { language: 'es' });
  const meetings = async () => (await leaderViewOf(office, group)).comingMeetings;
  return { office, group, groupId: group.id, leader, member, meetings };
}

const timesOf = (meetings) => meetings.slice(0, 4).map(({ day, time }) => `${day.slice(5)} ${time}`);

test('meetings keep their wall-clock time across daylight saving, and keep coming', async () => {
  const { group, member } = await onWednesday();
  const { meetings, calendarFile } = (await readGroup(member, group)).inside;
  expect(timesOf(meetings)).toEqual(['03-03 19:00', '03-10 19:00', '03-17 19:00', '03-24 19:00']);
  const events = new ICAL.Component(ICAL.parse(calendarFile)).getAllSubcomponents('vevent');
  expect(events.slice(1, 3).map((event) => new ICAL.Event(event).startDate.toJSDate().toISOString())).toEqual([
    '2027-03-11T03:00:00.000Z',
    '2027-03-18T02:00:00.000Z',
  ]);
  setClock('2027-11-01T18:00:00Z');
  await upkeep.run(site.ctx());
  const later = await readGroup(await site.signIn(member.account.email), group);
  expect(timesOf(later.inside.meetings)).toEqual(['11-03 19:00', '11-10 19:00', '11-17 19:00', '11-24 19:00']);
});

test('a moved meeting is told to members and to people with no account, and is not planned again', async () => {
  const { office, groupId, leader, member, meetings } = await onWednesday();
  const neighbour = await addPerson(office, 'No Account', { email: 'neighbour@example.org' });
  await office.mutate(GROUP.addPerson, { groupId, personId: neighbour.id });
  await site.emailTo(member.account.email);
  const { id, version } = (await meetings())[1];
  const input = { day: '2027-03-11', time: '6:30 p. m.', otherPlace: 'Casa de Rosa', otherAddress: '9 Elm St' };
  await leader.mutate(LEADER.updateMeeting, { id, version, input });
  expect((await leader.problem(LEADER.updateMeeting, { id, version, input })).code).toBe('EDIT_CONFLICT');

  const letter = await site.emailTo(member.account.email);
  expect(letter.subject).toBe('Romanos: un cambio en la reunión del miércoles 10 de marzo a las 7:00 p.m.');
  expect(letter.text).toMatch(/jueves 11 de marzo a las 6:30 p\.m\.\s+Dónde: Casa de Rosa, 9 Elm St/);
  expect(readCalendar(letter.attachments[0].content)).toMatchObject({
    uid: id,
    start: '2027-03-12T02:30:00.000Z',
    location: null,
  });
  expect((await site.emailTo('neighbour@example.org')).text).toContain('9 Elm St');
  expect((await noticeTitles(leader)).join()).not.toContain('change');
  await upkeep.run(site.ctx());
  expect(timesOf(await meetings())).toEqual(['03-03 19:00', '03-11 18:30', '03-17 19:00', '03-24 19:00']);
});

test('one meeting is called off and put back on', async () => {
  const { leader, member, meetings } = await onWednesday();
  await site.emailTo(member.account.email);
  const { id } = (await meetings())[1];
  await leader.mutate(LEADER.cancelMeeting, { id, isCancelled: true, note: 'Lluvia' });
  const letter = await site.emailTo(member.account.email);
  expect([letter.subject, readCalendar(letter.attachments[0].content).status]).toEqual([
    'Romanos no se reunirá el miércoles 10 de marzo a las 7:00 p.m.',
    'CANCELLED',
  ]);
  expect((await meetings()).slice(0, 3).map(({ isCancelled }) => isCancelled)).toEqual([false, true, false]);
  await leader.mutate(LEADER.cancelMeeting, { id, isCancelled: false });
  expect((await meetings())[1]).toMatchObject({ isCancelled: false, note: null, homeAddress: ADDRESS });
});

test('a new usual schedule moves the plain meetings and keeps those that a leader arranged', async () => {
  const { group, groupId, leader, member, meetings } = await onWednesday();
  await leader.mutate(LEADER.addMeeting, { groupId, input: { day: '2027-03-06', time: '9 AM' } });
  await leader.mutate(GROUP.rearrange, { id: group.id, input: { weekday: 4, time: '18:00', weeksOfMonth: [3, 1] } });
  expect(timesOf(await meetings())).toEqual(['03-03 19:00', '03-06 09:00', '03-18 18:00', '04-01 18:00']);
  expect(await noticeTitles(member)).toContain('Romans has a new usual time or place');
  await leader.mutate(GROUP.rearrange, { id: group.id, input: { time: '17:00' } });
  expect(timesOf(await meetings()).slice(1, 3)).toEqual(['03-06 09:00', '03-18 17:00']);
});

test('a meeting needs a real, free time within the coming year', async () => {
  const { groupId, leader, meetings } = await onWednesday();
  const { length } = await meetings();
  for (const [day, time, code] of [
    ['2027-03-02', '19:00', 'GROUP_MEETING_IN_PAST'],
    ['2072-03-04', '19:00', 'GROUP_MEETING_TOO_FAR'],
    ['2027-03-10', '7pm', 'GROUP_MEETING_CLASH'],
    ['2027-02-30', '19:00', 'INVALID_DAY'],
    ['2027-03-09', '25:00', 'INVALID_TIME'],
  ]) {
    expect((await leader.problem(LEADER.addMeeting, { groupId, input: { day, time } })).code).toBe(code);
  }
  expect(await meetings()).toHaveLength(length);
});

test('attendance is taken from the day of a meeting, goes on the timeline, and is closed to members', async () => {
  const { office, group, leader, member, meetings } = await onWednesday();
  const [today, next] = await meetings();
  const stranger = await enrol(site, office, await addGroup(office), 'Else Where');
  const save = (id, ...memberIds) => [LEADER.attend, { id, memberIds }];
  expect((await leader.problem(...save(next.id))).code).toBe('GROUP_ATTENDANCE_TOO_EARLY');
  expect((await leader.problem(...save(today.id, stranger.entryId))).code).toBe('GROUP_NOT_ON_ROSTER');
  expect((await member.problem(...save(today.id))).code).toBe('GROUP_LEADERS_ONLY');
  await leader.mutate(...save(today.id));
  await leader.mutate(...save(today.id, member.entryId, member.entryId));
  expect((await readGroup(leader, group)).desk.heldMeetings.nodes).toMatchObject([{ attendance: [member.entryId] }]);
  expect((await readGroup(member, group)).inside.meetings[0].attendance).toBeNull();
  const { timeline } = await readPerson(office, { id: member.personId }, 'timeline { title at }');
  expect(timeline).toContainEqual({ title: 'Attended Romans', at: '2027-03-04T03:00:00.000Z' });
  expect((await leader.problem(LEADER.cancelMeeting, { id: today.id, isCancelled: true })).code).toBe(
    'GROUP_MEETING_OVER',
  );
});

test("a leader's message stays text, is kept for the group, and is limited to five a day", async () => {
  const { group, groupId, leader, member } = await onWednesday();
  await site.emailTo(member.account.email);
  const body = '<b>Bring</b> [chairs](https://example.org)';
  await leader.mutate(GROUP.message, { groupId, body });
  const { html, text } = await site.emailTo(member.account.email);
  expect([text.includes(body), html.includes('<b>Bring')]).toEqual([true, false]);
  expect((await readGroup(member, group)).inside.messages.nodes).toEqual([{ body, author: { name: 'Lia Leader' } }]);
  expect((await leader.problem(GROUP.message, { groupId, body: ' ' })).code).toBe('REQUIRED');
  for (let count = 2; count <= 5; count += 1) await leader.mutate(GROUP.message, { groupId, body: `Note ${count}` });
  expect((await leader.problem(GROUP.message, { groupId, body: 'One more' })).code).toBe('RATE_LIMITED');
});

test("a guide is one of the church's published ones, the leader's own text, or both", async () => {
  const { group, groupId, leader, member } = await onWednesday();
  const [published, draft] = await site.sql(
    `INSERT INTO study_guide (title, summary, notes, day, passage, publish_at)
     SELECT $1, $1, $1, '2027-03-03', 'John.3', at FROM unnest(ARRAY['2020-01-01', NULL]::timestamptz[]) at RETURNING id`,
    [{ en: 'Born again', es: '' }],
  );
  expect(await leader.problem(GROUP.postGuide, { groupId, input: { studyGuideId: draft.id } })).toMatchObject({
    field: 'studyGuideId',
  });
  await leader.mutate(GROUP.postGuide, { groupId, input: { studyGuideId: published.id, text: 'Question 2 only' } });
  expect((await readGroup(member, group)).inside).toMatchObject({
    studyGuide: published,
    guideText: 'Question 2 only',
  });
  expect((await noticeTitles(member))[0]).toBe('Romans has a new guide');
  await site.sql('UPDATE study_guide SET publish_at = NULL WHERE id = $1', [published.id]);
  expect((await readGroup(member, group)).inside.studyGuide).toBeNull();
});
