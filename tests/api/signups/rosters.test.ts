import { beforeEach, describe, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { setClock } from '../../support/clock.ts';
import { remindAt, someone } from '../../support/events.ts';
import { leaderViewOf, GROUP, noticeTitles, STAFF } from '../../support/groups.ts';
import { addPerson, memberOnRecord, PERSON_DELETE, PERSON_MERGE, PERSON_UPDATE } from '../../support/people.ts';
import { namesOn, ROSTERS } from '../../support/rosters.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

const site = await startSite();
const DAY = '2031-03-09';
const CONFIRM = mutation('signupConfirm', { id: 'ID!' });

setClock('2031-03-01T20:00:00Z');
const office = await site.as('office');
beforeEach(() => setClock('2031-03-01T20:00:00Z'));

const problemOf = ({ data }) => Object.values(data)[0].userErrors[0]?.code;

let phones = 100;
const newPhone = () => `+15595550${(phones += 1)}`;

/** Two places, taken by Ana and Bea, with Cy and then Di waiting. */
async function fullRoster(kind, details?) {
  const roster = await ROSTERS[kind](office, DAY, 2, details);
  const members = [];
  for (const name of ['Ana Paz', 'Bea Paz', 'Cy Paz', 'Di Paz']) {
    members.push(await memberOnRecord(site, name));
    expect((await roster.join(members.at(-1), true)).userErrors).toEqual([]);
  }
  return [roster, ...members];
}

describe.each(Object.keys(ROSTERS))('a full %s', (kind) => {
  test('refuses whoever does not ask to wait, and lines up the rest once each', async () => {
    const [roster, ana, , cy, di] = await fullRoster(kind);
    expect((await roster.join(await memberOnRecord(site, 'Eva Paz'), false)).userErrors[0].code).toMatch(/_FULL$/);
    await roster.join(cy, true);
    expect(await namesOn(roster)).toEqual([
      ['Ana Paz', 'Bea Paz'],
      ['Cy Paz', 'Di Paz'],
    ]);
    expect([await roster.turnOf(ana), await roster.turnOf(cy), await roster.turnOf(di)]).toEqual([null, 1, 2]);
    expect(await noticeTitles(cy)).toEqual([expect.stringContaining('on the waitlist')]);
  });

  test('gives a freed place to the first in line, and tells only them', async () => {
    const [roster, ana, , cy, di] = await fullRoster(kind);
    await roster.leave(ana);
    expect(await namesOn(roster)).toEqual([['Bea Paz', 'Cy Paz'], ['Di Paz']]);
    expect([(await noticeTitles(cy)).length, (await noticeTitles(di)).length]).toEqual([2, 1]);
    expect(await roster.turnOf(di)).toBe(1);
  });

  test('sends whoever leaves the line and comes back to its end', async () => {
    const [roster, , , cy] = await fullRoster(kind);
    await roster.leave(cy);
    await roster.join(cy, true);
    expect((await namesOn(roster))[1]).toEqual(['Di Paz', 'Cy Paz']);
  });

  test('fills the places that staff add', async () => {
    const [roster] = await fullRoster(kind);
    await roster.resize(3);
    expect(await namesOn(roster)).toEqual([['Ana Paz', 'Bea Paz', 'Cy Paz'], ['Di Paz']]);
  });

  test('gives away two places that are freed at once exactly once each', async () => {
    const [roster, ana, bea] = await fullRoster(kind);
    const eva = await memberOnRecord(site, 'Eva Paz');
    await Promise.all([roster.leave(ana), roster.join(eva, true), roster.leave(bea)]);
    expect(await namesOn(roster)).toEqual([['Cy Paz', 'Di Paz'], ['Eva Paz']]);
  });

  test('passes over someone who has died', async () => {
    const [roster, ana, , cy] = await fullRoster(kind);
    await office.mutate(PERSON_UPDATE, { id: cy.personId, input: { status: 'deceased' } });
    await roster.leave(ana);
    expect((await namesOn(roster))[0]).toEqual(['Bea Paz', 'Di Paz']);
  });

  test('passes on the place of someone who is erased', async () => {
    const roster = await ROSTERS[kind](office, DAY, 2);
    const people = [];
    for (const name of ['Ana Rey', 'Bea Rey', 'Cy Rey']) {
      people.push(await addPerson(office, name));
      expect(problemOf(await roster.add(office, { personId: people.at(-1).id, whenFull: 'waitlist' }))).toBeUndefined();
    }
    await office.mutate(PERSON_DELETE, { id: people[0].id });
    expect(await namesOn(roster)).toEqual([['Bea Rey', 'Cy Rey'], []]);
  });
});

describe.each(['class', 'shift', 'group'])('merging two people on one %s', (kind) => {
  test('leaves them one place, and gives the other away', async () => {
    const roster = await ROSTERS[kind](office, DAY, 2);
    const people = [
      await addPerson(office, 'Ana Sol'),
      await addPerson(office, 'Ana Sol'),
      await addPerson(office, 'Cy Sol'),
    ];
    for (const { id } of people) await roster.add(office, { personId: id, whenFull: 'waitlist' });
    await office.mutate(PERSON_MERGE, { fromId: people[0].id, intoId: people[1].id });
    expect(await namesOn(roster)).toEqual([['Ana Sol', 'Cy Sol'], []]);
  });
});

describe.each(['event', 'class', 'shift'])('staff at the roster of a %s', (kind) => {
  test('pick someone with only a phone, who is told and reminded once, in their language', async () => {
    const roster = await ROSTERS[kind](office, DAY, 2);
    const phone = newPhone();
    const { id: personId } = await addPerson(office, 'Ofelia Ruiz', { phone, language: 'es' });
    expect(problemOf(await roster.add(office, { personId }))).toBeUndefined();
    expect((await site.textTo(phone)).body).toContain('9 de marzo');
    await remindAt(site, '2031-03-08T19:00:00Z');
    await remindAt(site, '2031-03-08T19:15:00Z');
    await site.runJobs();
    expect(site.twilio.texts.filter(({ to }) => to === phone)).toHaveLength(2);
  });

  test('are told when they pick someone twice, and may add a second person of that name', async () => {
    const roster = await ROSTERS[kind](office, DAY, 5);
    const [rosa, namesake] = [await addPerson(office, 'Rosa Luna'), await addPerson(office, 'Rosa Luna')];
    const problems = [];
    for (const { id } of [rosa, rosa, namesake]) problems.push(problemOf(await roster.add(office, { personId: id })));
    expect(problems).toEqual([undefined, expect.stringMatching(/_ALREADY_MADE$/), undefined]);
    expect((await namesOn(roster))[0]).toEqual(['Rosa Luna', 'Rosa Luna']);
  });

  test('are told when someone whom they type in for the waitlist has a place already', async () => {
    const roster = await ROSTERS[kind](office, DAY, 1);
    const input = someone();
    await roster.add(office, input);
    expect(problemOf(await roster.add(office, { ...input, whenFull: 'waitlist' }))).toMatch(/_ALREADY_MADE$/);
  });

  test('cannot pick a record without the scope for people', async () => {
    const roster = await ROSTERS[kind](office, DAY, 2);
    const { id: personId } = await addPerson(office, 'Rosa Mar');
    expect((await roster.add(await site.as('editor'), { personId })).errors[0].extensions.code).toBe('FORBIDDEN');
  });

  test('give a place out of turn, which is not passed on until the roster is within its capacity', async () => {
    const [roster, ana] = await fullRoster(kind);
    await office.mutate(CONFIRM, { id: (await roster.read())[1][1].id });
    await roster.leave(ana);
    expect(await namesOn(roster)).toEqual([['Bea Paz', 'Di Paz'], ['Cy Paz']]);
  });

  test('remind nobody who still waits', async () => {
    const [, , bea, cy] = await fullRoster(kind);
    await remindAt(site, '2031-03-08T19:00:00Z');
    const told = await site.sql('SELECT count(*)::int FROM notice WHERE account_id = $1', [cy.account.id]);
    const reminded = await site.sql('SELECT count(*)::int FROM notice WHERE account_id = $1', [bea.account.id]);
    expect([told, reminded]).toEqual([[{ count: 1 }], [{ count: 2 }]]);
  });
});

test('a guest who waits for a class sees their turn by their link, and the materials only with a place', async () => {
  const [term, ana, , cy, di] = await fullRoster('class');
  await office.mutate(mutation('classMaterialCreate', { termId: 'ID!', input: 'ClassMaterialInput!' }), {
    termId: term.id,
    input: { title: { en: 'Workbook' } },
  });
  const input = someone();
  const enroll = mutation('classGuestEnroll', { termId: 'ID!', input: 'ContactInput!', joinsWaitlist: 'Boolean' });
  await site.guest().mutate(enroll, { termId: term.id, input, joinsWaitlist: true });
  const { token } = await site.emailTo(input.email);
  const seen = () => site.guest().query(`{ classEnrollment(token: "${token}") { waitlistPlace materials { title } } }`);
  expect(await seen()).toEqual({ waitlistPlace: 3, materials: [] });
  for (const member of [cy, di, ana]) await term.leave(member);
  expect(await seen()).toEqual({ waitlistPlace: null, materials: [{ title: 'Workbook' }] });
  expect((await site.emailTo(input.email)).subject).toContain('A place has opened');
});

test("a shift's waitlist is closed to other members", async () => {
  const [shift, ana] = await fullRoster('shift');
  const listed = await ana.query('{ volunteerOpportunities { shifts { id waitlist { name } ownWaitlistPlace } } }');
  expect(listed.flatMap(({ shifts }) => shifts)).toContainEqual({
    id: shift.id,
    waitlist: null,
    ownWaitlistPlace: null,
  });
});

test("a child's addresses stay off a shift's roster", async () => {
  const shift = await ROSTERS.shift(office, DAY, 2);
  const { id: personId } = await addPerson(office, 'Nico Paz', { isChild: true, email: 'nico@example.org' });
  await shift.add(office, { personId });
  expect((await shift.read())[0]).toMatchObject([{ name: 'Nico Paz', email: null }]);
});

test('a deleted account gives up its place on a shift', async () => {
  const [shift, ana] = await fullRoster('shift');
  await ana.mutate(mutation('accountDelete', { currentPassword: 'String' }), { currentPassword: PASSWORD });
  expect(await namesOn(shift)).toEqual([['Bea Paz', 'Cy Paz'], ['Di Paz']]);
});

describe('the waitlist of a group', () => {
  test('opens nothing of the group', async () => {
    const [group, , , cy] = await fullRoster('group');
    const seen = await cy.query(`{ group(id: "${group.id}") { ownTie inside { homeAddress } } }`);
    expect(seen).toEqual({ ownTie: 'waitlisted', inside: null });
  });

  test("is listed among a member's own groups", async () => {
    const [group, , , cy] = await fullRoster('group');
    expect(await cy.query('{ viewer { groups { id } groupWaitlists { id } } }')).toEqual({
      groups: [],
      groupWaitlists: [{ id: group.id }],
    });
  });

  test('takes someone whom the church does not know only after a yes', async () => {
    const [group, ana, , cy, di] = await fullRoster('group');
    const stranger = await memberOnRecord(site, 'Sol Paz', { approval: null });
    expect((await group.join(stranger, true)).tie).toBe('requested');
    for (const member of [cy, di]) await group.leave(member);
    const [{ id }] = (await leaderViewOf(office, group)).requests;
    expect((await office.problem(STAFF.approve, { id })).code).toBe('GROUP_FULL');
    await office.mutate(mutation('adminGroupRequestApprove', { id: 'ID!', joinsWaitlist: 'Boolean' }), {
      id,
      joinsWaitlist: true,
    });
    await group.leave(ana);
    expect(await namesOn(group)).toEqual([['Bea Paz', 'Sol Paz'], []]);
  });

  test('becomes requests when the group stops being open', async () => {
    const [group] = await fullRoster('group');
    await office.mutate(GROUP.update, { id: group.id, input: { admission: 'request', capacity: 9 } });
    expect(await namesOn(group)).toEqual([['Ana Paz', 'Bea Paz'], []]);
    expect((await leaderViewOf(office, group)).requests).toHaveLength(2);
  });
});
