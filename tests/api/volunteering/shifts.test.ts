import { beforeEach, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { setClock } from '../../support/clock.ts';
import { remindAt } from '../../support/events.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();

const CREATE = mutation('volunteerOpportunityCreate', { input: 'VolunteerOpportunityInput!' }, 'opportunity { id }');
const ADD_SHIFTS = mutation(
  'volunteerShiftsAdd',
  { opportunityId: 'ID!', input: 'VolunteerShiftInput!', weeks: 'Int' },
  'shifts { id day }',
);
const CHANGE = mutation('volunteerShiftUpdate', { id: 'ID!', input: 'VolunteerShiftInput!' });
const ADD = mutation('volunteerAdd', { shiftId: 'ID!', input: 'PhonedInInput!' });
const [SIGN_UP, WITHDRAW, RELEASE, DELETE] = [
  'volunteerShiftSignUp',
  'volunteerShiftWithdraw',
  'volunteerRelease',
  'volunteerOpportunityDelete',
].map((name) => mutation(name, { id: 'ID!' }));
const SHIFT = { day: '2031-03-09', startTime: '9 AM', endTime: '11:30', places: 2 };

let editor;
beforeEach(async () => {
  setClock('2031-03-01T20:00:00Z');
  editor = await site.as('editor');
});

async function newShift(details = {}, shift = {}) {
  const input = { title: { en: 'Pantry', es: 'Despensa' }, location: { en: 'Hall', es: 'Salón' }, ...details };
  const { id: opportunityId } = (await editor.mutate(CREATE, { input })).opportunity;
  const { shifts } = await editor.mutate(ADD_SHIFTS, { opportunityId, input: { ...SHIFT, ...shift } });
  return { id: shifts[0].id, opportunityId };
}

async function seenBy(caller, id) {
  const listed = await caller.query(
    '{ volunteerOpportunities { shifts { id placesLeft volunteers { id name email } } } }',
  );
  return listed.flatMap(({ shifts }) => shifts).find((shift) => shift.id === id);
}

const subjectsTo = async ({ account }) => {
  await site.runJobs();
  return site.smtp.emails.filter(({ to }) => to === account.email).map(({ subject }) => subject);
};

test('eight racing for two places get two, and a withdrawal reopens one', async () => {
  const { id } = await newShift();
  const members = await Promise.all(Array.from({ length: 8 }, () => site.as('member')));
  expect(await seenBy(site.guest(), id)).toMatchObject({ placesLeft: 2 });
  const codes = await Promise.all(members.map(async (each) => (await each.query(SIGN_UP, { id })).userErrors[0]?.code));
  expect(codes.filter(Boolean)).toEqual(Array(6).fill('SHIFT_FULL'));
  const [winner, loser] = [members[codes.indexOf(undefined)], members[codes.indexOf('SHIFT_FULL')]];
  await winner.mutate(SIGN_UP, { id });
  expect(await winner.query('{ viewer { volunteerShifts { id } } }')).toEqual({ volunteerShifts: [{ id }] });
  expect(await seenBy(site.guest(), id)).toMatchObject({ placesLeft: 0 });
  expect(await editor.problem(CHANGE, { id, input: { places: 1 } })).toMatchObject({ code: 'SHIFT_PLACES_TAKEN' });

  await winner.mutate(WITHDRAW, { id });
  expect(await seenBy(site.guest(), id)).toMatchObject({ placesLeft: 1 });
  await loser.mutate(SIGN_UP, { id });
});

test('only the coordinator and events staff see or change a roster', async () => {
  const [coordinator, rival, volunteer] = await Promise.all([
    site.as('member'),
    site.as('member'),
    site.as('member', { fullName: 'Vera Voluntaria' }),
  ]);
  const { id } = await newShift({ coordinator: ` ${coordinator.account.email.toUpperCase()}` });
  await newShift({ coordinator: rival.account.email });
  await volunteer.mutate(SIGN_UP, { id });
  for (const outsider of [site.guest(), rival, volunteer, await site.as('treasurer')]) {
    expect((await seenBy(outsider, id)).volunteers).toBeNull();
  }
  const { volunteers } = await seenBy(coordinator, id);
  expect(volunteers).toMatchObject([{ name: 'Vera Voluntaria', email: volunteer.account.email }]);
  expect((await seenBy(editor, id)).volunteers).toEqual(volunteers);
  expect(await subjectsTo(coordinator)).toEqual(['Someone signed up: Pantry']);

  expect(await rival.problem(RELEASE, { id: volunteers[0].id })).toMatchObject({ code: 'NOT_FOUND' });
  await coordinator.mutate(RELEASE, { id: volunteers[0].id });
  expect(await subjectsTo(volunteer)).toContain('You are no longer on this shift: Pantry');
  const filed = await (await site.as('office')).query('{ signUps(search: "Vera") { nodes { kind subject } } }');
  expect(filed.nodes).toEqual([{ kind: 'volunteer', subject: 'Pantry' }]);
});

test('a volunteer is reminded once, the day before the shift as it was moved, in their language', async () => {
  const { id } = await newShift({}, { day: '2031-03-04' });
  const [rosa, gone] = await Promise.all([site.as('member', { language: 'es' }), site.as('member')]);
  for (const member of [rosa, gone]) await member.mutate(SIGN_UP, { id });
  await gone.mutate(WITHDRAW, { id });
  await editor.mutate(CHANGE, { id, input: { day: '2031-03-09' } });
  await remindAt(site, '2031-03-08T17:55:00Z');
  expect((await subjectsTo(rosa)).sort()).toEqual([
    'Gracias por anotarse: Despensa',
    'Su turno cambió de horario: Despensa',
  ]);
  await site.emailTo(rosa.account.email);

  // The clocks go forward that night.
  await remindAt(site, '2031-03-08T18:00:00Z');
  const reminder = await site.emailTo(rosa.account.email);
  expect(reminder.subject).toBe('Recordatorio de su turno: Despensa');
  expect(reminder.text).toMatch(/domingo 9 de marzo a las 9:00 a\. ?m\. - 11:30[^]*Salón/);
  expect(await subjectsTo(rosa)).toHaveLength(3);
  expect(await subjectsTo(gone)).toEqual(['Thank you for signing up: Pantry']);
});

test('someone who phoned is added once, and told when the opportunity is deleted', async () => {
  const { id, opportunityId } = await newShift();
  const input = { firstName: 'Tomás', lastName: 'Ríos', email: 'tomas@example.org', language: 'es' };
  await editor.mutate(ADD, { shiftId: id, input });
  await editor.mutate(ADD, { shiftId: id, input });
  expect(await seenBy(editor, id)).toMatchObject({ placesLeft: 1 });
  await site.emailTo(input.email);
  await editor.mutate(DELETE, { id: opportunityId });
  expect((await site.emailTo(input.email)).subject).toBe('Su turno se canceló: Despensa');
});

test('drafts, past shifts and impossible ones are refused', async () => {
  const draft = await newShift({ publishing: { status: 'draft' } });
  const { id, opportunityId } = await newShift({}, { day: '2031-03-01' });
  const member = await site.as('member');
  expect(await seenBy(member, draft.id)).toBeUndefined();
  expect(await member.problem(SIGN_UP, { id: draft.id })).toMatchObject({ code: 'NOT_FOUND' });
  expect(await member.problem(SIGN_UP, { id })).toMatchObject({ code: 'SHIFT_OVER' });
  const refusal = async (changes) =>
    (await editor.problem(ADD_SHIFTS, { opportunityId, input: { ...SHIFT, ...changes } })).code;
  expect(await refusal({ endTime: '8:00' })).toBe('SHIFT_ENDS_BEFORE_START');
  expect(await refusal({ day: '2031-02-28' })).toBe('SHIFT_IN_THE_PAST');
  expect(await editor.problem(CREATE, { input: { title: { en: 'A' }, coordinator: 'no@example.org' } })).toMatchObject({
    code: 'COORDINATOR_UNKNOWN',
  });
  const { shifts } = await editor.mutate(ADD_SHIFTS, { opportunityId, input: SHIFT, weeks: 3 });
  expect(shifts.map(({ day }) => day)).toEqual(['2031-03-09', '2031-03-16', '2031-03-23']);
});

test('someone on three shifts that move together gets one message', async () => {
  const { opportunityId } = await newShift();
  const { shifts } = await editor.mutate(ADD_SHIFTS, {
    opportunityId,
    input: { ...SHIFT, day: '2031-03-12' },
    weeks: 3,
  });
  const member = await site.as('member');
  for (const { id } of shifts) await member.mutate(SIGN_UP, { id });
  const move = mutation('volunteerShiftUpdate', { id: 'ID!', input: 'VolunteerShiftInput!', reach: 'EventReach' });
  await editor.mutate(move, { id: shifts[0].id, input: { day: '2031-03-13' }, reach: 'all' });
  expect((await subjectsTo(member)).filter((subject) => subject.includes('new time'))).toHaveLength(1);
  expect(
    site.smtp.emails.find(({ subject, to }) => to === member.account.email && subject.includes('new time')).text,
  ).toMatch(/March 13.*2 more/s);
});
