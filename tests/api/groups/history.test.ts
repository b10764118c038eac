import { beforeEach, expect, test } from 'vitest';
import { statements } from '#server/migrations/0340-sharing.ts';
import { mutation } from '../../support/caller.ts';
import { readTopic, replyTo, startTopic, topicsOf } from '../../support/discussions.ts';
import { addGroup, enrol, entryOf, GROUP, LEADER, noticeTitles, STAFF } from '../../support/groups.ts';
import { ACCOUNT_LINK, addPerson } from '../../support/people.ts';
import { approve, ask, EDIT, POST_UPDATE, read, review, wallOf } from '../../support/prayer.ts';
import { confirmAll } from '../../support/record-holds.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const admin = await site.as('admin');

let group, leader;
const pray = (body) => ask(leader, body, { audience: 'group', groupId: group.id });
beforeEach(async () => {
  group = await addGroup(admin);
  leader = await enrol(site, admin, group, 'Lia Leader', { isLeader: true });
  await pray('Earlier prayer');
  await startTopic(leader, 'Earlier topic', group);
});

const EARLIER = ['Earlier prayer', 'Earlier topic'];
const seenBy = async (caller) => [
  ...(await wallOf(caller)),
  ...(await topicsOf(caller, { groupId: group.id })).nodes.map(({ title }) => title),
];
const missing = async () =>
  (await leader.query(`{ group(id: "${group.id}") { desk { roster { name missesHistory } } } }`)).desk.roster
    .filter(({ missesHistory }) => missesHistory)
    .map(({ name }) => name);

test('a pastor who joins reads what follows as a member, and gains nothing earlier by making himself leader', async () => {
  const pastor = await site.as('pastor', { fullName: 'Paul Pastor' });
  await pastor.mutate(GROUP.join, group);
  const { id } = await entryOf(pastor, group, 'Paul Pastor');
  await pastor.mutate(STAFF.setLeader, { id, isLeader: true });
  await pastor.mutate(GROUP.shareHistory, { id });
  const spare = await enrol(site, pastor, group, 'Sam Spare');
  await pastor.mutate(GROUP.shareHistory, { id: spare.entryId });
  await pray('Later prayer');
  expect([await seenBy(pastor), await seenBy(spare)]).toEqual([['Later prayer'], ['Later prayer']]);
});

test("an account that is linked to a member's record later does not inherit what she read", async () => {
  const spare = await site.as('member');
  await site.sql('UPDATE account SET person_id = $1 WHERE id = $2', [leader.personId, spare.account.id]);
  expect(await seenBy(spare)).toEqual([]);
});

test('a leader shares the earlier ones with someone whom the office added, until they leave', async () => {
  const mo = await enrol(site, admin, group, 'Mo Member');
  expect([await seenBy(mo), await missing()]).toEqual([[], ['Mo Member']]);
  expect((await mo.problem(GROUP.shareHistory, { id: mo.entryId })).code).toBe('GROUP_LEADERS_ONLY');
  await leader.mutate(GROUP.shareHistory, { id: mo.entryId });
  expect([await seenBy(mo), await missing()]).toEqual([EARLIER, []]);
  await mo.mutate(GROUP.leave, group);
  await admin.mutate(GROUP.addPerson, { groupId: group.id, personId: mo.personId });
  expect(await seenBy(mo)).toEqual([]);
});

test("a leader's approval or invitation brings the earlier ones with it, and the office's approval does not", async () => {
  await admin.mutate(GROUP.update, { id: group.id, input: { admission: 'request' } });
  const newcomers = [];
  for (const fullName of ['Ana Approved', 'Ivy Invited', 'Olga Ortiz'])
    newcomers.push(await site.as('member', { fullName }));
  await leader.mutate(GROUP.invite, { groupId: group.id, address: newcomers[1].account.email });
  for (const newcomer of newcomers) await newcomer.mutate(GROUP.join, group);
  await leader.mutate(LEADER.approve, await entryOf(admin, group, 'Ana Approved'));
  await admin.mutate(STAFF.approve, await entryOf(admin, group, 'Olga Ortiz'));
  expect(await Promise.all(newcomers.map(seenBy))).toEqual([EARLIER, EARLIER, []]);
});

test('in a group with no leader, the office approves a request and names a member who can share', async () => {
  await admin.mutate(GROUP.update, { id: group.id, input: { admission: 'request' } });
  await admin.mutate(STAFF.setLeader, { id: leader.entryId, isLeader: false });
  const olga = await site.as('member', { fullName: 'Olga Ortiz' });
  await olga.mutate(GROUP.join, group);
  const entry = await entryOf(admin, group, 'Olga Ortiz');
  await admin.mutate(STAFF.approve, entry);
  await pray('Later prayer');
  expect(await seenBy(olga)).toEqual(['Later prayer']);
  await admin.mutate(STAFF.setLeader, { id: leader.entryId, isLeader: true });
  await leader.mutate(GROUP.shareHistory, entry);
  expect(await seenBy(olga)).toEqual(['Later prayer', ...EARLIER]);
});

test("an account whose link is held gets none of the group's news, and does not count as its leader", async () => {
  const { token } = await admin.mutate(mutation('apiTokenCreate', { input: 'ApiTokenInput!' }, 'token'), {
    input: { name: 'Addresses', scopes: ['admin:people'] },
  });
  const [rosa, spare] = [await addPerson(admin, 'Rosa Roster'), await site.as('member')];
  await admin.mutate(GROUP.addPerson, { groupId: group.id, personId: rosa.id });
  await admin.mutate(STAFF.setLeader, { ...(await entryOf(admin, group, 'Rosa Roster')), isLeader: true });
  await admin.with({ token }).mutate(ACCOUNT_LINK, { accountId: spare.account.id, personId: rosa.id });
  const tell = () => leader.mutate(GROUP.message, { groupId: group.id, body: 'The gate code is 4417' });
  await tell();
  expect(await noticeTitles(spare)).toEqual([]);
  expect((await leader.problem(GROUP.leave, group)).code).toBe('GROUP_LAST_LEADER');
  await confirmAll(admin, rosa);
  await tell();
  expect(await noticeTitles(spare)).toHaveLength(1);
});

test('rows of release 1.0.0 stay with their group, are closed to pastors, and lose orphaned titles', async () => {
  const mo = await enrol(site, admin, group, 'Mo Member');
  const [closed, resent, widened] = [await pray('Closed'), await pray('Resent'), await pray('Widened')];
  await leader.mutate(POST_UPDATE, { id: widened.id, body: 'For the group' });
  await leader.mutate(EDIT, { id: widened.id, input: { audience: 'members' } });
  await approve(admin, widened);
  const topics = [await startTopic(leader, 'Withdrawn'), await startTopic(leader, 'Account deleted')];
  for (const topic of topics) await replyTo(mo, topic, 'A reply');
  await site.sql(`
    DROP TABLE group_reader; DROP FUNCTION erase_topic_title CASCADE;
    ALTER TABLE group_invitation DROP host_id; ALTER TABLE prayer_entry DROP is_shared_with_pastors;
    ALTER TABLE prayer DROP is_shared_with_pastors, DROP earlier_circle;
    UPDATE prayer SET review = 'waiting' WHERE id = '${resent.id}';
    UPDATE discussion_post SET body = '', state = 'withdrawn' WHERE id = '${topics[0].opening.id}';
    DELETE FROM discussion_post WHERE id = '${topics[1].opening.id}'`);

  for (const statement of statements) await site.sql(statement.replace('discussion_report', 'moderation_report'));

  expect(await seenBy(mo)).toEqual(['Widened', 'Closed', ...EARLIER]);
  expect([(await read(mo, widened)).entries.length, (await read(admin, widened)).entries.length]).toEqual([1, 0]);
  expect([await review(admin, closed), (await review(admin, resent)).body]).toEqual([null, 'Resent']);
  for (const topic of topics) expect((await readTopic(mo, topic)).title).toBe('Title deleted');
});
