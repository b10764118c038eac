import { beforeEach, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { MODERATE, queueOf, readTopic, replyTo, startTopic, TALK, topicsOf } from '../../support/discussions.ts';
import { addGroup, enrol, entryOf, GROUP, noticeTitles, STAFF } from '../../support/groups.ts';
import { downloadOf } from '../../support/people.ts';
import { approve, APPROVE, ask } from '../../support/prayer.ts';
import { addStream, say } from '../../support/sermons.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const codeOf = async (caller, document, variables) => (await caller.problem(document, variables)).code;

let admin, moderator, ana, bo;
beforeEach(async () => {
  await site.sql("DELETE FROM discussion_topic; UPDATE account SET roles = '{}'");
  [admin, moderator, ana, bo] = await Promise.all(
    ['admin', 'moderator', 'member', 'member'].map((role) => site.as(role)),
  );
});

const ownPosts = async (member) =>
  (await member.query('{ viewer { discussionPosts { nodes { id words } } } }')).discussionPosts.nodes;

test('deleting an opening post erases its title everywhere, and leaves the replies', async () => {
  const topic = await startTopic(ana, 'Zebra');
  const { id } = topic.opening;
  await replyTo(bo, topic, 'Still here');
  await bo.mutate(TALK.report, { id, reason: 'private' });
  await ana.mutate(TALK.delete, { id });
  expect(await readTopic(bo.with({ language: 'es' }), topic)).toMatchObject({
    title: 'Título eliminado',
    replyCount: 1,
  });
  expect((await topicsOf(bo, { search: 'zebra' })).totalCount).toBe(0);
  expect((await queueOf(moderator))[0].reports[0].quote).toBe('Zebra\n\nAbout Zebra');
  await moderator.mutate(MODERATE.post, { id, isRemoved: false });
  const kept = [
    await queueOf(moderator, true),
    await downloadOf(ana),
    await site.sql('SELECT * FROM discussion_topic'),
  ];
  expect(JSON.stringify(kept)).not.toContain('Zebra');
});

test('an author erases a post that a moderator removed, and its topic stays down', async () => {
  const topic = await startTopic(ana, 'Zebra');
  await replyTo(bo, topic, 'Still here');
  await moderator.mutate(MODERATE.post, { id: topic.opening.id, isRemoved: true });
  await ana.mutate(TALK.delete, (await ownPosts(ana))[0]);
  expect([await readTopic(bo, topic), await ownPosts(ana)]).toEqual([null, []]);
  await moderator.mutate(MODERATE.post, { id: topic.opening.id, isRemoved: false });
  expect(await readTopic(bo, topic)).toMatchObject({ title: 'Title deleted', opening: { state: 'withdrawn' } });
});

test('someone who left a group still finds and deletes her posts there, and no one else’s', async () => {
  const group = await addGroup(admin);
  const [fay, mo] = [await enrol(site, admin, group, 'Fay Former'), await enrol(site, admin, group, 'Mo Member')];
  const topic = await startTopic(mo, 'Snacks', group);
  const { id } = await replyTo(fay, topic, 'My secret');
  await fay.mutate(GROUP.leave, group);
  expect(await ownPosts(fay)).toEqual([{ id, words: 'My secret' }]);
  expect(await codeOf(fay, TALK.delete, topic.opening)).toBe('NOT_FOUND');
  await fay.mutate(TALK.delete, { id });
  expect((await readTopic(mo, topic)).replyCount).toBe(0);
});

test('a post that was kept returns to the queue each time that it is reported', async () => {
  const { id } = (await startTopic(ana, 'Rude')).opening;
  for (const round of [1, 2, 3]) {
    await bo.mutate(TALK.report, { id, reason: 'unkind' });
    expect([(await queueOf(moderator))[0].reports.length, (await noticeTitles(moderator)).length]).toEqual([
      round,
      round,
    ]);
    await moderator.mutate(MODERATE.post, { id, isRemoved: false });
    expect(await queueOf(moderator)).toEqual([]);
  }
});

test('a further note is stored, and keeping the post does not settle it unread', async () => {
  const { id } = (await startTopic(ana, 'Rude')).opening;
  await bo.mutate(TALK.report, { id, reason: 'unkind' });
  const reportIds = (await queueOf(moderator))[0].reports.map((report) => report.id);
  for (const note of ['It names my son', 'It names my son'])
    await bo.mutate(TALK.report, { id, reason: 'private', note });
  await moderator.mutate(MODERATE.post, { id, isRemoved: false, reportIds });
  expect(await queueOf(moderator)).toMatchObject([{ reports: [{ note: null }, { note: 'It names my son' }] }]);
});

test('a moderator who is reported finds no trace of it, and someone else decides', async () => {
  const topic = await startTopic(moderator, 'Rude');
  const { id } = topic.opening;
  await bo.mutate(TALK.report, { id, reason: 'unkind', note: 'She does this often' });
  expect([await queueOf(moderator), await noticeTitles(moderator)]).toEqual([[], []]);
  expect(
    await moderator.query(`{ adminDiscussionTopic(id: "${topic.id}") { opening { isOwn reports { note } } } }`),
  ).toEqual({
    opening: { isOwn: true, reports: [] },
  });
  for (const isRemoved of [true, false]) {
    expect(await codeOf(moderator, MODERATE.post, { id, isRemoved })).toBe('MODERATION_OWN_CASE');
  }
  expect(await queueOf(admin)).toMatchObject([{ reports: [{ note: 'She does this often' }] }]);
  await admin.mutate(MODERATE.post, { id, isRemoved: true });
  expect(await queueOf(moderator, true)).toEqual([]);
});

test("an administrator's API token is as blind as she is to a report of her post in the group that she leads", async () => {
  const group = await addGroup(admin);
  const mo = await enrol(site, admin, group, 'Mo Member');
  await admin.mutate(GROUP.join, group);
  await admin.mutate(STAFF.setLeader, { id: (await entryOf(admin, group, admin.account.fullName)).id, isLeader: true });
  const { id } = (await startTopic(admin, 'Rude', group)).opening;
  await mo.mutate(TALK.report, { id, reason: 'unkind' });
  const create = mutation('apiTokenCreate', { input: 'ApiTokenInput!' }, 'token');
  const { token } = await admin.mutate(create, { input: { name: 'Hers', scopes: ['admin:moderation'] } });
  for (const caller of [admin, site.guest().with({ token })]) {
    expect([await queueOf(caller), await codeOf(caller, MODERATE.post, { id, isRemoved: false })]).toEqual([
      [],
      'NOT_FOUND',
    ]);
  }
  await admin.mutate(TALK.delete, { id });
  expect(await queueOf(moderator)).toMatchObject([{ reports: [{ quote: 'Rude\n\nAbout Rude' }] }]);
});

test('a report of the only moderator is said to wait, and reaches the next one named', async () => {
  await site.sql("UPDATE account SET roles = '{}' WHERE id = $1", [moderator.account.id]);
  const topic = await startTopic(admin, 'Rude');
  expect((await readTopic(bo, topic)).opening.hasModerator).toBe(false);
  await bo.mutate(TALK.report, { id: topic.opening.id, reason: 'unkind' });
  expect(await queueOf(admin)).toEqual([]);
  expect(await queueOf(await site.as('moderator'))).toHaveLength(1);
  expect((await readTopic(bo, topic)).opening.hasModerator).toBe(true);
});

test('only the only moderator approves her own prayer', async () => {
  const prayer = await ask(admin, 'For rain');
  expect(await codeOf(admin, APPROVE, { id: prayer.id, version: 1 })).toBe('MODERATION_OWN_CASE');
  await site.sql("UPDATE account SET roles = '{}' WHERE id = $1", [moderator.account.id]);
  expect((await approve(admin, prayer)).review).toBe('approved');
});

test('a moderator cannot shorten or lift her own mute, or restore her own chat message', async () => {
  const postId = (await startTopic(moderator, 'Loud')).opening.id;
  const { id: streamId } = await addStream(admin);
  await say(moderator, streamId, 'Loud');
  const [message] = await bo.query(`{ chatMessages(streamId: "${streamId}") { id } }`);
  const muteInChat = mutation('chatMuteCreate', { messageId: 'ID!', hours: 'Int' });
  await admin.mutate(MODERATE.mute, { postId, days: 30 });
  await admin.mutate(muteInChat, { messageId: message.id });
  for (const attempt of [
    [MODERATE.mute, { postId, days: 1 }],
    [MODERATE.lift, (await moderator.query('{ discussionMutes { nodes { id } } }')).nodes[0]],
    [muteInChat, { messageId: message.id, hours: 1 }],
    [mutation('chatMuteLift', { id: 'ID!' }), (await moderator.query('{ chatMutes { id } }'))[0]],
    [mutation('chatMessageRestore', { id: 'ID!' }), message],
  ]) {
    expect(await codeOf(moderator, ...attempt)).toBe('MODERATION_OWN_CASE');
  }
});
