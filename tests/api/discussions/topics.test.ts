import { expect, test } from 'vitest';
import { sweepDiscussions } from '#server/modules/discussions/actions/moderate.ts';
import { mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import {
  FOLLOW,
  MODERATE,
  queueOf,
  readTopic,
  replyTo,
  startTopic,
  TALK,
  topicsOf,
} from '../../support/discussions.ts';
import { addGroup, enrol, GROUP, noticeTitles, statementsFor } from '../../support/groups.ts';
import { downloadOf } from '../../support/people.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

const site = await startSite();
const [moderator, admin] = [await site.as('moderator'), await site.as('admin')];
const pair = () => Promise.all(['Ana Ruiz', 'Bo Yang'].map((fullName) => site.as('member', { fullName })));
const titles = ({ nodes }) => nodes.map(({ title }) => title);
const codeOf = async (caller, document, variables) => (await caller.problem(document, variables)).code;

async function inGroup() {
  const group = await addGroup(admin, { admission: 'private' });
  const leader = await enrol(site, admin, group, 'Lia Leader', { isLeader: true });
  return { group, leader, member: await enrol(site, admin, group, 'Mo Member') };
}

test('topics are listed pinned first and then by their latest post, page by page', async () => {
  const [ana, bo] = await pair();
  const [rules, old] = [await startTopic(ana, 'Rules'), await startTopic(ana, 'Old')];
  await startTopic(ana, 'New');
  await replyTo(bo, old, 'Aquí hay un piñón');
  await moderator.mutate(MODERATE.arrange, { id: rules.id, isPinned: true });
  const first = await topicsOf(bo, { first: 1 });
  expect([titles(first), titles(await topicsOf(bo, { after: first.pageInfo.endCursor }))]).toEqual([
    ['Rules'],
    ['Old', 'New'],
  ]);
  expect(titles(await topicsOf(bo, { search: 'PINON' }))).toEqual(['Old']);
  expect(await codeOf(ana, TALK.arrange, { id: old.id, isPinned: true })).toBe('DISCUSSION_LEADERS_ONLY');
});

test('replies arrive live, and a run of them is one notice', async () => {
  const [ana, bo] = await pair();
  const topic = await startTopic(ana, 'Rides');
  const feed = await ana.subscribe(FOLLOW);
  for (const body of ['I can drive', 'Twice']) await replyTo(bo, topic, body);
  expect(await feed.next()).toBe(topic.id);
  expect([await noticeTitles(ana), await noticeTitles(bo)]).toEqual([
    ['Bo Yang replied in a discussion that you are in'],
    [],
  ]);
});

test('only its author edits a post, a reaction counts once, and a locked topic takes no more words', async () => {
  const [ana, bo] = await pair();
  const topic = await startTopic(ana, 'Potluck');
  const [opening, reply] = [topic.opening, await replyTo(bo, topic, 'Rice')];
  for (const document of [TALK.edit, TALK.delete]) {
    expect(await codeOf(bo, document, { id: opening.id, input: { body: 'Mine' } })).toBe('DISCUSSION_NOT_YOURS');
  }
  await ana.mutate(TALK.edit, { id: opening.id, input: { title: 'Sunday potluck' } });
  await bo.mutate(TALK.edit, { id: reply.id, input: { title: 'Stolen', body: 'Beans' } });
  expect(await codeOf(bo, TALK.edit, { id: reply.id, input: { body: 'x'.repeat(5001) } })).toBe('TOO_LONG');
  await Promise.all(
    [ana, bo, bo, bo].map((each) => each.mutate(TALK.react, { postId: reply.id, kind: 'amen', isOn: true })),
  );
  await ana.mutate(TALK.react, { postId: reply.id, kind: 'amen', isOn: false });
  const { title, replies } = await readTopic(bo, topic);
  expect([title, replies.nodes[0].body, replies.nodes[0].editedAt]).toEqual([
    'Sunday potluck',
    'Beans',
    expect.any(String),
  ]);
  expect(replies.nodes[0].reactions).toContainEqual({ kind: 'amen', count: 1, isOwn: true });

  await moderator.mutate(MODERATE.arrange, { id: topic.id, isLocked: true });
  expect(await codeOf(bo, TALK.reply, { topicId: topic.id, body: 'Late' })).toBe('DISCUSSION_LOCKED');
  expect(await codeOf(bo, TALK.edit, { id: reply.id, input: { body: 'Late' } })).toBe('DISCUSSION_LOCKED');
  await bo.mutate(TALK.delete, { id: reply.id });
  expect((await readTopic(ana, topic)).replies.nodes).toMatchObject([{ state: 'withdrawn', body: null, author: null }]);
});

test('a report keeps the words as they were, and a removal hides the topic until it is put back', async () => {
  const [ana, bo] = await pair();
  const topic = await startTopic(ana, 'Rude');
  const { id } = topic.opening;
  expect(await codeOf(ana, TALK.report, { id, reason: 'spam' })).toBe('DISCUSSION_OWN_REPORT');
  for (const reason of ['unkind', 'spam']) await bo.mutate(TALK.report, { id, reason });
  await ana.mutate(TALK.edit, { id, input: { title: 'Sweet', body: 'Innocent' } });
  expect(await noticeTitles(moderator)).toEqual(['A post was reported']);
  expect(await queueOf(moderator)).toMatchObject([
    {
      words: 'Sweet\n\nInnocent',
      reports: [{ reason: 'unkind', quote: 'Rude\n\nAbout Rude', reporter: { name: 'Bo Yang' } }],
    },
  ]);
  expect((await readTopic(ana, topic)).opening.isReportedByCaller).toBe(false);

  await moderator.mutate(MODERATE.post, { id, isRemoved: true });
  expect([
    await queueOf(moderator),
    await readTopic(bo, topic),
    titles(await topicsOf(bo, { search: 'sweet' })),
  ]).toEqual([[], null, []]);
  expect(await noticeTitles(ana)).toEqual(['A moderator removed one of your posts']);
  await moderator.mutate(MODERATE.post, { id, isRemoved: false });
  expect((await readTopic(bo, topic)).opening.body).toBe('Innocent');
});

test("staff see a group's post only once it is reported, and nothing around it", async () => {
  const { group, leader, member } = await inGroup();
  const topic = await startTopic(leader, 'Zebra', group);
  const { id } = await replyTo(member, topic, 'Unkind words');
  for (const staff of [moderator, admin]) {
    expect(await readTopic(staff, topic)).toBeNull();
    expect(
      (await topicsOf(staff, { groupId: group.id })).totalCount +
        (await topicsOf(staff, { search: 'zebra' })).totalCount,
    ).toBe(0);
    expect(await staff.query(`{ adminDiscussionTopic(id: "${topic.id}") { title } }`)).toBeNull();
    expect(await staff.query('{ adminDiscussionTopics(search: "zebra") { totalCount } }')).toEqual({ totalCount: 0 });
    for (const attempt of [
      [MODERATE.post, { id, isRemoved: true }],
      [MODERATE.mute, { postId: id, days: 1 }],
      [MODERATE.arrange, { id: topic.id, isLocked: true }],
      [TALK.report, { id, reason: 'other' }],
      [TALK.react, { postId: id, kind: 'like', isOn: true }],
      [TALK.start, { groupId: group.id, input: { title: 'In', body: 'In' } }],
    ]) {
      expect(await codeOf(staff, ...attempt)).toBe('NOT_FOUND');
    }
  }
  await leader.mutate(TALK.report, { id, reason: 'unkind' });
  expect(await queueOf(moderator)).toMatchObject([{ id, words: 'Unkind words', topic: null }]);
  await moderator.mutate(MODERATE.post, { id, isRemoved: false });
  await member.mutate(TALK.edit, { id, input: { body: 'A later zebra' } });
  expect(JSON.stringify(await queueOf(moderator, true))).not.toMatch(/zebra/i);
});

test('a leader pins, locks and clears up in their own group, and someone who left hears no more', async () => {
  const { group, leader, member } = await inGroup();
  const topic = await startTopic(member, 'Snacks', group);
  expect(await noticeTitles(leader)).toContain('Mo Member started a topic in your group');
  expect(await codeOf(member, TALK.arrange, { id: topic.id, isLocked: true })).toBe('DISCUSSION_LEADERS_ONLY');
  await member.mutate(GROUP.leave, { id: group.id });
  await replyTo(leader, topic, 'Bye');
  expect((await noticeTitles(member)).join()).not.toContain('replied');
  await leader.mutate(TALK.arrange, { id: topic.id, isLocked: true });
  expect(await codeOf(leader, TALK.reply, { topicId: topic.id, body: 'More' })).toBe('DISCUSSION_LOCKED');
  await leader.mutate(TALK.delete, { id: topic.opening.id });
  expect(await readTopic(leader, topic)).toBeNull();
  expect(await codeOf(leader, TALK.delete, { id: (await startTopic(member, 'Outside')).opening.id })).toBe(
    'DISCUSSION_NOT_YOURS',
  );
});

test('a deleted account takes its words with it, and leaves the replies of others', async () => {
  const [ana, bo] = await pair();
  const [answered, alone] = [await startTopic(ana, 'Answered'), await startTopic(ana, 'Alone')];
  await replyTo(bo, answered, 'Still here');
  expect((await downloadOf(bo)).discussionPosts).toMatchObject([{ title: null, body: 'Still here' }]);
  await ana.mutate(mutation('accountDelete', { currentPassword: 'String' }), { currentPassword: PASSWORD });
  expect(await readTopic(bo, answered)).toMatchObject({ title: 'Title deleted', opening: null, replyCount: 1 });
  expect(await readTopic(bo, alone)).toBeNull();
  await sweepDiscussions.run(site.ctx());
  expect(await site.sql('SELECT title FROM discussion_topic WHERE id = ANY($1)', [[answered.id, alone.id]])).toEqual([
    { title: '' },
  ]);
});

test('a flood is refused, and a long topic takes no more statements than a short one', async () => {
  const [ana, bo] = await pair();
  const topic = await startTopic(ana, 'Flood');
  await replyTo(bo, topic, 'First');
  const short = await statementsFor(site, () => readTopic(ana, topic));
  for (let count = 2; count <= 20; count += 1) await replyTo(bo, topic, `Post ${count}`);
  expect(await codeOf(bo, TALK.reply, { topicId: topic.id, body: 'More' })).toBe('RATE_LIMITED');
  // The opening and the replies are loaded together or one after the other, as they happen to arrive.
  expect(await statementsFor(site, () => readTopic(ana, topic))).toBeLessThanOrEqual(short + 3);
});

test('a muted member reads but does not write, until the mute is lifted or runs out', async () => {
  const [ana] = await pair();
  const topic = await startTopic(ana, 'Loud');
  const postId = topic.opening.id;
  await moderator.mutate(MODERATE.mute, { postId, days: 7 });
  for (const attempt of [
    [TALK.reply, { topicId: topic.id, body: 'Hey' }],
    [TALK.start, { input: { title: 'Hey', body: 'Hey' } }],
    [TALK.edit, { id: postId, input: { body: 'Hey' } }],
    [TALK.react, { postId, kind: 'like', isOn: true }],
  ]) {
    expect(await codeOf(ana, ...attempt)).toBe('DISCUSSION_MUTED');
  }
  expect((await readTopic(ana, topic)).title).toBe('Loud');
  await moderator.mutate(MODERATE.lift, (await moderator.query('{ discussionMutes { nodes { id } } }')).nodes[0]);
  await replyTo(ana, topic, 'Sorry');
  await moderator.mutate(MODERATE.mute, { postId, days: 1 });
  travel({ hours: 25 });
  await replyTo(await site.signIn(ana.account.email), topic, 'Back');
});
