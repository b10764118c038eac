import { beforeEach, expect, test } from 'vitest';
import { addGroup, enrol, GROUP } from '../../support/groups.ts';
import { readPerson } from '../../support/people.ts';
import * as prayers from '../../support/prayer.ts';
import { approve, ask, inboxOf, read, review, wallOf } from '../../support/prayer.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const [admin, pastor, moderator, member] = await Promise.all(
  ['admin', 'pastor', 'moderator', 'member'].map((role) => site.as(role)),
);
const [romans, psalms] = [await addGroup(admin), await addGroup(admin)];
const rosa = await enrol(site, admin, romans, 'Rosa Author');
await admin.mutate(GROUP.addPerson, { groupId: psalms.id, personId: rosa.personId });
const leader = await enrol(site, admin, romans, 'Lia Leader', { isLeader: true });
const READERS = { guest: site.guest(), member, romans: leader, psalms: await enrol(site, admin, psalms, 'Pia Psalms') };

const AUDIENCES = {
  everyone: { input: { audience: 'everyone' }, readers: ['guest', 'member', 'romans', 'psalms', 'portal'] },
  members: { input: { audience: 'members' }, readers: ['member', 'romans', 'psalms', 'portal'] },
  romans: { input: { audience: 'group', groupId: romans.id }, readers: ['romans'] },
  psalms: { input: { audience: 'group', groupId: psalms.id }, readers: ['psalms'] },
  pastors: { input: { audience: 'pastors' }, readers: ['portal'] },
};

beforeEach(() => site.sql('DELETE FROM prayer; DELETE FROM rate_limit'));

const edit = async ({ id }, input) => (await rosa.mutate(prayers.EDIT, { id, input })).prayer;
const settle = async (prayer) => (await review(pastor, prayer)) && approve(pastor, prayer);

/** Who finds the words in the request or under it. `portal` is a pastor at work. */
async function readersOf(prayer, words) {
  const answers = [['portal', await review(pastor, prayer)]];
  for (const [name, caller] of Object.entries(READERS)) answers.push([name, await read(caller, prayer)]);
  return answers.flatMap(([name, answer]) => (JSON.stringify(answer).includes(words) ? name : [])).sort();
}

const inAll = (...names) =>
  AUDIENCES[names[0]].readers
    .filter((reader) => names.every((name) => AUDIENCES[name].readers.includes(reader)))
    .sort();

async function askWithUpdate(audience) {
  const prayer = await ask(rosa, 'For work', AUDIENCES[audience].input);
  await rosa.mutate(prayers.POST_UPDATE, { id: prayer.id, body: 'First news' });
  await settle(prayer);
  return prayer;
}

const names = Object.keys(AUDIENCES);
test.each(names.flatMap((from) => names.filter((to) => to !== from).map((to) => [from, to])))(
  'from %s to %s, an update is read by those in both audiences, before the review and after',
  async (from, to) => {
    const prayer = await askWithUpdate(from);
    await edit(prayer, AUDIENCES[to].input);
    expect(await readersOf(prayer, 'First news')).toEqual(inAll(from, to));
    await settle(prayer);
    expect(await readersOf(prayer, 'First news')).toEqual(inAll(from, to));
    expect(await readersOf(prayer, 'For work')).toEqual(inAll(to));
  },
);

test('widened twice before a review, a request stays with its group and reaches no one else', async () => {
  const prayer = await askWithUpdate('romans');
  await leader.mutate(prayers.ENCOURAGE, { id: prayer.id, body: 'Between us' });
  for (const audience of ['members', 'everyone']) await edit(prayer, { audience });
  const groupWall = await leader.query(`{ prayerWall(groupId: "${romans.id}") { totalCount } }`);
  expect([await readersOf(prayer, 'For work'), groupWall.totalCount]).toEqual([['portal', 'romans'], 1]);
  await approve(moderator, prayer);
  expect(await readersOf(prayer, 'Between us')).toEqual(['romans']);
});

test('a widening that is taken back needs no review, and new words or a refusal end the earlier showing', async () => {
  const prayer = await askWithUpdate('members');
  await edit(prayer, { audience: 'everyone' });
  expect([await wallOf(member), await wallOf(READERS.guest)]).toEqual([['For work'], []]);
  await edit(prayer, { audience: 'members' });
  expect([await wallOf(member), await inboxOf(moderator, 'waiting')]).toEqual([['For work'], []]);
  await edit(prayer, { audience: 'everyone' });
  await moderator.mutate(prayers.DECLINE, { id: prayer.id });
  await edit(prayer, { audience: 'members' });
  expect(await wallOf(member)).toEqual([]);
  await approve(moderator, prayer);
  await edit(prayer, { audience: 'everyone', body: 'Unread words' });
  expect(await wallOf(member)).toEqual([]);
});

test('an update that waited for a moderator follows its request into a group', async () => {
  const prayer = await askWithUpdate('members');
  await rosa.mutate(prayers.POST_UPDATE, { id: prayer.id, body: 'Later news' });
  await edit(prayer, AUDIENCES.romans.input);
  await settle(await edit(prayer, { audience: 'everyone' }));
  expect(await readersOf(prayer, 'Later news')).toEqual(['romans']);
});

test("staff learn of a group's urgent request only while its author gives leave", async () => {
  const alerts = async () => {
    await site.runJobs();
    return site.smtp.emails.filter(({ subject }) => subject === 'Urgent prayer request').length;
  };
  const traces = async (staff) => [
    (await inboxOf(staff, 'all', 'hospital')).length,
    (await inboxOf(staff, 'urgent')).length,
    (await readPerson(staff, { id: rosa.personId }, 'timeline { title }')).timeline.filter(({ title }) =>
      /prayer/.test(title),
    ).length,
  ];
  const prayer = await ask(rosa, 'In hospital', { ...AUDIENCES.romans.input, isUrgent: true });
  await leader.mutate(prayers.ENCOURAGE, { id: prayer.id, body: 'Between us' });
  expect([await traces(pastor), await traces(admin), await alerts()]).toEqual([[0, 0, 0], [0, 0, 0], 0]);
  expect((await pastor.problem(prayers.REPLY, { id: prayer.id, body: 'Hello' })).code).toBe('NOT_FOUND');

  await edit(prayer, { isSharedWithPastors: true });
  await rosa.mutate(prayers.POST_UPDATE, { id: prayer.id, body: 'Home again' });
  expect([await traces(pastor), await inboxOf(moderator), await alerts()]).toEqual([[1, 1, 1], [], 1]);
  expect((await review(pastor, prayer)).entries).toMatchObject([{ body: 'Home again' }]);

  await edit(prayer, { isSharedWithPastors: false });
  expect([await traces(pastor), await readersOf(prayer, 'In hospital')]).toEqual([[0, 0, 0], ['romans']]);
});

test("a group's leader takes down a request there, and no other member can", async () => {
  const prayer = await ask(rosa, 'Gossip', { ...AUDIENCES.romans.input, isAnonymous: true });
  const plain = await ask(leader, 'For rain', AUDIENCES.romans.input);
  expect((await rosa.problem(prayers.LEADER_TAKE_DOWN, plain)).code).toBe('NOT_FOUND');
  await leader.mutate(prayers.LEADER_TAKE_DOWN, prayer);
  expect([await wallOf(leader), (await read(rosa, prayer)).review]).toEqual([['For rain'], 'declined']);
});

test('someone who left a group can take back her name, leave and words there, but add none', async () => {
  const fay = await enrol(site, admin, romans, 'Fay Former');
  const { id } = await ask(fay, 'For my son', { ...AUDIENCES.romans.input, isSharedWithPastors: true });
  const other = await ask(rosa, 'For work', AUDIENCES.romans.input);
  await fay.mutate(prayers.ENCOURAGE, { id: other.id, body: 'Me too' });
  await fay.mutate(GROUP.leave, romans);
  const [entry] = (await fay.query('{ viewer { encouragements { nodes { id } } } }')).encouragements.nodes;
  await fay.mutate(prayers.EDIT, { id, input: { isAnonymous: true, isSharedWithPastors: false } });
  expect([(await read(leader, { id })).author, await review(pastor, { id })]).toEqual([null, null]);
  expect((await fay.problem(prayers.POST_UPDATE, { id, body: 'Still here' })).code).toBe('PRAYER_GROUP_LEFT');
  expect((await fay.mutate(prayers.REMOVE_ENTRY, entry)).prayer).toBeNull();
  expect((await read(rosa, other)).entries).toEqual([]);
});

test('a pastor neither decides her own request nor reads the notes on it', async () => {
  const { id } = await ask(pastor, 'For my marriage', { audience: 'pastors' });
  expect((await site.emailTo(admin.account.email)).subject).toBe('A prayer request is waiting');
  for (const change of [prayers.APPROVE, prayers.DECLINE, prayers.TRANSLATE]) {
    const variables = { id, version: 1, input: { into: 'es', translation: 'Otra cosa' } };
    expect((await pastor.problem(change, variables)).code).toBe('MODERATION_OWN_CASE');
  }
  await admin.mutate(prayers.NOTE, { id, body: 'She needs rest' });
  expect(await review(pastor, { id }, 'isForAnotherReviewer')).toMatchObject({
    entries: [],
    isForAnotherReviewer: true,
  });
});

test('her own request is not counted as waiting for her', async () => {
  await ask(moderator, 'For my mother', { audience: 'members' });
  const waiting = (staff) => staff.query('{ prayerWaitingCount }');
  expect([await waiting(moderator), await waiting(pastor)]).toEqual([0, 1]);
  await ask(member, 'For my father', { audience: 'members' });
  expect([await waiting(moderator), await waiting(pastor)]).toEqual([1, 2]);
});
