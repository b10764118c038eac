import { beforeAll, describe, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import {
  ASK_TO_JOIN,
  ASK_TO_MEET,
  fetchCalendar,
  ITEM,
  listed,
  newcomer,
  newPhone,
  readCalendar,
} from '../../support/inbox.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const office = await site.as('office');
const pastor = await site.as('pastor');
const admin = await site.as('admin');

const change = (name, args) => mutation(name, { id: 'ID!', ...args }, `item { ${ITEM} }`);
const ACCEPT = change('meetingRequestAccept', { input: 'MeetingInput!' });
const CANCEL = change('meetingRequestCancel', { note: 'String' });
const NOTE = change('meetingRequestNoteAdd', { body: 'String!' });
const REPLY = change('meetingRequestReply', { input: 'ReplyInput!' });
const TIMELINE = 'query ($id: ID!) { person(id: $id) { timeline { title detail adminPath } } }';

const YEAR = new Date().getFullYear() + 1;
const SUMMER = { day: `${YEAR}-07-06`, time: '3:30 PM' };

async function request(details = {}, caller = site.guest()) {
  const input = newcomer(details);
  await caller.mutate(ASK_TO_MEET, { input });
  await site.runJobs();
  return (await listed(pastor, 'meetingRequests', input.lastName))[0];
}

describe('accepting', () => {
  let id, email, phone, first, link;
  beforeAll(async () => {
    ({ id, email, phone } = await request({ phone: newPhone() }, site.guest().with({ language: 'es' })));
  });

  test('emails the time and a calendar file', async () => {
    const place = 'Salón 2; entrada de atrás, junto al jardín de la señora Muñoz \\ estacionamiento pequeño';
    const { item } = await pastor.mutate(ACCEPT, { id, input: { ...SUMMER, place, note: 'Ahí le espero.' } });
    expect(item).toMatchObject({ status: 'inProgress', assignee: { id: pastor.account.id } });
    const accepted = await site.emailTo(email);
    expect(accepted.text).toMatch(/6 de julio a las 3:30 p\. ?m\. Lugar: Salón 2[^]*Ahí le espero/);
    expect(accepted.headerLines.find(({ key }) => key === 'reply-to').line).toContain(pastor.account.email);
    first = readCalendar(accepted.attachments[0].content);
    expect(first).toMatchObject({
      sequence: 0,
      start: `${YEAR}-07-06T22:30:00.000Z`,
      end: `${YEAR}-07-06T23:15:00.000Z`,
      location: place,
      summary: 'Cita con un pastor · First Faith',
    });
  });

  test('also texts a link to that file', async () => {
    ({ link } = await site.textTo(phone));
    expect(await fetchCalendar(link)).toEqual(first);
    const lines = (await (await fetch(link)).text()).split('\r\n');
    expect(Math.max(...lines.map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
  });

  test('another time then moves the same entry', async () => {
    await pastor.mutate(ACCEPT, { id, input: { day: `${YEAR}-12-07`, time: '15:30', minutes: 60 } });
    const moved = await site.emailTo(email);
    expect(moved.subject).toBe('Su cita cambió');
    const second = readCalendar(moved.attachments[0].content);
    expect(second).toMatchObject({
      uid: first.uid,
      sequence: 1,
      start: `${YEAR}-12-07T23:30:00.000Z`,
      location: '123 Church Street, Your City, CA 90000',
    });
    expect(await fetchCalendar(link)).toEqual(second);
  });

  test('after calling off brings the same entry back', async () => {
    await pastor.mutate(CANCEL, { id });
    const third = readCalendar((await site.emailTo(email)).attachments[0].content);
    expect(third).toMatchObject({ uid: first.uid, sequence: 2, status: 'CANCELLED' });
    await pastor.mutate(ACCEPT, { id, input: SUMMER });
    expect(await fetchCalendar(link)).toMatchObject({ uid: first.uid, sequence: 3, status: 'CONFIRMED' });
  });

  test('a wrong time, or calling off before there is one, is refused by name', async () => {
    const { id } = await request();
    expect((await pastor.problem(CANCEL, { id })).code).toBe('MEETING_NOT_SET');
    expect(await pastor.problem(ACCEPT, { id, input: { ...SUMMER, day: '2020-07-06' } })).toMatchObject({
      code: 'MEETING_IN_PAST',
      field: 'day',
    });
    expect(await pastor.problem(ACCEPT, { id, input: { ...SUMMER, time: '25:00' } })).toMatchObject({
      code: 'INVALID_TIME',
      field: 'time',
    });
  });

  test('twice at once tells the person once', async () => {
    const { id, email } = await request();
    const answers = await Promise.all([1, 2].map(() => pastor.query(ACCEPT, { id, input: SUMMER })));
    expect(answers.flatMap(({ userErrors }) => userErrors)).toMatchObject([{ code: 'MEETING_UNCHANGED' }]);
    await site.runJobs();
    expect(site.smtp.emails.filter(({ to, attachments }) => to === email && attachments.length > 0)).toHaveLength(1);
  });
});

test('a meeting request is absent from every list, id, count, search, timeline, notice and audit row of the office', async () => {
  await site.runJobs();
  const emailsBefore = site.smtp.emails.length;
  const { id, person, email } = await request({ firstName: 'Quetzal', message: 'zebra' });
  await pastor.mutate(NOTE, { id, body: 'zebra again' });
  await pastor.mutate(ACCEPT, { id, input: SUMMER });
  await site.runJobs();

  for (const field of [
    'meetingRequests { totalCount }',
    `meetingRequest(id: "${id}") { id }`,
    'meetingRequestUnreadCount',
    'meetingRequestAssignees { id }',
  ]) {
    expect(await office.refusal(`{ ${field} }`)).toBe('FORBIDDEN');
  }
  expect(await office.refusal(ACCEPT, { id, input: SUMMER })).toBe('FORBIDDEN');
  for (const caller of [office, admin]) {
    const { data } = await caller.request(
      `{ signUp(id: "${id}") { id } signUpUnreadCount signUps(view: all, kind: meeting) { totalCount } }`,
    );
    expect(data).toEqual({ signUp: null, signUpUnreadCount: 0, signUps: { totalCount: 0 } });
  }
  expect(await listed(office, 'signUps', 'zebra')).toEqual([]);
  for (const attempt of [
    'Update(id: $id, input: { status: done })',
    'MarkRead(id: $id)',
    'NoteAdd(id: $id, body: "x")',
    'Reply(id: $id, input: { channel: email, body: "x" })',
  ]) {
    expect(
      (await office.problem(`mutation ($id: ID!) { signUp${attempt} { userErrors { code } } }`, { id })).code,
    ).toBe('NOT_FOUND');
  }
  const assign = change('meetingRequestUpdate', { input: 'FollowUpInput!' });
  expect((await pastor.problem(assign, { id, input: { assigneeId: office.account.id } })).code).toBe(
    'ASSIGNEE_CANNOT_SEE',
  );

  expect(JSON.stringify(await office.query(TIMELINE, { id: person.id }))).not.toMatch(/meeting|zebra|email/i);
  expect((await pastor.query(TIMELINE, { id: person.id })).timeline).toContainEqual({
    title: 'Meeting request',
    detail: null,
    adminPath: `/admin/inbox/meetings/${id}`,
  });

  const notices = site.smtp.emails.slice(emailsBefore).filter(({ to }) => to !== email);
  expect(notices).toMatchObject([{ to: pastor.account.email, subject: 'New in the inbox: Meeting request' }]);
  const { nodes } = await admin.query(
    '{ auditEntries(search: "meetingRequest") { nodes { action subject details } } }',
  );
  expect(nodes).toContainEqual({ action: 'meetingRequestNoteAdd', subject: null, details: {} });
  expect(JSON.stringify([notices, nodes])).not.toMatch(/zebra|Quetzal|Núñez/);
});

test('with no pastor the administrators are told, and someone who has lost the role is not', async () => {
  await site.sql("UPDATE account SET roles = '{office}' WHERE id = $1", [pastor.account.id]);
  const before = site.smtp.emails.length;
  const input = newcomer();
  await site.guest().mutate(ASK_TO_MEET, { input });
  await site.runJobs();
  await site.sql("UPDATE account SET roles = '{pastor}' WHERE id = $1", [pastor.account.id]);
  expect(
    site.smtp.emails
      .slice(before)
      .map(({ to }) => to)
      .sort(),
  ).toEqual([admin.account.email, input.email]);
});

test('an integrator with only the pastoral scope can answer', async () => {
  const create = mutation('apiTokenCreate', { input: 'ApiTokenInput!' }, 'token');
  const { token } = await admin.mutate(create, { input: { name: 'Care app', scopes: ['admin:pastoral'] } });
  const integrator = site.guest().with({ token });
  const { id } = await request();
  const { item } = await integrator.mutate(REPLY, { id, input: { channel: 'email', body: 'We will call.' } });
  expect(item.thread.at(-1)).toMatchObject({ kind: 'reply', authorName: expect.stringContaining('Care app') });
  expect(await integrator.refusal('{ signUpUnreadCount }')).toBe('FORBIDDEN');
});

describe('the person behind a request', () => {
  test('keeps it through a merge by the office, who still cannot see it', async () => {
    const { id, person } = await request();
    const other = newcomer();
    await site.guest().mutate(ASK_TO_JOIN, { input: other });
    const [{ person: kept }] = await listed(office, 'signUps', other.lastName);
    await office.mutate(mutation('personMerge', { fromId: 'ID!', intoId: 'ID!' }), {
      fromId: person.id,
      intoId: kept.id,
    });
    expect(await site.sql('SELECT person_id FROM inbox_item WHERE id = $1', [id])).toEqual([{ person_id: kept.id }]);
    const titles = async (caller) => (await caller.query(TIMELINE, { id: kept.id })).timeline.map(({ title }) => title);
    expect(await titles(pastor)).toEqual(expect.arrayContaining(['Meeting request', 'Request to join']));
    expect(await titles(office)).not.toContain('Meeting request');
  });

  test("downloads it without the staff's notes or the texts of another's phone, and is erased with it", async () => {
    const member = await site.as('member', { fullName: 'Inés Quiroga' });
    const { id, person } = await request(
      { firstName: 'Inés', lastName: 'Quiroga', phone: newPhone(), message: 'my own words' },
      member,
    );
    await pastor.mutate(NOTE, { id, body: 'staff only' });
    await pastor.mutate(REPLY, { id, input: { channel: 'email', body: 'by email' } });
    await pastor.mutate(REPLY, { id, input: { channel: 'text', body: 'to a phone not proved' } });
    const download = JSON.stringify(await member.query('{ viewer { dataExport } }'));
    expect(download).toMatch(/my own words.*by email/);
    expect(download).not.toMatch(/staff only|not proved/);
    await site.sql('UPDATE account SET person_id = NULL WHERE id = $1', [member.account.id]);
    await admin.mutate(mutation('personDelete', { id: 'ID!' }), { id: person.id });
    expect(
      await site.sql('SELECT id FROM inbox_item WHERE id = $1 UNION SELECT id FROM inbox_entry WHERE item_id = $1', [
        id,
      ]),
    ).toEqual([]);
  });
});
