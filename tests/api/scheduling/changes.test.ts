import * as fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { addDays } from '#platform/time/days.ts';
import { mutation } from '../../support/caller.ts';
import { setClock } from '../../support/clock.ts';
import { addEvent, DATE_CANCEL, DATE_CHANGE, readFeed, reread, rsvpAsGuest, someone } from '../../support/events.ts';
import { addGroup, leaderViewOf, enrol, GROUP, LEADER } from '../../support/groups.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
let office;
async function signInAt(time) {
  setClock(time);
  office = await site.as('office');
}
beforeEach(() => signInAt('2027-01-04T18:00Z'));

const PREVIEW = 'dates { before { day startTime } after { day startTime } } notified problem';
const DATE_PREVIEW = `query ($id: ID!, $reach: EventReach!, $input: EventDateChangeInput!) {
  eventDateChangePreview(id: $id, reach: $reach, input: $input) { ${PREVIEW} } }`;
const DATE_RESTORE = mutation('eventDateRestore', { id: 'ID!' });

const weekly = (day, startTime = '19:00') => ({ day: `2027-${day}`, startTime, repeat: 'weekly', until: '2027-01-27' });
const wednesdays = () => addEvent(office, weekly('01-06'));
const change = ({ id }, reach, schedule, words = {}) =>
  office.mutate(DATE_CHANGE, { id, reach, input: { schedule, ...words } });
const shown = (dates) =>
  dates.map(
    ({ day, startTime, time, isCancelled }) => `${day.slice(5)} ${startTime ?? time}${isCancelled ? ' off' : ''}`,
  );

async function datesOf({ id }) {
  const fields = 'id day startTime startsAt isCancelled place note rule { repeat until }';
  return (await office.query(`query ($id: ID!) { adminEventDates(eventId: $id) { nodes { ${fields} } } }`, { id }))
    .nodes;
}

/** Past dates too, in the order that they began with. */
async function timesOf({ dates }) {
  const query = 'query ($id: ID!) { adminEventDate(id: $id) { day startTime isCancelled } }';
  return shown(await Promise.all(dates.map(({ id }) => office.query(query, { id }))));
}

test('a cancelled week stays the cancelled one, and no RSVP slips a week', async () => {
  const event = await wednesdays();
  const rsvp = await rsvpAsGuest(site, event.dates[1]);
  await office.mutate(DATE_CANCEL, { id: event.date.id, reach: 'one' });
  await change(event.dates[1], 'all', weekly('01-14'));
  expect(shown(await datesOf(event))).toEqual(['01-07 19:00 off', '01-14 19:00', '01-21 19:00', '01-28 19:00']);
  expect(await reread(site, rsvp)).toMatchObject({ status: 'confirmed', date: { day: '2027-01-14' } });
});

test.each([1, 3])('the end of a series moves with its last date, from date %i', async (index) => {
  const event = await wednesdays();
  const rsvp = await rsvpAsGuest(site, event.dates[3]);
  await change(event.dates[index], 'following', weekly(addDays(event.dates[index].day, 1).slice(5)));
  expect(await datesOf(event)).toHaveLength(4);
  expect(await reread(site, rsvp)).toMatchObject({ status: 'confirmed', date: { day: '2027-01-28' } });
});

test.each([
  [0, '01-08'],
  [1, '01-13'],
])('a new time for all, typed on date %i, leaves one moved date the only Friday', async (index, day) => {
  const event = await wednesdays();
  await change(event.date, 'one', weekly('01-08'));
  await change(event.dates[index], 'all', weekly(day, '18:00'));
  expect(shown(await datesOf(event))).toEqual(['01-08 18:00', '01-13 18:00', '01-20 18:00', '01-27 18:00']);
});

test("a date's own place and note move with it to the new weekday", async () => {
  const event = await wednesdays();
  await change(event.dates[2], 'one', weekly('01-20'), { place: { en: 'Park' }, note: { en: 'Bring a hat' } });
  await change(event.date, 'all', weekly('01-07'), { place: { en: '' } });
  expect((await datesOf(event))[2]).toMatchObject({ day: '2027-01-21', place: 'Park', note: 'Bring a hat' });
});

test.each([
  ['whose new time has passed', '2027-01-06T12:00-08:00', weekly('01-13', '09:00')],
  ['that is under way', '2027-01-06T19:30-08:00', weekly('01-14')],
])('a change for all leaves alone a date %s', async (_, now, schedule) => {
  const event = await wednesdays();
  await signInAt(now);
  await change(event.dates[1], 'all', schedule);
  expect((await timesOf(event))[0]).toBe('01-06 19:00');
});

/** January 6 was postponed to the 22nd, and the 13th and 20th have taken place. */
async function overtaken() {
  const event = await wednesdays();
  const rsvp = await rsvpAsGuest(site, event.dates[1]);
  await change(event.date, 'one', weekly('01-22'));
  await signInAt('2027-01-21T18:00Z');
  return { event, rsvp };
}

test('a change for all passes over the dates that took place before a postponed one', async () => {
  const { event } = await overtaken();
  await change(event.dates[3], 'all', weekly('01-28', '18:00'));
  expect(await timesOf(event)).toEqual(['01-22 18:00', '01-13 19:00', '01-20 19:00', '01-28 18:00']);
  await change(event.date, 'following', { ...weekly('01-23', '18:00'), until: '2027-01-28' });
  expect(await timesOf(event)).toEqual(['01-23 18:00', '01-13 19:00', '01-20 19:00', '01-30 18:00']);
});

test('cancelling all spares the dates that took place before a postponed one', async () => {
  const { event, rsvp } = await overtaken();
  await office.mutate(DATE_CANCEL, { id: event.dates[3].id, reach: 'all' });
  expect(await timesOf(event)).toEqual(['01-22 19:00 off', '01-13 19:00', '01-20 19:00', '01-27 19:00 off']);
  expect((await reread(site, rsvp)).status).toBe('confirmed');
});

test("a new end for all does not spread the opened date's own start", async () => {
  const event = await wednesdays();
  await change(event.date, 'one', { ...weekly('01-06', '17:00'), endTime: '20:00' });
  await change(event.date, 'all', { ...weekly('01-06', '17:00'), endTime: '21:00' });
  expect(shown(await datesOf(event))).toEqual(['01-06 17:00', '01-13 19:00', '01-20 19:00', '01-27 19:00']);
});

test('a new weekday is refused where it would land on a date that was moved by hand', async () => {
  const event = await wednesdays();
  await change(event.date, 'one', weekly('01-21'));
  const variables = { id: event.dates[1].id, reach: 'following', input: { schedule: weekly('01-14') } };
  expect((await office.problem(DATE_CHANGE, variables)).message).toContain('same time on Thursday, January 21');
});

test('a date is neither moved nor put back on top of another', async () => {
  const { dates } = await wednesdays();
  const onto = { id: dates[0].id, reach: 'one', input: { schedule: weekly('01-13') } };
  expect((await office.problem(DATE_CHANGE, onto)).code).toBe('DATES_COINCIDE');
  await office.mutate(DATE_CANCEL, { id: dates[1].id, reach: 'one' });
  await office.mutate(DATE_CHANGE, onto);
  expect((await office.problem(DATE_RESTORE, dates[1])).code).toBe('DATES_COINCIDE');
});

test('a form opened before a change to the series cannot undo it', async () => {
  const { dates } = await wednesdays();
  await change(dates[0], 'all', weekly('01-07'));
  const args = { id: 'ID!', reach: 'EventReach!', input: 'EventDateChangeInput!', version: 'Int' };
  const stale = { id: dates[1].id, reach: 'one', input: { schedule: weekly('01-13') }, version: 1 };
  expect((await office.problem(mutation('eventDateChange', args), stale)).code).toBe('EDIT_CONFLICT');
});

test('the preview names those who would be told, and saves nothing', async () => {
  const event = await wednesdays();
  await rsvpAsGuest(site, event.date, { contact: someone({ firstName: 'Early' }) });
  await rsvpAsGuest(site, event.dates[3], { contact: someone({ firstName: 'Late' }) });
  const input = { schedule: weekly('01-21') };
  const { dates, notified } = await office.query(DATE_PREVIEW, { id: event.dates[2].id, reach: 'following', input });
  expect(dates.map(({ before, after }) => shown([before, after]).join())).toEqual([
    '01-20 19:00,01-21 19:00',
    '01-27 19:00,01-28 19:00',
  ]);
  expect(notified).toEqual(['Late Vega']);
  expect((await datesOf(event))[2].day).toBe('2027-01-20');
});

test('through any edits, what is saved is what the preview showed and what the feed says', async () => {
  const edit = fc.record({
    index: fc.nat(3),
    reach: fc.constantFrom('one', 'following', 'all'),
    days: fc.integer({ min: 0, max: 8 }),
    startTime: fc.constantFrom('19:00', '18:00'),
  });
  const property = fc.property(fc.array(edit, { minLength: 3, maxLength: 5 }), async (edits) => {
    const event = await wednesdays();
    for (const { index, reach, days, startTime } of edits) {
      const { id, day, rule } = (await datesOf(event))[index];
      const variables = { id, reach, input: { schedule: { ...rule, day: addDays(day, days), startTime } } };
      const { dates, problem } = await office.query(DATE_PREVIEW, variables);
      if (problem) expect((await office.problem(DATE_CHANGE, variables)).message).toBe(problem);
      else await office.mutate(DATE_CHANGE, variables);
      expect(shown(await datesOf(event))).toEqual(expect.arrayContaining(shown(dates.map(({ after }) => after))));
    }
    const dates = await datesOf(event);
    expect(dates.map(({ id }) => id).sort()).toEqual(event.dates.map(({ id }) => id).sort());
    expect((await readFeed(site, event.title)).starts).toEqual(dates.map(({ startsAt }) => startsAt.slice(0, 16)));
  });
  await fc.assert(property, { seed: 16, numRuns: 8 });
});

test('students are told that a cancelled meeting is back on, with its note', async () => {
  const create = mutation('classTermCreate', { input: 'EventInput!', schedule: 'EventScheduleInput!' }, 'term { id }');
  const { term } = await office.mutate(create, { input: { title: { en: 'Builders' } }, schedule: weekly('01-06') });
  const [student, [, date]] = [someone(), await datesOf(term)];
  await office.mutate(mutation('classStudentAdd', { termId: 'ID!', input: 'PhonedInInput!' }), {
    termId: term.id,
    input: student,
  });
  await change(date, 'one', weekly('01-13'), { note: { en: 'Bring a pen' } });
  await office.mutate(DATE_CANCEL, { id: date.id, reach: 'one', reason: { en: 'Rain' } });
  await site.emailTo(student.email);
  await office.mutate(DATE_RESTORE, date);
  expect(await site.emailTo(student.email)).toMatchObject({
    subject: 'Class is back on: Builders',
    text: expect.stringMatching(/January 13[^]*Bring a pen/),
  });
});

test('those whose RSVP was cancelled with the date are invited to sign up again', async () => {
  const { date, title } = await wednesdays();
  const { email } = await rsvpAsGuest(site, date);
  await office.mutate(DATE_CANCEL, { id: date.id, reach: 'one' });
  await site.emailTo(email);
  await office.mutate(DATE_RESTORE, date);
  expect((await site.emailTo(email)).subject).toBe(`Back on: ${title}`);
});

/** It meets on Wednesdays at 19:00, and met this evening. */
async function groupThatMet() {
  await signInAt('2027-01-07T05:00Z');
  const group = await addGroup(office);
  const leader = await enrol(site, office, group, 'Lia Leader', { isLeader: true });
  return { group, leader, meetings: async () => (await leaderViewOf(office, group)).comingMeetings };
}

test("a group's new day leaves today's meeting, doubles no edited week and brings back no cancelled one", async () => {
  const { group, leader, meetings } = await groupThatMet();
  const before = await meetings();
  await leader.mutate(LEADER.updateMeeting, { id: before[1].id, input: { otherPlace: 'Park', note: 'Potluck' } });
  await leader.mutate(LEADER.cancelMeeting, { id: before[2].id, isCancelled: true });
  await leader.mutate(LEADER.updateMeeting, { id: before[3].id, input: { day: '2027-01-29' } });
  await leader.mutate(GROUP.rearrange, { id: group.id, input: { weekday: 4 } });
  const after = (await meetings()).slice(0, 5);
  expect(shown(after)).toEqual(['01-06 19:00', '01-14 19:00', '01-21 19:00 off', '01-29 19:00', '02-04 19:00']);
  expect(after.map(({ id }) => id)).toEqual(before.slice(0, 5).map(({ id }) => id));
  expect(after[1].note).toBe('Potluck');
});

test("a group's new day is refused where it would land on a meeting that was moved by hand", async () => {
  const { group, leader, meetings } = await groupThatMet();
  await leader.mutate(LEADER.updateMeeting, { id: (await meetings())[1].id, input: { day: '2027-01-21' } });
  expect((await leader.problem(GROUP.rearrange, { id: group.id, input: { weekday: 4 } })).code).toBe('DATES_COINCIDE');
});

test('a meeting that one change came too late for follows the next', async () => {
  const group = await addGroup(office);
  await office.mutate(GROUP.update, { id: group.id, input: { weekday: 0, time: '10:00' } });
  await office.mutate(GROUP.update, { id: group.id, input: { weekday: 4, time: '18:00' } });
  expect(shown((await leaderViewOf(office, group)).comingMeetings)[0]).toBe('01-07 18:00');
});

test("a change that leaves a group's schedule alone moves no meeting", async () => {
  const { group, leader, meetings } = await groupThatMet();
  for (const { id } of await meetings()) await leader.mutate(LEADER.updateMeeting, { id, input: { note: 'Potluck' } });
  await leader.mutate(GROUP.rearrange, { id: group.id, input: { weeksOfMonth: [2] } });
  const before = await meetings();
  await office.mutate(GROUP.update, { id: group.id, input: { capacity: 20 } });
  expect(await meetings()).toEqual(before);
});

test("a group's meeting that is put back has its note again", async () => {
  const { leader, meetings } = await groupThatMet();
  const { id } = (await meetings())[1];
  await leader.mutate(LEADER.updateMeeting, { id, input: { note: 'Potluck' } });
  await leader.mutate(LEADER.cancelMeeting, { id, isCancelled: true, note: 'Rain' });
  await leader.mutate(LEADER.cancelMeeting, { id, isCancelled: false });
  expect((await meetings())[1]).toMatchObject({ isCancelled: false, note: 'Potluck' });
});

test("only a leader sees a group's preview, which names everyone else in it", async () => {
  const { group, leader } = await groupThatMet();
  const member = await enrol(site, office, group, 'Ana Ruiz');
  const preview = `query ($id: ID!) { groupRearrangePreview(id: $id, input: { weekday: 4 }) { ${PREVIEW} } }`;
  const { dates, notified } = await leader.query(preview, group);
  expect([shown([dates[0].before, dates[0].after]), notified]).toEqual([['01-13 19:00', '01-14 19:00'], ['Ana Ruiz']]);
  expect(await member.query(preview, group)).toEqual({ dates: [], notified: [], problem: expect.any(String) });
});

test("a group's meeting is not an event's date", async () => {
  const [meeting] = await (await groupThatMet()).meetings();
  expect(await office.query('query ($id: ID!) { adminEventDate(id: $id) { day } }', meeting)).toBeNull();
  expect((await office.problem(DATE_CANCEL, { id: meeting.id, reach: 'one' })).code).toBe('NOT_FOUND');
});
