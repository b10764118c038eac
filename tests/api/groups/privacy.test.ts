import { expect, test } from 'vitest';
import { FOLLOW, readTopic, replyTo, startTopic, TALK, topicsOf } from '../../support/discussions.ts';
import {
  addGroup,
  ADDRESS,
  leaderViewOf,
  enrol,
  EVERYTHING,
  GROUP,
  LEADER,
  noticeTitles,
  readGroup,
  statementsFor,
} from '../../support/groups.ts';
import { downloadOf } from '../../support/people.ts';
import { startSite } from '../../support/site.ts';

const NO_SUCH_ID = '00000000-0000-4000-8000-000000000000';
const FOLLOW_GROUP = 'subscription ($id: ID!) { groupChanged(id: $id) }';

const site = await startSite();
const admin = await site.as('admin');
const outsiders = { guest: site.guest() };
for (const role of ['member', 'moderator', 'editor', 'treasurer']) outsiders[role] = await site.as(role);

const listed = await addGroup(admin, { admission: 'request' });
const hidden = await addGroup(admin, { admission: 'private', name: { en: 'Zebra recovery' }, weekday: 0 });
const leader = await enrol(site, admin, listed, 'Lia Leader', { isLeader: true });
const keeper = await enrol(site, admin, hidden, 'Kim Keeper', { isLeader: true });
outsiders['leader of another group'] = leader;

const pageText = async (path) => (await fetch(site.url + path)).text();

test.each(Object.keys(outsiders))('a private group does not exist for a %s', async (who) => {
  const caller = outsiders[who];
  expect((await readGroup(keeper, hidden)).name).toBe('Zebra recovery');
  expect(await readGroup(caller, hidden)).toBeNull();
  for (const filter of ['search: "zebra"', 'weekday: 0']) {
    expect(await caller.query(`{ groups(${filter}) { totalCount nodes { id } } }`)).toEqual({
      totalCount: 0,
      nodes: [],
    });
  }
  expect(await caller.refusal('{ adminGroups { totalCount } }')).toMatch(/FORBIDDEN|UNAUTHENTICATED/);
  if (who === 'guest') return;
  for (const document of [GROUP.join, GROUP.leave]) {
    expect(await caller.problem(document, { id: hidden.id })).toEqual(
      await caller.problem(document, { id: NO_SUCH_ID }),
    );
  }
  expect((await caller.problem(GROUP.message, { groupId: hidden.id, body: 'Hi' })).code).toBe('NOT_FOUND');
  expect(await (await caller.subscribe(FOLLOW_GROUP, { id: hidden.id })).refusal()).toBe('NOT_FOUND');
});

test('a group that turns private leaves the pages, the sitemap and the guest cache at once', async () => {
  const { id } = await addGroup(admin, { name: { en: 'Okapi circle' }, weekday: 1 });
  const traces = async () => {
    const pages = await Promise.all(['/community', '/community/groups', `/community/groups/${id}`].map(pageText));
    return [
      ...pages.map((page) => page.includes('Okapi')),
      (await pageText('/sitemap.xml')).includes(id),
      Boolean(await readGroup(site.guest(), { id })),
    ];
  };
  expect(await traces()).toEqual(Array(5).fill(true));
  await admin.mutate(GROUP.update, { id, input: { admission: 'private' } });
  expect(await traces()).toEqual(Array(5).fill(false));
});

test('an invitation shows a private group, but not its inside, to the one address that it names', async () => {
  const groupId = hidden.id;
  expect((await keeper.problem(GROUP.invite, { groupId, address: 'nobody' })).code).toBe('INVALID_EMAIL');
  for (const address of [' New.Friend@Example.org', '(559) 555-0177'])
    await keeper.mutate(GROUP.invite, { groupId, address });
  const letter = await site.emailTo('new.friend@example.org');
  expect([letter.subject, letter.text.includes(ADDRESS), site.twilio.texts]).toEqual([
    'Kim Keeper invites you to Zebra recovery',
    false,
    [],
  ]);

  const [byEmail, byPhone] = [
    await site.as('member', { email: 'new.friend@example.org' }),
    await site.as('member', { phone: '+15595550177' }),
  ];
  expect(await readGroup(byPhone, hidden)).toMatchObject({ ownTie: 'invited', inside: null, desk: null });
  expect((await byEmail.query('{ viewer { groupInvitations { id } } }')).groupInvitations).toEqual([{ id: groupId }]);
  expect((await byEmail.mutate(GROUP.join, { id: groupId })).tie).toBe('member');
  const { invitations } = await leaderViewOf(admin, hidden);
  expect(invitations).toMatchObject([{ address: '+15595550177' }]);
  await keeper.mutate(GROUP.withdraw, { id: invitations[0].id });
  await byEmail.mutate(GROUP.leave, { id: groupId });
  expect([await readGroup(byPhone, hidden), await readGroup(byEmail, hidden)]).toEqual([null, null]);
});

test('a home address reaches only those who are in the group now', async () => {
  const [member, former] = [
    await enrol(site, admin, listed, 'Mia Member'),
    await enrol(site, admin, listed, 'Fay Former'),
  ];
  const asker = await site.as('member');
  await asker.mutate(GROUP.join, { id: listed.id });
  const [first, second] = (await leaderViewOf(admin, listed)).comingMeetings;
  await leader.mutate(LEADER.updateMeeting, { id: first.id, input: { otherAddress: '9 Quince Lane' } });
  await former.mutate(GROUP.leave, { id: listed.id });
  await site.emailTo(former.account.email);
  await leader.mutate(LEADER.updateMeeting, { id: second.id, input: { otherAddress: '7 Persimmon Way' } });
  await admin.mutate(GROUP.update, { id: listed.id, input: { homeAddress: '5 Quince Row' } });

  const { calendarFile, meetings } = (await readGroup(member, listed)).inside;
  expect(meetings.slice(0, 3).map(({ homeAddress }) => homeAddress)).toEqual([
    '9 Quince Lane',
    '7 Persimmon Way',
    '5 Quince Row',
  ]);
  await site.runJobs();
  const mailTo = ({ account }) => site.smtp.emails.filter(({ to }) => to === account.email);
  expect(JSON.stringify(mailTo(member))).toContain('7 Persimmon Way');
  expect(JSON.stringify([mailTo(former), mailTo(asker)])).not.toMatch(/Persimmon|Quince Row/);

  const { 'leader of another group': _, ...others } = outsiders;
  const seen = [
    calendarFile,
    await pageText(`/community/groups/${listed.id}`),
    await noticeTitles(member),
    await downloadOf(former),
    await admin.query('{ auditEntries(first: 100) { nodes { subject details } } }'),
  ];
  for (const caller of [...Object.values(others), asker, former, keeper]) {
    seen.push(await readGroup(caller, listed), await caller.query(`{ groups { nodes { ${EVERYTHING} } } }`));
  }
  expect(JSON.stringify(seen)).not.toMatch(/Quince|Persimmon/);
  expect((await site.guest().query('{ groups(search: "quince") { totalCount } }')).totalCount).toBe(0);
});

test("members see each other's names, but no child and no address", async () => {
  const group = await addGroup(admin);
  const head = await enrol(site, admin, group, 'Hugo Head', { isLeader: true });
  const [member, nameless] = [
    await enrol(site, admin, group, 'Mo Member'),
    await site.as('member', { fullName: null }),
  ];
  await nameless.mutate(GROUP.join, { id: group.id });
  await head.mutate(GROUP.addNewcomer, {
    groupId: group.id,
    input: { firstName: 'Tiny', lastName: 'Tim', isChild: true },
  });
  const { inside, desk } = await readGroup(member, group);
  expect([inside.companions.map(({ name }) => name), desk]).toEqual([['Hugo Head', 'A member', 'Mo Member'], null]);
  expect((await readGroup(head, group)).desk.roster).toHaveLength(4);
  expect((await readGroup(site.guest(), group)).leaderNames).toEqual([]);
});

test.each([
  ['leaving', ({ member, group }) => member.mutate(GROUP.leave, { id: group.id })],
  ['removal', ({ member, head }) => head.mutate(LEADER.remove, { id: member.entryId })],
  ['archiving', ({ group }) => admin.mutate(GROUP.archive, { id: group.id, isArchived: true })],
])('%s ends access at once, open subscriptions included', async (_, end) => {
  const group = await addGroup(admin, { admission: 'private' });
  const head = await enrol(site, admin, group, 'Hugo Head', { isLeader: true });
  const member = await enrol(site, admin, group, 'Mo Member');
  const topic = await startTopic(member, 'Between us', group);
  const [talk, news] = [
    await member.subscribe(FOLLOW, { groupId: group.id }),
    await member.subscribe(FOLLOW_GROUP, { id: group.id }),
  ];
  await replyTo(head, topic, 'Yes');
  await head.mutate(GROUP.message, { groupId: group.id, body: 'See you' });
  expect([await talk.next(), await news.next()]).toEqual([topic.id, group.id]);

  await end({ member, head, group });
  expect([await talk.refusal(), await news.refusal()]).toEqual(['FORBIDDEN', 'FORBIDDEN']);
  expect([await readGroup(member, group), await readTopic(member, topic)]).toEqual([null, null]);
  expect((await topicsOf(member, { groupId: group.id })).totalCount).toBe(0);
  expect((await member.problem(TALK.reply, { topicId: topic.id, body: 'Wait' })).code).toBe('NOT_FOUND');
});

test('a list of groups takes as many statements for many as for two', async () => {
  for (const { id } of [await addGroup(admin), await addGroup(admin)]) await keeper.mutate(GROUP.join, { id });
  const cost = (first) =>
    statementsFor(site, () =>
      admin.query(
        `{ adminGroups(first: ${first}) { nodes { desk { roster { hasAccount } requests { id } comingMeetings { place } } } } }`,
      ),
    );
  expect(await cost(50)).toBe(await cost(2));
  const own = () =>
    statementsFor(site, () =>
      keeper.query('{ viewer { groups { placesLeft inside { meetings { place } } desk { requests { id } } } } }'),
    );
  const before = await own();
  await keeper.mutate(GROUP.join, { id: (await addGroup(admin)).id });
  expect(await own()).toBe(before);
});
