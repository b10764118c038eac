import { beforeEach, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { setClock } from '../../support/clock.ts';
import { remindAt, someone } from '../../support/events.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
let office;
beforeEach(async () => {
  setClock('2027-01-04T18:00Z');
  office = await site.as('office');
});

const SHIFT_UPDATE = mutation('volunteerShiftUpdate', {
  id: 'ID!',
  input: 'VolunteerShiftInput!',
  reach: 'EventReach!',
  version: 'Int',
});
const SHIFTS = 'query ($id: ID!) { adminVolunteerOpportunity(id: $id) { shifts { day startTime } } }';
const shiftsOf = async (opportunity) =>
  (await office.query(SHIFTS, opportunity)).shifts.map(({ day, startTime }) => `${day.slice(5)} ${startTime}`);

/** Four weeks, with someone on the last. */
async function shiftsFrom(startTime) {
  const create = mutation('volunteerOpportunityCreate', { input: 'VolunteerOpportunityInput!' }, 'opportunity { id }');
  const { opportunity } = await office.mutate(create, { input: { title: { en: 'Bakery' } } });
  const add = mutation(
    'volunteerShiftsAdd',
    { opportunityId: 'ID!', input: 'VolunteerShiftInput!', weeks: 'Int!' },
    'shifts { id }',
  );
  const input = { day: '2027-01-06', startTime, endTime: '11:00', places: 2 };
  const { shifts } = await office.mutate(add, { opportunityId: opportunity.id, input, weeks: 4 });
  const volunteer = someone();
  await office.mutate(mutation('volunteerAdd', { shiftId: 'ID!', input: 'PhonedInInput!' }), {
    shiftId: shifts[3].id,
    input: volunteer,
  });
  await site.emailTo(volunteer.email);
  return { opportunity, shifts, volunteer };
}

test('a shift and those that follow move together, and a cancelled one does not return', async () => {
  const { opportunity, shifts, volunteer } = await shiftsFrom('09:00');
  await office.mutate(mutation('volunteerShiftCancel', { id: 'ID!' }), shifts[2]);
  await office.mutate(SHIFT_UPDATE, { id: shifts[1].id, input: { day: '2027-01-14' }, reach: 'following' });
  expect(await shiftsOf(opportunity)).toEqual(['01-06 09:00', '01-14 09:00', '01-28 09:00']);
  expect((await site.emailTo(volunteer.email)).text).toContain('January 28');
});

test('all coming shifts include those that an earlier change split off', async () => {
  const { opportunity, shifts } = await shiftsFrom('09:00');
  await office.mutate(SHIFT_UPDATE, { id: shifts[2].id, input: { day: '2027-01-21' }, reach: 'following' });
  await office.mutate(SHIFT_UPDATE, { id: shifts[1].id, input: { startTime: '08:00' }, reach: 'all' });
  expect(await shiftsOf(opportunity)).toEqual(['01-06 08:00', '01-13 08:00', '01-21 08:00', '01-28 08:00']);
});

test("a shift that took a cancelled one's day stops no later change", async () => {
  const { opportunity, shifts } = await shiftsFrom('09:00');
  await office.mutate(mutation('volunteerShiftCancel', { id: 'ID!' }), shifts[2]);
  await office.mutate(SHIFT_UPDATE, { id: shifts[1].id, input: { day: '2027-01-20' }, reach: 'one' });
  await office.mutate(SHIFT_UPDATE, { id: shifts[0].id, input: { startTime: '08:00' }, reach: 'all' });
  expect(await shiftsOf(opportunity)).toEqual(['01-06 08:00', '01-20 08:00', '01-27 08:00']);
});

test('a form opened before a change to all shifts cannot undo it', async () => {
  const { shifts } = await shiftsFrom('09:00');
  await office.mutate(SHIFT_UPDATE, { id: shifts[0].id, input: { places: 3 }, reach: 'all', version: 1 });
  const stale = { id: shifts[1].id, input: { places: 2 }, reach: 'one', version: 1 };
  expect((await office.problem(SHIFT_UPDATE, stale)).code).toBe('EDIT_CONFLICT');
});

test('a 4:30 shift is reminded at 10:00 on the day before', async () => {
  const { volunteer } = await shiftsFrom('04:30');
  async function remindersAt(time) {
    await remindAt(site, time);
    await site.runJobs();
    return site.smtp.emails.filter(({ to, subject }) => to === volunteer.email && subject.startsWith('Reminder'))
      .length;
  }
  expect([await remindersAt('2027-01-26T04:45-08:00'), await remindersAt('2027-01-26T10:00-08:00')]).toEqual([0, 1]);
});
