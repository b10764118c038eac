import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import {
  addGroup,
  ADDRESS,
  leaderViewOf,
  enrol,
  entryOf,
  GROUP,
  LEADER,
  noticeTitles,
  readGroup,
  STAFF,
} from '../../support/groups.ts';
import { addPerson, downloadOf, NOTE_ADD, PERSON_MERGE, readPerson } from '../../support/people.ts';
import { PASSWORD, startSite } from '../../support/site.ts';
import { give, statementsOf } from '../../support/statements.ts';

const site = await startSite();
const office = await site.as('office');

const RECORD = 'notes { nodes { body } } timeline { title }';

const namesIn = async (group) => (await leaderViewOf(office, group)).roster.map(({ name }) => name);

async function ledGroup(details?) {
  const group = await addGroup(office, details);
  return {
    group,
    id: group.id,
    groupId: group.id,
    leader: await enrol(site, office, group, 'Lia Leader', { isLeader: true }),
  };
}

test('groups are found by day, language and topic', async () => {
  await addGroup(office, { name: { es: 'Mujeres de fe' }, weekday: 1, language: 'es', topic: 'women' });
  await addGroup(office, { name: { en: 'Men at dawn' }, weekday: 1, time: '6 AM', language: 'en', topic: 'men' });
  await addGroup(office, { name: { en: 'Together' }, weekday: 1, time: '20:00', topic: 'women' });
  const find = async (filters) =>
    (await site.guest().query(`{ groups(weekday: 1, ${filters}) { nodes { name } } }`)).nodes.map(({ name }) => name);
  expect(await find('')).toEqual(['Men at dawn', 'Mujeres de fe', 'Together']);
  expect(await find('language: es')).toEqual(['Mujeres de fe', 'Together']);
  expect(await find('language: en, topic: women')).toEqual(['Together']);
  expect(await find('search: "FÉ mujeres"')).toEqual(['Mujeres de fe']);
});

test('a request waits for a leader, who approves or declines it', async () => {
  const { group, id, leader } = await ledGroup({ admission: 'request' });
  const [ana, bo] = [
    await site.as('member', { fullName: 'Ana Ruiz', language: 'es' }),
    await site.as('member', { fullName: 'Bo Yang' }),
  ];
  for (const asker of [ana, ana, bo])
    expect((await asker.mutate(GROUP.join, { id, note: 'May I?' })).tie).toBe('requested');
  expect((await noticeTitles(leader)).slice(0, 3)).toEqual([
    'Bo Yang asks to join Romans',
    'Ana Ruiz asks to join Romans',
    'You now lead Romans',
  ]);
  const { requests } = (await readGroup(leader, group)).desk;
  expect(requests).toMatchObject([{ name: 'Ana Ruiz', note: 'May I?', personId: null }, { name: 'Bo Yang' }]);
  expect(await ana.problem(LEADER.approve, { id: requests[0].id })).toMatchObject({ code: 'NOT_FOUND' });

  await leader.mutate(LEADER.approve, { id: requests[0].id });
  expect(await ana.problem(LEADER.approve, { id: requests[1].id })).toMatchObject({ code: 'GROUP_LEADERS_ONLY' });
  await leader.mutate(LEADER.remove, { id: requests[1].id });
  expect(await site.emailTo(ana.account.email)).toMatchObject({
    subject: 'Le damos la bienvenida a Romanos',
    text: expect.stringContaining(ADDRESS),
  });
  expect((await site.emailTo(bo.account.email)).text).not.toContain(ADDRESS);
  expect([(await readGroup(ana, group)).ownTie, (await readGroup(bo, group)).ownTie]).toEqual(['member', 'none']);
});

test('of all who race for the last place, one gets it', async () => {
  const { group, id, leader } = await ledGroup({ capacity: 2 });
  const racers = await Promise.all([1, 2, 3, 4].map(() => site.as('member')));
  const person = await addPerson(office, 'Walk In');
  const answers = await Promise.all([
    ...racers.map((racer) => racer.query(GROUP.join, { id })),
    office.query(GROUP.addPerson, { groupId: id, personId: person.id }),
  ]);
  expect(answers.map(({ userErrors }) => userErrors[0]?.code ?? 'in').sort()).toEqual([
    ...Array(4).fill('GROUP_FULL'),
    'in',
  ]);
  expect((await readGroup(site.guest(), group)).placesLeft).toBe(0);

  await leader.mutate(LEADER.remove, { id: (await leaderViewOf(office, group)).roster[1].id });
  expect((await readGroup(site.guest(), group)).placesLeft).toBe(1);
});

test('capacity cannot fall below those already in', async () => {
  const { group, id } = await ledGroup();
  for (const name of ['Al One', 'Bo Two']) await enrol(site, office, group, name);
  expect(await office.problem(GROUP.update, { id, input: { capacity: 2 } })).toMatchObject({
    field: 'capacity',
    message: 'The group already has 3 people.',
  });
});

test('someone who was removed from an open group must ask, however they try', async () => {
  const { group, id, groupId, leader } = await ledGroup();
  const member = await enrol(site, office, group, 'Rex Gone');
  await leader.mutate(GROUP.invite, { groupId, address: member.account.email });
  await leader.mutate(LEADER.remove, { id: member.entryId });
  expect((await member.mutate(GROUP.join, { id })).tie).toBe('requested');
  await member.mutate(GROUP.leave, { id });
  expect((await member.mutate(GROUP.join, { id })).tie).toBe('requested');
  await leader.mutate(LEADER.approve, { id: member.entryId });
  await member.mutate(GROUP.leave, { id });
  expect((await member.mutate(GROUP.join, { id })).tie).toBe('member');
});

test('the last leader must hand over before leaving, to someone who can sign in', async () => {
  const { group, id, groupId, leader } = await ledGroup();
  const heir = await enrol(site, office, group, 'Hal Heir');
  await leader.mutate(GROUP.addNewcomer, { groupId, input: { firstName: 'Nina', lastName: 'Núñez' } });
  const twice = await leader.problem(GROUP.addNewcomer, { groupId, input: { firstName: 'nina', lastName: 'nunez' } });
  expect(twice.code).toBe('GROUP_ALREADY_ON_ROSTER');
  const own = { id: leader.entryId };
  for (const attempt of [
    [GROUP.leave, { id }],
    [LEADER.remove, own],
    [GROUP.handOver, own],
    [LEADER.setLeader, { ...own, isLeader: false }],
  ]) {
    expect((await leader.problem(...attempt)).code).toBe('GROUP_LAST_LEADER');
  }
  const newcomer = await entryOf(office, group, 'Nina Núñez');
  expect((await leader.problem(GROUP.handOver, { id: newcomer.id })).code).toBe('GROUP_LEADER_NEEDS_ACCOUNT');

  await leader.mutate(GROUP.handOver, { id: heir.entryId });
  expect(await readGroup(leader, group)).toMatchObject({ ownTie: 'member', desk: null, leaderNames: ['Hal'] });
  await leader.mutate(GROUP.leave, { id });
  expect(await namesIn(group)).toEqual(['Hal Heir', 'Nina Núñez']);
});

test('two leaders who leave at once do not both get away', async () => {
  const { group, id, leader } = await ledGroup();
  const other = await enrol(site, office, group, 'Co Leader', { isLeader: true });
  const answers = await Promise.all([leader, other].map((each) => each.query(GROUP.leave, { id })));
  expect(answers.flatMap(({ userErrors }) => userErrors.map(({ code }) => code))).toEqual(['GROUP_LAST_LEADER']);
});

test('when the only leader deletes their account, requests go to the office', async () => {
  const { group, id, groupId, leader } = await ledGroup({ admission: 'request', name: { en: 'Orphaned' } });
  await leader.mutate(GROUP.message, { groupId, body: 'Goodbye' });
  expect(await downloadOf(leader)).toMatchObject({
    groups: [{ group: 'Orphaned', isLeader: true }],
    groupMessages: [{ body: 'Goodbye' }],
  });
  await leader.mutate(mutation('accountDelete', { currentPassword: 'String' }), { currentPassword: PASSWORD });
  await (await site.as('member', { fullName: 'Ida Asks' })).mutate(GROUP.join, { id });
  expect(await noticeTitles(office)).toContain('Ida Asks asks to join Orphaned');
  expect(await office.query('{ groupUnattendedRequestCount }')).toBe(1);
  expect(await office.query('{ adminGroups(hasUnattendedRequests: true) { nodes { id } } }')).toEqual({
    nodes: [{ id }],
  });
  await office.mutate(STAFF.approve, { id: (await entryOf(office, group, 'Ida Asks')).id });
  expect(await namesIn(group)).toEqual(['Ida Asks']);
});

test('an account that the office has yet to link is told so', async () => {
  const { id } = await addGroup(office);
  for (const name of ['Rosa Casa', 'Luis Casa']) await addPerson(office, name, { email: 'casa@example.org' });
  const member = await site.as('member', { email: 'casa@example.org' });
  expect((await member.problem(GROUP.join, { id })).code).toBe('GROUP_NEEDS_RECORD');
});

test('a group with a history is archived rather than deleted, and reopens with its roster', async () => {
  const { group, id, leader } = await ledGroup();
  expect((await office.problem(GROUP.delete, { id })).code).toBe('GROUP_HAS_HISTORY');
  await office.mutate(GROUP.archive, { id, isArchived: true });
  expect([await readGroup(leader, group), (await leader.query('{ viewer { groups { id } } }')).groups]).toEqual([
    null,
    [],
  ]);
  await office.mutate(GROUP.archive, { id, isArchived: false });
  expect((await readGroup(leader, group)).inside.meetings).toHaveLength(6);
  await office.mutate(GROUP.delete, { id: (await addGroup(office)).id });
});

test('removing the samples spares a sample group that someone joined', async () => {
  const samples = async () =>
    (await site.guest().query('{ groups(first: 100) { nodes { id isSample } } }')).nodes.filter(
      ({ isSample }) => isSample,
    );
  const [joined, ...others] = await samples();
  expect(others).toHaveLength(3);
  await (await site.as('member')).mutate(GROUP.join, { id: joined.id });
  await (await site.as('admin')).mutate(mutation('samplesRemove'));
  expect(await samples()).toEqual([joined]);
});

test.each(['former into current', 'current into former'])(
  'an office user merges a choir member, %s: in the choir, with both gifts, and the pastoral note kept and hidden',
  async (direction) => {
    const pastor = await site.as('pastor');
    const choir = await addGroup(office, { name: { en: 'Choir' } });
    const [former, current] = [await addPerson(office, 'Ann Former'), await addPerson(office, 'Ann Current')];
    for (const { id } of [former, current]) await office.mutate(GROUP.addPerson, { groupId: choir.id, personId: id });
    const { roster, comingMeetings } = await leaderViewOf(office, choir);
    await site.sql('UPDATE occurrence SET day = day - 21, end_day = end_day - 21 WHERE id = ANY($1)', [
      comingMeetings.slice(0, 2).map(({ id }) => id),
    ]);
    await office.mutate(STAFF.attend, { id: comingMeetings[0].id, memberIds: roster.map(({ id }) => id) });
    await office.mutate(STAFF.attend, { id: comingMeetings[1].id, memberIds: [roster[1].id] });
    await office.mutate(STAFF.remove, { id: roster[1].id });
    await give(site, former, '2026-06-07', 100_00);
    await give(site, current, '2026-06-14', 50_00);
    await pastor.mutate(NOTE_ADD, { personId: current.id, input: { body: 'A private matter', isPastoral: true } });

    const [from, into] = direction === 'former into current' ? [former, current] : [current, former];
    await office.mutate(PERSON_MERGE, { fromId: from.id, intoId: into.id });

    expect((await leaderViewOf(office, choir)).roster).toMatchObject([{ personId: into.id }]);
    const givers = await statementsOf(await site.as('treasurer'), 2026);
    expect(givers.filter(({ id }) => id === from.id || id === into.id)).toMatchObject([{ id: into.id, cents: 150_00 }]);
    const [seenByOffice, seenByPastor] = [
      await readPerson(office, into, RECORD),
      await readPerson(pastor, into, RECORD),
    ];
    expect([seenByOffice.notes.nodes, seenByPastor.notes.nodes]).toEqual([[], [{ body: 'A private matter' }]]);
    const inChoir = seenByOffice.timeline.map(({ title }) => title).filter((title) => title.includes('Choir'));
    expect(inChoir).toEqual(['Joined Choir', 'Attended Choir', 'Attended Choir']);
  },
);

test('an invitation lapses after 30 days', async () => {
  const { group, groupId, leader } = await ledGroup({ admission: 'private' });
  const { email } = await site.addAccount('member');
  await leader.mutate(GROUP.invite, { groupId, address: email });
  travel({ days: 29 });
  expect((await readGroup(await site.signIn(email), group)).ownTie).toBe('invited');
  travel({ days: 2 });
  expect(await readGroup(await site.signIn(email), group)).toBeNull();
});
