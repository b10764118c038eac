import { beforeEach, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { setClock, travel } from '../../support/clock.ts';
import { remindAt } from '../../support/events.ts';
import { newcomer } from '../../support/inbox.ts';
import { PERSON_MERGE } from '../../support/people.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();

const CREATE = mutation(
  'classTermCreate',
  { input: 'EventInput!', schedule: 'EventScheduleInput!' },
  'term { id term { meetings { id } } }',
);
const ENROLL = mutation('classEnroll', { termId: 'ID!' });
const AS_GUEST = mutation('classGuestEnroll', { termId: 'ID!', input: 'ContactInput!' });
const WITHDRAW = mutation('classWithdraw', { id: 'ID!', token: 'String' });
const ATTEND = mutation('classAttendanceMark', { id: 'ID!', dateId: 'ID!', isPresent: 'Boolean!' });
const ENROLLMENT = 'id materials { title document { url } }';
const OWN = `{ viewer { classEnrollments { ${ENROLLMENT} } } }`;
const SCHEDULE = { day: '2031-03-05', startTime: '19:00', repeat: 'weekly', until: '2031-03-19' };

let office;
beforeEach(async () => {
  setClock('2031-03-01T20:00:00Z');
  office = await site.as('office');
});

async function newTerm(details = {}) {
  const input = {
    title: { en: 'Spring term', es: 'Curso de primavera' },
    publishing: { status: 'published' },
    ...details,
  };
  const { id, term } = (await office.mutate(CREATE, { input, schedule: SCHEDULE })).term;
  return { termId: id, meetings: term.meetings };
}

const studentsOf = async (id) =>
  (await office.query(`{ adminClassTerm(id: "${id}") { students { id personId attendedIds completedOn } } }`)).students;
const byLink = (token) => site.guest().query(`{ classEnrollment(token: "${token}") { ${ENROLLMENT} } }`);

test('eight racing for three places get three, and a withdrawal reopens one', async () => {
  const { termId } = await newTerm({ capacity: 3 });
  const people = Array.from({ length: 8 }, () => newcomer());
  const codes = await Promise.all(
    people.map(async (input) => (await site.guest().query(AS_GUEST, { termId, input })).userErrors[0]?.code),
  );
  expect(codes.filter(Boolean)).toEqual(Array(5).fill('CLASS_FULL'));
  const { token } = await site.emailTo(people[codes.indexOf(undefined)].email);
  const [{ id }, member] = [await byLink(token), await site.as('member')];
  expect(await member.problem(WITHDRAW, { id })).toMatchObject({ code: 'NOT_FOUND' });
  const other = (await studentsOf(termId)).find((student) => student.id !== id);
  expect(await site.guest().problem(WITHDRAW, { id: other.id, token })).toMatchObject({ code: 'NOT_FOUND' });
  await site.guest().mutate(WITHDRAW, { id, token });
  await member.mutate(ENROLL, { termId });
  await member.mutate(ENROLL, { termId });
  expect(await studentsOf(termId)).toHaveLength(3);
});

test('materials and their files open only to those enrolled, for as long as they are', async () => {
  const { termId } = await newTerm();
  const file = new File(['%PDF-1.4 zebra\n%%EOF'], 'Week 1.pdf');
  const { document } = await office.mutate(mutation('classFileUpload', { file: 'Upload!' }, 'document { id }'), {
    file,
  });
  await office.mutate(mutation('classMaterialCreate', { termId: 'ID!', input: 'ClassMaterialInput!' }), {
    termId,
    input: { title: { en: 'Week 1' }, documentId: document.id },
  });
  const member = await site.as('member', { fullName: 'Ana Luna' });
  await member.mutate(ENROLL, { termId: (await newTerm()).termId });
  // A stranger who types her name and email gives her nothing, and takes nothing of hers.
  await site
    .guest()
    .mutate(AS_GUEST, { termId, input: { firstName: 'Ana', lastName: 'Luna', email: member.account.email } });
  expect((await member.query(OWN)).classEnrollments).toMatchObject([{ materials: [] }]);
  expect((await fetch(`${site.url}/media/documents/${document.id}`)).status).toBe(403);

  await member.mutate(ENROLL, { termId });
  expect(await studentsOf(termId)).toHaveLength(1);
  const [{ id, materials }] = (await member.query(OWN)).classEnrollments;
  const link = site.url + materials[0].document.url;
  expect(await (await fetch(link)).text()).toContain('zebra');
  await member.mutate(WITHDRAW, { id });
  expect((await member.query(OWN)).classEnrollments).toMatchObject([{ materials: [] }]);

  const copy = mutation('eventCopy', { id: 'ID!', schedule: 'EventScheduleInput!' }, 'event { id }');
  const { event } = await office.mutate(copy, { id: termId, schedule: SCHEDULE });
  expect(
    await office.query(`{ adminClassTerm(id: "${event.id}") { students { id } materials { document { id } } } }`),
  ).toEqual({ students: [], materials: [{ document }] });
  expect(await member.problem(ENROLL, { termId: event.id })).toMatchObject({ code: 'NOT_FOUND' });
  travel({ minutes: 31 });
  expect((await fetch(link)).status).toBe(403);
});

test('a guest is filed in the inbox, told of a cancelled meeting, and reminded of the first that is held', async () => {
  const { termId, meetings } = await newTerm();
  const input = newcomer();
  for (let sent = 0; sent < 2; sent += 1)
    await site.guest().with({ language: 'es' }).mutate(AS_GUEST, { termId, input });
  expect((await site.emailTo(input.email)).text).toContain('miércoles 5 de marzo a las 7:00');
  expect((await office.query(`{ signUps(search: "${input.lastName}") { nodes { kind } } }`)).nodes).toEqual([
    { kind: 'class' },
  ]);
  await office.mutate(mutation('eventDateCancel', { id: 'ID!', reach: 'EventReach!' }), {
    id: meetings[0].id,
    reach: 'one',
  });
  expect((await site.emailTo(input.email)).subject).toBe('No habrá clase: Curso de primavera');
  await remindAt(site, '2031-03-11T17:00:00Z');
  expect(await site.emailTo(input.email)).toMatchObject({
    subject: 'Su clase es mañana: Curso de primavera',
    text: expect.stringContaining('12 de marzo'),
  });
  setClock('2031-03-20T04:00:00Z');
  expect(await site.guest().problem(AS_GUEST, { termId, input: newcomer() })).toMatchObject({ code: 'CLASS_CLOSED' });
});

test('attendance and completion survive a merge, and completion shows on the timeline', async () => {
  const { termId, meetings } = await newTerm({ capacity: 1 });
  const add = mutation('classStudentAdd', { termId: 'ID!', input: 'PhonedInInput!' }, 'student { id personId }');
  const [one, twin] = [
    (await office.mutate(add, { termId, input: newcomer() })).student,
    (await office.mutate(add, { termId, input: newcomer() })).student,
  ];
  expect(await office.problem(ATTEND, { id: one.id, dateId: meetings[0].id, isPresent: true })).toMatchObject({
    code: 'CLASS_MEETING_TO_COME',
  });

  setClock('2031-04-01T20:00:00Z');
  office = await site.as('office');
  for (const [{ id }, week] of [
    [one, 0],
    [one, 0],
    [twin, 0],
    [twin, 1],
  ])
    await office.mutate(ATTEND, { id, dateId: meetings[week].id, isPresent: true });
  await office.mutate(mutation('classCompletionMark', { id: 'ID!', isCompleted: 'Boolean!' }), {
    id: twin.id,
    isCompleted: true,
  });
  await office.mutate(PERSON_MERGE, { intoId: one.personId, fromId: twin.personId });
  const [student, ...others] = await studentsOf(termId);
  expect([student.attendedIds.length, student.completedOn, others]).toEqual([2, '2031-03-19', []]);
  const { timeline } = await office.query(`{ person(id: "${one.personId}") { timeline { title detail } } }`);
  expect(timeline).toContainEqual({ title: 'Completed the Kingdom Builders class', detail: 'Spring term' });
});
