import { expect, test } from 'vitest';
import { SAVE_ENTRY } from '../support/bible.ts';
import { mutation } from '../support/caller.ts';
import { addGroup, enrol, GROUP } from '../support/groups.ts';
import { ASK_TO_MEET, newcomer, START_FOLLOW_UP } from '../support/inbox.ts';
import { openLedger } from '../support/ledger.ts';
import { saveList, when } from '../support/lists.ts';
import { HOUSEHOLD_CREATE, NOTE_ADD } from '../support/people.ts';
import { approve, ask } from '../support/prayer.ts';
import { answerTo, countIn, isRefused, listWays, OPEN_PAGES } from '../support/privacy.ts';
import { startSite } from '../support/site.ts';

const site = await startSite();
const ledger = await openLedger(site);
const pastor = await site.as('pastor');
const [group, otherGroup] = [await addGroup(pastor), await addGroup(pastor)];
const owner = await enrol(site, pastor, group, 'Rosa Owner');
const CALLERS = {
  owner,
  guest: site.guest(),
  stranger: await site.as('stranger'),
  'other member': await enrol(site, pastor, otherGroup, 'Omar Other', { isLeader: true }),
  'group leader': await enrol(site, pastor, group, 'Lena Leader', { isLeader: true }),
  moderator: await site.as('moderator'),
  editor: await site.as('editor'),
  treasurer: ledger.treasurer,
  office: await site.as('office'),
  pastor,
  admin: await site.as('admin'),
};
const KNOWN = Object.keys(CALLERS).filter((name) => !['guest', 'stranger'].includes(name));
const PASTORS = ['pastor', 'admin'];
const OFFICE = ['office', ...PASTORS];

const START_TOPIC = mutation('discussionTopicCreate', { groupId: 'ID', input: 'DiscussionPostInput!' }, 'topic { id }');
const startTopic = async (word, groupId?) =>
  (await owner.mutate(START_TOPIC, { groupId, input: { title: word, body: word } })).topic;
const person = (selection) => `{ person(id: "${owner.personId}") { ${selection} } }`;

const prayerWays = {
  id: ['{ prayer(id: "$id") { body } }', '{ adminPrayer(id: "$id") { body } }'],
  ...listWays(['prayerWall', `prayerWall(groupId: "${group.id}")`, 'adminPrayers(view: all)'], 'body'),
};

const KINDS = [
  {
    kind: 'a prayer for everyone, as a check that every way can see',
    run: async (word) => approve(pastor, await ask(owner, word)),
    readers: Object.keys(CALLERS),
    ways: prayerWays,
    alsoThrough: ['export', 'subscription', 'guest cache'],
  },
  {
    kind: 'a prayer for members',
    run: async (word) => approve(pastor, await ask(owner, word, { audience: 'members' })),
    readers: KNOWN,
    ways: prayerWays,
    alsoThrough: ['export', 'subscription'],
  },
  {
    kind: 'a prayer that waits for review',
    run: (word) => ask(owner, word),
    readers: ['owner', 'moderator', ...PASTORS],
    ways: prayerWays,
    alsoThrough: ['export'],
  },
  {
    kind: "a group's prayer",
    run: (word) => ask(owner, word, { audience: 'group', groupId: group.id }),
    readers: ['owner', 'group leader'],
    ways: prayerWays,
    alsoThrough: ['export', 'subscription'],
  },
  {
    kind: "a group's prayer that its author lets the pastors read",
    run: (word) => ask(owner, word, { audience: 'group', groupId: group.id, isSharedWithPastors: true }),
    readers: ['owner', 'group leader', ...PASTORS],
    ways: prayerWays,
    alsoThrough: ['export', 'subscription'],
  },
  {
    kind: 'a reviewed prayer for the pastors',
    run: async (word) => approve(pastor, await ask(owner, word, { audience: 'pastors' })),
    readers: ['owner', ...PASTORS],
    ways: prayerWays,
    alsoThrough: ['export'],
  },
  {
    kind: "a group's discussion",
    run: (word) => startTopic(word, group.id),
    readers: ['owner', 'group leader'],
    ways: {
      id: ['{ discussionTopic(id: "$id") { title } }', '{ adminDiscussionTopic(id: "$id") { title } }'],
      ...listWays(['discussionTopics', `discussionTopics(groupId: "${group.id}")`, 'adminDiscussionTopics'], 'title'),
    },
    alsoThrough: ['export', 'subscription'],
  },
  {
    kind: 'a discussion of the whole church',
    run: (word) => startTopic(word),
    readers: KNOWN,
    ways: { id: ['{ discussionTopic(id: "$id") { title } }'], ...listWays(['discussionTopics'], 'title') },
    alsoThrough: ['export', 'subscription'],
  },
  {
    kind: "a member's Bible note",
    run: (value) => owner.mutate(SAVE_ENTRY, { input: { kind: 'note', anchor: 'Ps.23.1', translation: 'KJV', value } }),
    readers: ['owner'],
    ways: {
      id: ['{ viewer { studyEntriesAt(anchors: ["Ps.23.1"]) { value } } }'],
      list: ['{ viewer { studyEntries { nodes { value } } } }', person('timeline { title detail }')],
      count: ['{ viewer { studyEntries { totalCount } } }'],
      search: ['{ viewer { studyEntries(search: "$word") { totalCount } } }'],
    },
    alsoThrough: ['export'],
  },
  ...[
    { kind: "the office's note on a person", isPastoral: false, readers: OFFICE },
    { kind: "a pastor's note on a person", isPastoral: true, readers: PASTORS },
  ].map(({ isPastoral, ...kind }) => ({
    ...kind,
    run: (body) => pastor.mutate(NOTE_ADD, { personId: owner.personId, input: { body, isPastoral } }),
    ways: {
      id: [person('notes { nodes { body } } timeline { title detail }')],
      list: ['{ people { nodes { notes(first: 5) { nodes { body } } } } }'],
      count: [person('notes { totalCount }')],
    },
    alsoThrough: [],
  })),
  {
    kind: "a group's home address",
    run: (homeAddress) => pastor.mutate(GROUP.update, { id: group.id, input: { homeAddress } }),
    readers: ['owner', 'group leader', ...OFFICE],
    ways: {
      id: [
        `{ group(id: "${group.id}") { place inside { homeAddress calendarFile } desk { homeAddress } } }`,
        `{ adminGroup(id: "${group.id}") { desk { homeAddress } } }`,
      ],
      list: [
        '{ groups { nodes { place inside { homeAddress } } } }',
        '{ adminGroups { nodes { desk { homeAddress } } } }',
      ],
    },
    alsoThrough: [],
  },
  {
    kind: "a household's address, which statements are mailed to",
    async run(street) {
      await owner.mutate(mutation('directoryListingSave', { input: 'DirectoryListingInput!' }), {
        input: { shares: ['email'] },
      });
      return pastor.mutate(HOUSEHOLD_CREATE, { personId: owner.personId, input: { name: 'Owner', street } });
    },
    readers: ['owner', 'treasurer', ...OFFICE],
    ways: {
      id: [person('household { street }'), `{ donor(id: "${owner.personId}") { address } }`],
      ...listWays(['households'], 'street'),
    },
    alsoThrough: ['export'],
  },
  {
    kind: 'the allergies that a parent gave for a child',
    run: (allergies) =>
      owner.mutate(mutation('childAdd', { input: 'OwnChildInput!' }), {
        input: { firstName: 'Nina', lastName: 'Owner', allergies },
      }),
    readers: ['owner', ...PASTORS],
    ways: {
      id: ['{ viewer { family { children { allergies } } } }'],
      list: ['{ detailChanges { nodes { differences { before after } person { timeline { detail } } } } }'],
    },
    alsoThrough: ['export'],
  },
  {
    kind: 'a gift',
    word: /4321\.87|4,321\.87|432187/,
    run: (note) => ledger.giveOnline({ personId: owner.personId, accountId: owner.account.id, cents: 432_187, note }),
    readers: ['owner', 'treasurer', 'admin'],
    ways: {
      id: ['{ gift(id: "$id") { cents } }', person('timeline { title detail }')],
      list: ['{ gifts { nodes { cents } } }', '{ viewer { giving { years { cents } } } }', '{ givingTotal }'],
      count: ['{ gifts { totalCount } }', '{ donors { totalCount } }'],
      search: ['{ gifts(filter: { search: "Owner" }) { totalCount } }'],
    },
    alsoThrough: ['export'],
  },
  {
    kind: 'a list of donors',
    run: (name) => saveList(CALLERS.admin, name, when('giving', 'isSet')),
    readers: ['admin'],
    ways: { id: ['{ peopleList(id: "$id") { name } }'], ...listWays(['peopleLists'], 'name') },
    alsoThrough: [],
  },
  {
    kind: 'a request to meet a pastor',
    async run(message) {
      await site.guest().mutate(ASK_TO_MEET, { input: { ...newcomer(), way: 'atChurch', message } });
      return (await site.sql('SELECT id FROM inbox_item WHERE message = $1', [message]))[0];
    },
    readers: PASTORS,
    ways: {
      id: ['{ meetingRequest(id: "$id") { message } }', '{ signUp(id: "$id") { message } }'],
      ...listWays(['meetingRequests(view: all)', 'signUps(view: all)'], 'message'),
    },
    alsoThrough: [],
  },
  ...[
    { kind: 'a follow-up', isConfidential: false, readers: OFFICE },
    { kind: 'a confidential follow-up that the office started', isConfidential: true, readers: PASTORS },
  ].map(({ isConfidential, ...kind }) => ({
    ...kind,
    async run(title) {
      const input = { kind: 'other', title, isConfidential, assigneeId: pastor.account.id, dueOn: '2030-01-01' };
      await CALLERS.office.mutate(START_FOLLOW_UP, { personId: owner.personId, input });
      return (await site.sql("SELECT id FROM inbox_item WHERE subject ->> 'en' = $1", [title]))[0];
    },
    ways: {
      id: ['{ followUp(id: "$id") { subject } }', '{ signUp(id: "$id") { subject } }', person('timeline { detail }')],
      ...listWays(['followUps(view: all)', 'signUps(view: all)'], 'subject'),
      own: ['{ myFollowUps { nodes { title } } }'],
    },
    alsoThrough: [],
  })),
];

/** Tried for every kind of row. */
const EVERYWHERE = {
  export: [
    '{ viewer { dataExport studyEntriesText } }',
    'mutation { peopleExport(format: csv) { file { base64 } } }',
    'mutation { giftsExport { filePath } }',
  ],
  'other search': [
    'search(words: "$word") { title }',
    ...['directory', 'groups', 'people'].map((field) => `${field}(search: "$word") { totalCount }`),
  ].map((field) => `{ ${field} }`),
  'other list': [
    '{ directory { nodes { address about } } }',
    '{ viewer { notices { nodes { title } } } }',
    '{ auditEntries { nodes { subject details } } }',
  ],
};

const SUBSCRIPTIONS = [
  'prayerChanged { id }',
  `prayerChanged(groupId: "${group.id}") { id }`,
  'discussionChanged',
  `discussionChanged(groupId: "${group.id}")`,
];
const GUEST_PAGES = [...OPEN_PAGES, `/community/groups/${group.id}`];

/** Every open stream then has an event that came after the row's own, so none is still on its way. */
async function flush(feeds, label) {
  await site.sql('DELETE FROM rate_limit');
  const markers = [
    await approve(pastor, await ask(owner, `Open ${label}`)),
    await ask(owner, `Group ${label}`, { audience: 'group', groupId: group.id }),
    await startTopic(`Open ${label}`),
    await startTopic(`Group ${label}`, group.id),
  ];
  const isFlushed = (feed, index) => isRefused(feed) || JSON.stringify(feed.unread).includes(markers[index].id);
  await expect.poll(() => feeds.every((own) => own.every(isFlushed)), { timeout: 30_000 }).toBe(true);
}

test.each(KINDS.map((kind, index) => ({ ...kind, index })))(
  '$kind',
  async ({ index, run, readers, ways, alsoThrough, ...kind }) => {
    const word = `zebra${'abcdefghijklmnopqrstuvwxyz'[index]}x`;
    const secret = kind.word ?? new RegExp(word);
    const callers = Object.entries(CALLERS);
    const answersTo = (caller, documents, id = group.id) =>
      Promise.all(documents.map((document) => answerTo(caller, document.replace('$id', id).replace('$word', word))));
    const countsBefore = await Promise.all(callers.map(([, caller]) => answersTo(caller, ways.count ?? [])));
    const feeds = await Promise.all(
      callers.map(([, caller]) =>
        Promise.all(SUBSCRIPTIONS.map((field) => caller.subscribe(`subscription { ${field} }`))),
      ),
    );

    const { id = group.id } = await run(word);

    const seen = {};
    const note = (way, name, hasSeen) => hasSeen && (seen[way] ??= []).push(name);
    for (const [position, [name, caller]] of callers.entries()) {
      for (const [way, documents] of Object.entries({ ...ways, ...EVERYWHERE })) {
        const answers = await answersTo(caller, documents, id);
        const before = (at) => (way === 'count' ? countIn(countsBefore[position][at]) : 0);
        note(
          way,
          name,
          answers.some((answer, at) => secret.test(answer) || countIn(answer) > before(at)),
        );
      }
    }
    // After every reader has asked, so that anything of theirs that entered the cache would now be served.
    const cached = await Promise.all(
      GUEST_PAGES.map(async (path) => (await fetch(site.url + path.replace('$id', id))).text()),
    );
    note(
      'guest cache',
      'guest',
      secret.test([...cached, ...(await answersTo(site.guest(), [...ways.id, ...ways.list], id))].join()),
    );
    await flush(feeds, index);
    callers.forEach(([name], position) =>
      note(
        'subscription',
        name,
        id !== group.id && JSON.stringify(feeds[position].map(({ unread }) => unread)).includes(id),
      ),
    );

    expect([...new Set(Object.values(seen).flat())].sort(), JSON.stringify(seen)).toEqual([...readers].sort());
    expect(Object.keys(seen).sort(), JSON.stringify(seen)).toEqual([...Object.keys(ways), ...alsoThrough].sort());
  },
);
