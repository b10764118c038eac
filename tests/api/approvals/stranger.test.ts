import { expect, test } from 'vitest';
import { APPROVAL, statusOf } from '../../support/approvals.ts';
import { mutation } from '../../support/caller.ts';
import { FOLLOW, replyTo, startTopic, TALK } from '../../support/discussions.ts';
import { addGroup, enrol, GROUP, noticeTitles, readGroup } from '../../support/groups.ts';
import { approve, ask } from '../../support/prayer.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const [pastor, member] = [await site.as('pastor', { fullName: 'Pastor David' }), await site.as('member')];

const SAVE_LISTING = mutation('directoryListingSave', { input: 'DirectoryListingInput!' });
const ENCOURAGE = mutation('prayerEncourage', { id: 'ID!', body: 'String!' });
const directoryFor = (caller, search) =>
  caller.query(`{ directory(search: "${search}") { totalCount nodes { name isStaff about } } }`);
const decline = ({ account }) => pastor.mutate(APPROVAL.decline, { id: account.id });

test('a stranger neither reads the directory nor shows in it, until approved', async () => {
  const stranger = await site.as('stranger', { fullName: 'Sam Quill' });
  for (const caller of [stranger, await site.as('member', { fullName: 'Ann Quill' })])
    await caller.mutate(SAVE_LISTING, { input: { shares: ['email'] } });
  expect(await directoryFor(stranger, 'Quill')).toEqual({ totalCount: 0, nodes: [] });
  expect((await directoryFor(member, 'Quill')).nodes).toMatchObject([{ name: 'Ann Quill' }]);
  await pastor.mutate(APPROVAL.approve, { id: stranger.account.id });
  expect((await directoryFor(stranger, 'Quill')).totalCount).toBe(2);
});

test('a stranger writes nothing in the discussions', async () => {
  const stranger = await site.as('stranger');
  const topic = await startTopic(member, 'Rides');
  expect((await stranger.problem(TALK.start, { input: { title: 'Hi', body: 'Hi' } })).code).toBe('ACCOUNT_NOT_KNOWN');
  await stranger.problem(TALK.reply, { topicId: topic.id, body: 'Hi' });
  await stranger.problem(TALK.react, { postId: topic.opening.id, kind: 'amen', isOn: true });
  await stranger.problem(TALK.report, { id: topic.opening.id, reason: 'spam' });
  expect(await stranger.refusal(FOLLOW)).toBe('ACCOUNT_NOT_KNOWN');
});

test("a stranger asks and prays on the public wall, but neither reads nor writes members' encouragement", async () => {
  const stranger = await site.as('stranger');
  const { id } = await approve(pastor, await ask(member, 'For rain'));
  await member.mutate(ENCOURAGE, { id, body: 'Amen' });
  await ask(stranger, 'For work', { audience: 'members' });
  await stranger.mutate(mutation('prayerPray', { id: 'ID!' }), { id });
  expect((await stranger.problem(ENCOURAGE, { id, body: 'Call me' })).code).toBe('ACCOUNT_NOT_KNOWN');
  expect(await stranger.query(`{ prayer(id: "${id}") { prayedCount entries { body } } }`)).toEqual({
    prayedCount: 1,
    entries: [],
  });
});

test('announcements for members are for known members', async () => {
  const input = { title: { en: 'Budget meeting' }, body: { en: 'Tuesday' }, isForMembers: true };
  await pastor.mutate(mutation('announcementCreate', { input: 'AnnouncementInput!' }), { input });
  const titlesFor = async (caller) => (await caller.query('{ announcements { nodes { title } } }')).nodes;
  expect(await titlesFor(member)).toContainEqual({ title: 'Budget meeting' });
  expect(await titlesFor(await site.as('stranger'))).not.toContainEqual({ title: 'Budget meeting' });
});

test("undoing an approval closes a group's inside, its news and the notices of replies", async () => {
  const group = await addGroup(pastor);
  const [leader, gone] = [
    await enrol(site, pastor, group, 'Lea Sol', { isLeader: true }),
    await enrol(site, pastor, group, 'Gus Ott'),
  ];
  const topic = await startTopic(gone, 'Ladders');
  await decline(gone);
  await site.runJobs();
  const heard = async () => [
    await noticeTitles(gone),
    site.smtp.emails.filter(({ to }) => to === gone.account.email).length,
  ];
  const before = await heard();
  await leader.mutate(GROUP.message, { groupId: group.id, body: 'At my house' });
  await ask(leader, 'For us', { audience: 'group', groupId: group.id });
  await startTopic(leader, 'Snacks', group);
  await replyTo(leader, topic, 'I have one');
  await site.runJobs();
  expect(await heard()).toEqual(before);
  expect(await readGroup(gone, group)).toMatchObject({ inside: null });
  expect(
    (await gone.query('{ viewer { groups { inside { homeAddress } } } }')).groups.filter(({ inside }) => inside),
  ).toEqual([]);
  expect((await readGroup(leader, group)).inside.companions).toEqual([{ name: 'Lea Sol', isLeader: true }]);
});

test('undoing an approval ends an open stream before its next event', async () => {
  const gone = await site.as('member');
  const feed = await gone.subscribe('subscription { prayerChanged { id } }');
  await decline(gone);
  const { id } = await approve(pastor, await ask(member, 'Among us', { audience: 'members' }));
  await expect.poll(() => feed.unread[0]?.errors).toBeDefined();
  expect(JSON.stringify(feed.unread)).not.toContain(id);
});

test('a coordinator is known by being named, and loses the roster when declined', async () => {
  const keeper = await site.as('stranger');
  const create = mutation('volunteerOpportunityCreate', { input: 'VolunteerOpportunityInput!' }, 'opportunity { id }');
  const { opportunity } = await pastor.mutate(create, {
    input: { title: { en: 'Ushers' }, coordinator: keeper.account.email },
  });
  await site.sql(
    `INSERT INTO occurrence (type, opportunity_id, day, end_day, rule_day, start_time, end_time, places)
     SELECT 'shift', $1, day, day, day, '09:00', '10:00', 2 FROM (SELECT current_date + 9 AS day) each`,
    [opportunity.id],
  );
  const roster = async () =>
    (await keeper.query('{ viewer { coordinatedOpportunities { shifts { volunteers { name } } } } }'))
      .coordinatedOpportunities[0].shifts[0].volunteers;
  expect([await statusOf(keeper), await roster()]).toEqual(['known', []]);
  await decline(keeper);
  expect(await roster()).toBeNull();
});

test('only a role gives the badge and keeps a title, in posts, notices, groups and the directory', async () => {
  const poser = await site.as('member', { fullName: 'Pastor David (Staff) ✅' });
  const topic = await startTopic(member, 'Who is who');
  for (const caller of [pastor, poser]) {
    await site.sql('DELETE FROM rate_limit');
    await replyTo(caller, topic, 'Hello');
    await caller.mutate(SAVE_LISTING, { input: { shares: [] } });
  }
  const shown = [
    { name: 'David', isStaff: false },
    { name: 'Pastor David', isStaff: true },
  ];
  const { replies } = await member.query(
    `{ discussionTopic(id: "${topic.id}") { replies { nodes { author { name isStaff } } } } }`,
  );
  expect(replies.nodes.map(({ author }) => author)).toEqual(shown);
  expect((await directoryFor(member, 'David')).nodes).toEqual(
    expect.arrayContaining(shown.map((each) => ({ ...each, about: null }))),
  );
  expect(await noticeTitles(member)).toEqual(
    expect.arrayContaining(
      ['David', 'Pastor David (Church team)'].map((name) => `${name} replied in a discussion that you are in`),
    ),
  );
  const group = await addGroup(pastor);
  await poser.mutate(GROUP.join, { id: group.id });
  expect((await readGroup(poser, group)).inside.companions).toEqual([{ name: 'David', isLeader: false }]);
});

test("a member's line in the directory cannot claim an office, nor does one that was stored earlier", async () => {
  const poser = await site.as('member', { fullName: 'Zed Yarrow' });
  const input = { shares: [], about: 'Senior Pastor' };
  expect(await poser.problem(SAVE_LISTING, { input })).toMatchObject({
    code: 'DIRECTORY_CLAIMS_OFFICE',
    field: 'about',
  });
  await site.sql("INSERT INTO directory_listing (account_id, shares, about) VALUES ($1, '{}', $2)", [
    poser.account.id,
    input.about,
  ]);
  expect((await directoryFor(member, 'Yarrow')).nodes).toEqual([{ name: 'Zed Yarrow', isStaff: false, about: null }]);
});
