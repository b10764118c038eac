import { beforeEach, expect, test } from 'vitest';
import { extendEvents } from '#server/modules/events/actions/plan-dates.ts';
import { mutation } from '../../support/caller.ts';
import { setClock } from '../../support/clock.ts';
import {
  addEvent,
  DATE_CANCEL,
  DATE_CHANGE,
  datesOf,
  EVENT_CREATE,
  readFeed,
  reread,
  RSVP_CREATE,
  rsvpAsGuest,
  someone,
} from '../../support/events.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const guest = site.guest();
let office;
beforeEach(async () => {
  setClock('2027-01-04T18:00Z');
  office = await site.as('office');
});

const days = (dates) => dates.map(({ day }) => day);
const weekly = (day, startTime, until?) => ({ day, startTime, repeat: 'weekly', until });

test('Wednesdays at 19:00 from June 16 are June 16, 23 and 30 in the grid, the list, the portal and the feed', async () => {
  const { title: search, dates } = await addEvent(office, weekly('2027-06-16', '19:00'));
  const june = ['2027-06-16', '2027-06-23', '2027-06-30'];
  const grid = await guest.query(
    'query ($search: String) { eventMonth(month: "2027-06", search: $search) { dates { day } } }',
    { search },
  );
  const list = await guest.query(
    'query ($search: String) { eventDates(to: "2027-06-30", search: $search) { nodes { day } } }',
    { search },
  );
  expect([days(grid.dates), days(list.nodes), days(dates.slice(0, 3))]).toEqual([june, june, june]);
  expect((await readFeed(site, search)).starts.slice(0, 3)).toEqual([
    '2027-06-17T02:00',
    '2027-06-24T02:00',
    '2027-07-01T02:00',
  ]);
});

test('the unfiltered list is the same as a filtered one that leaves nothing out, and its cursor goes on from it', async () => {
  await addEvent(office, { day: '2027-01-04', startTime: '07:00', endTime: '08:00' });
  await addEvent(office, { day: '2027-01-04', startTime: '12:00' }, { publishing: { status: 'draft' } });
  const coming = [await addEvent(office, { day: '2027-01-04' }), await addEvent(office, weekly('2027-01-04', '13:00'))];
  const list = (variables) =>
    guest.query(
      `query ($first: Int!, $to: Day, $after: String) { eventDates(first: $first, to: $to, after: $after) {
        totalCount nodes { id startsAt } pageInfo { hasNextPage hasPreviousPage startCursor endCursor } } }`,
      variables,
    );
  for (const first of [1, 2, 100]) expect(await list({ first })).toEqual(await list({ first, to: '2099-01-01' }));
  const opening = await list({ first: 1 });
  const next = await list({ first: 1, after: opening.pageInfo.endCursor });
  expect([opening.nodes[0].id, next.nodes[0].id]).toEqual(coming.map(({ date }) => date.id));
});

test('Sundays stay at 11:00 through both daylight-saving changes, in the API and for an independent parser', async () => {
  const { title, dates } = await addEvent(office, weekly('2027-03-07', '11 AM'));
  const { starts } = await readFeed(site, title);
  expect(starts).toEqual(
    expect.arrayContaining(['2027-03-07T19:00', '2027-03-14T18:00', '2027-10-31T18:00', '2027-11-07T19:00']),
  );
  expect(starts).toEqual(dates.map(({ startsAt }) => startsAt.slice(0, 16)));
});

test('"this and following" from week 10 of 52 moves the rest to 18:30, keeps RSVPs and tells only those affected', async () => {
  const event = await addEvent(office, weekly('2027-01-06', '19:00', '2027-12-29'));
  const early = await rsvpAsGuest(site, event.dates[8]);
  const late = await rsvpAsGuest(site, event.dates[30], { language: 'es' });
  await site.emailTo(late.email);
  await office.mutate(DATE_CHANGE, {
    id: event.dates[9].id,
    reach: 'following',
    input: { schedule: weekly('2027-03-10', '18:30', '2027-12-29') },
  });
  const dates = await datesOf(office, event);
  expect(dates.map(({ startTime }) => startTime)).toEqual([...Array(9).fill('19:00'), ...Array(43).fill('18:30')]);
  expect(dates.map(({ id }) => id)).toEqual(event.dates.map(({ id }) => id));
  expect(await reread(site, late)).toMatchObject({
    status: 'confirmed',
    date: { day: '2027-08-04', startTime: '18:30' },
  });
  expect(await site.emailTo(late.email)).toMatchObject({
    subject: 'Nuevo horario o lugar: Cena',
    text: expect.stringContaining('6:30'),
  });
  expect(site.smtp.emails.filter(({ to }) => to === early.email)).toHaveLength(1);
  expect((await readFeed(site, event.title)).starts).toEqual(dates.map(({ startsAt }) => startsAt.slice(0, 16)));
});

test.each([
  ['timed', '19:00', ['2027-02-04T03:00', '2027-02-12T03:00', '2027-02-25T03:00']],
  ['all-day', null, ['2027-02-03', '2027-02-11', '2027-02-24']],
])(
  'one moved and one cancelled date of a %s series reach the feed, with a higher sequence',
  async (_, startTime, expected) => {
    const { title, dates } = await addEvent(office, weekly('2027-02-03', startTime, '2027-02-24'));
    await office.mutate(DATE_CHANGE, {
      id: dates[1].id,
      reach: 'one',
      input: { schedule: { day: '2027-02-11', startTime } },
    });
    await office.mutate(DATE_CANCEL, { id: dates[2].id, reach: 'one' });
    const { starts, entries } = await readFeed(site, title);
    expect(starts).toEqual(expected);
    expect(entries[0].getFirstPropertyValue('sequence')).toBe(2);
  },
);

test.each([
  ['everyOtherWeek', '2027-02-05', ['2027-02-05', '2027-02-19', '2027-03-05']],
  ['monthly', '2027-02-05', ['2027-02-05', '2027-03-05', '2027-04-02']],
  ['monthly', '2027-01-29', ['2027-01-29', '2027-02-26', '2027-03-26']],
])('%s from %s agrees with the feed', async (repeat, day, expected) => {
  const { title, dates } = await addEvent(office, { day, repeat, until: '2027-12-31' });
  expect(days(dates.slice(0, 3))).toEqual(expected);
  expect((await readFeed(site, title)).starts).toEqual(days(dates));
});

test('a new weekday takes RSVPs along, and a thinner pattern cancels the dates that it leaves out', async () => {
  const event = await addEvent(office, weekly('2027-02-03', '19:00', '2027-02-28'));
  const [second, third] = [await rsvpAsGuest(site, event.dates[1]), await rsvpAsGuest(site, event.dates[2])];
  const schedule = weekly('2027-02-04', '19:00', '2027-02-28');
  await office.mutate(DATE_CHANGE, { id: event.date.id, reach: 'all', input: { schedule } });
  expect((await reread(site, second)).date.day).toBe('2027-02-11');
  await office.mutate(DATE_CHANGE, {
    id: event.date.id,
    reach: 'all',
    input: { schedule: { ...schedule, repeat: 'everyOtherWeek' } },
  });
  expect(await reread(site, second)).toMatchObject({ status: 'cancelled', ending: 'dateCancelled' });
  expect(await reread(site, third)).toMatchObject({ status: 'confirmed', date: { day: '2027-02-18' } });
  expect((await readFeed(site, event.title)).starts).toEqual(['2027-02-05T03:00', '2027-02-19T03:00']);
});

test('cancelling all leaves past dates alone, and a series with no end grows until it is ended', async () => {
  const event = await addEvent(office, weekly('2026-12-23', '19:00'));
  const lastDay = async () =>
    (
      await site.sql(
        'SELECT max(day) AS day, count(*) = count(DISTINCT day) AS once FROM occurrence WHERE event_id = $1 AND series_id IS NOT NULL',
        [event.id],
      )
    )[0];
  const aYearOn = () => extendEvents.run({ ...site.ctx(), now: new Date('2028-01-04T18:00Z') });
  await Promise.all([aYearOn(), aYearOn()]);
  expect(await lastDay()).toEqual({ day: '2030-01-02', once: true });
  await office.mutate(mutation('eventCancel', { id: 'ID!' }), event);
  await aYearOn();
  expect(await datesOf(office, event)).toMatchObject([{ day: '2027-01-06', isCancelled: true }]);
  expect((await readFeed(site, event.title)).starts).toEqual(['2026-12-24T03:00', '2026-12-31T03:00']);
});

test('typed text stays text in the feed and the page, and a longer date has an exclusive end', async () => {
  const title = 'Niños; año, \\ </script><b>';
  const description = { en: `${'ñ'.repeat(90)}\nEND:VEVENT\nBEGIN:VEVENT\nX-WR-CALNAME:x` };
  const { slug } = await addEvent(
    office,
    { day: '2027-07-30', endDay: '2027-08-01' },
    { title: { en: title }, description },
  );
  const { text, entries } = await readFeed(site, title);
  expect(entries.map((each) => each.getFirstPropertyValue('dtend').toString())).toEqual(['2027-08-02']);
  expect(entries[0].getFirstPropertyValue('description')).toContain(description.en);
  expect(text.split('\r\n').filter((line) => Buffer.byteLength(line) > 75 || line.includes('\n'))).toEqual([]);
  expect(text).toMatch(/^DTSTAMP:\d{8}T\d{6}Z\r$/m);
  expect((await readFeed(site, title, `/events/${slug}/calendar.ics`)).starts).toEqual(['2027-07-30']);
});

test('a copy is a draft that guests cannot find, subscribe to or sign up for', async () => {
  const original = await addEvent(office, { day: '2027-05-01' }, { questions: [{ label: { en: 'Size?' } }] });
  await rsvpAsGuest(site, original.date);
  const copying = mutation(
    'eventCopy',
    { id: 'ID!', schedule: 'EventScheduleInput!' },
    'event { slug status questions { label { en } } date { id tally { confirmed } } }',
  );
  const { event: copy } = await office.mutate(copying, { id: original.id, schedule: { day: '2027-06-01' } });
  expect(copy).toMatchObject({
    status: 'draft',
    questions: [{ label: { en: 'Size?' } }],
    date: { tally: { confirmed: 0 } },
  });
  expect(await guest.query('query ($slug: String!) { event(slug: $slug) { id } }', copy)).toBeNull();
  expect((await readFeed(site, original.title)).starts).toEqual(['2027-05-01']);
  const sitemap = await (await fetch(`${site.url}/sitemap.xml`)).text();
  expect([original.slug, copy.slug].map((slug) => sitemap.includes(`/events/${slug}<`))).toEqual([true, false]);
  expect(await guest.problem(RSVP_CREATE, { dateId: copy.date.id, input: { contact: someone() } })).toMatchObject({
    code: 'NOT_FOUND',
  });
  expect(await office.problem(mutation('eventDelete', { id: 'ID!' }), original)).toMatchObject({
    code: 'EVENT_IN_USE',
  });
});

test.each([
  [{ day: '2027-02-30' }, 'INVALID_DAY', 'schedule.day'],
  [{ day: '2027-02-03', startTime: '19:00', endTime: '8:00' }, 'EVENT_ENDS_BEFORE_START', 'schedule.endTime'],
  [weekly('2027-02-03', '19:00', '2027-01-01'), 'REPEAT_ENDS_BEFORE_START', 'schedule.until'],
])('%j is refused at its field', async (schedule, code, field) => {
  expect(await office.problem(EVENT_CREATE, { input: { title: { es: 'Cena' } }, schedule })).toMatchObject({
    code,
    field,
  });
});

test("a new time zone keeps each date's wall-clock time, and the feed follows", async () => {
  const event = await addEvent(office, weekly('2027-03-07', '11:00', '2027-03-14'));
  const admin = await site.as('admin');
  await admin.mutate(mutation('churchUpdate', { input: 'ChurchInput!' }), { input: { timeZone: 'America/Phoenix' } });
  const expected = ['2027-03-07T18:00', '2027-03-14T18:00'];
  expect((await datesOf(office, event)).map(({ startsAt }) => startsAt.slice(0, 16))).toEqual(expected);
  expect((await readFeed(site, event.title)).starts).toEqual(expected);
});
