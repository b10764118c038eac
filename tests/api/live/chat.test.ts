import { beforeEach, expect, test, vi } from 'vitest';
import { live } from '#modules/live';
import { freePort } from '#platform/http/free-port.ts';
import { sweepChat } from '#server/modules/live/actions/chat.ts';
import { signUp } from '../../support/approvals.ts';
import { Caller, mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import { BUILT_COMMAND, launch } from '../../support/process.ts';
import { addStream, CHAT_SEND, say, STREAM_END } from '../../support/sermons.ts';
import { fileTeardown, startSite } from '../../support/site.ts';

const teardown = fileTeardown();
const site = await startSite({ teardown });
const [pastor, moderator] = [await site.as('pastor'), await site.as('moderator')];

const CHANGES =
  'subscription ($streamId: ID!) { chatChanged(streamId: $streamId) { shown { text authorName isFromStaff } hiddenIds } }';
const MUTE = mutation('chatMuteCreate', { messageId: 'ID!', hours: 'Int' });

let streamId;
beforeEach(async () => void ({ id: streamId } = await addStream(pastor)));

const follow = (caller = site.guest()) => caller.subscribe(CHANGES, { streamId });
const refusalOf = async (member, text = 'Amen') => (await member.problem(CHAT_SEND, { streamId, text })).code;
async function shown() {
  const messages = await site
    .guest()
    .query('query ($streamId: ID!) { chatMessages(streamId: $streamId) { text } }', { streamId });
  return messages.map(({ text }) => text);
}

test('guests read what members write, under a short name, and can catch up', async () => {
  const feed = await follow();
  const rosa = await site.as('member', { fullName: 'Rosa de la Peña' });
  await say(rosa, streamId, '  ¡Amén!\n<b>sí</b> ');
  await say(await site.as('member', { fullName: null }), streamId, 'Hello');
  await say(pastor, streamId, 'Welcome');
  expect([(await feed.next()).shown, (await feed.next()).shown, (await feed.next()).shown]).toEqual([
    { text: '¡Amén! <b>sí</b>', authorName: 'Rosa P.', isFromStaff: false },
    { text: 'Hello', authorName: 'A member', isFromStaff: false },
    { text: 'Welcome', authorName: 'Test P.', isFromStaff: true },
  ]);
  expect(await shown()).toEqual(['¡Amén! <b>sí</b>', 'Hello', 'Welcome']);
  expect((await live.accountData(site.ctx(), rosa.account.id)).chatMessages).toMatchObject([
    { text: '¡Amén! <b>sí</b>' },
  ]);
});

test('only its author deletes a message, which leaves open screens at once', async () => {
  const rosa = await site.as('member');
  await say(rosa, streamId, 'My phone is 555-0100');
  const [{ id, isOwn }] = await rosa.query(`{ chatMessages(streamId: "${streamId}") { id isOwn } }`);
  const [feed, remove] = [await follow(), mutation('chatMessageDelete', { id: 'ID!' })];
  expect([isOwn, (await moderator.problem(remove, { id })).code]).toEqual([true, 'NOT_FOUND']);
  await rosa.mutate(remove, { id });
  expect([(await feed.next()).hiddenIds, await shown()]).toEqual([[id], []]);
});

test('a message is refused when blank, long, the eleventh in a minute, or after the end', async () => {
  const member = await site.as('member');
  expect([await refusalOf(member, ' '), await refusalOf(member, 'a'.repeat(301))]).toEqual(['REQUIRED', 'TOO_LONG']);
  const burst = await Promise.all(
    Array.from({ length: 11 }, () => member.query(CHAT_SEND, { streamId, text: 'Amen' })),
  );
  expect(burst.flatMap(({ userErrors }) => userErrors.map(({ code }) => code))).toEqual(['RATE_LIMITED']);
  await pastor.mutate(STREAM_END, { id: streamId });
  expect([await refusalOf(await site.as('member')), await shown()]).toEqual(['CHAT_CLOSED', []]);
});

test('a moderator hides a message from every screen, and can bring it back', async () => {
  const { id } = await say(await site.as('member'), streamId, 'Buy now');
  const feed = await follow();
  await moderator.mutate(mutation('chatMessageHide', { id: 'ID!' }), { id });
  expect([await feed.next(), await shown()]).toEqual([{ shown: null, hiddenIds: [id] }, []]);
  const { nodes } = await moderator.query(
    '{ adminChatMessages(search: "buy") { nodes { isHidden author { name } } } }',
  );
  expect(nodes).toEqual([{ isHidden: true, author: { name: 'Test member' } }]);
  await moderator.mutate(mutation('chatMessageRestore', { id: 'ID!' }), { id });
  expect([(await feed.next()).shown.text, await shown()]).toEqual(['Buy now', ['Buy now']]);
});

test("a mute hides its author's messages and lasts its hours, or until it is lifted", async () => {
  const member = await site.as('member');
  const ids = [(await say(member, streamId, 'One')).id, (await say(member, streamId, 'Two')).id];
  await say(pastor, streamId, 'Peace');
  const feed = await follow();
  await moderator.mutate(MUTE, { messageId: ids[0], hours: 1 });
  expect((await feed.next()).hiddenIds.sort()).toEqual([...ids].sort());
  expect([await shown(), await refusalOf(member)]).toEqual([['Peace'], 'CHAT_MUTED']);

  travel({ minutes: 61 });
  const again = await site.signIn(member.account.email);
  await moderator.mutate(MUTE, { messageId: (await say(again, streamId, 'Three')).id });
  expect(await refusalOf(again)).toBe('CHAT_MUTED');
  const [mute] = await moderator.query('{ chatMutes { id until } }');
  expect(mute.until).toBeNull();
  await moderator.mutate(mutation('chatMuteLift', { id: 'ID!' }), mute);
  await say(again, streamId, 'Sorry');
  expect(await shown()).toEqual(['Peace', 'Sorry']);
  travel({ minutes: -61 });
  await site.sql('DELETE FROM live_stream');
});

test('a message costs the database as much for 30 viewers as for one', async () => {
  const member = await site.as('member');
  async function statementsFor(feeds) {
    const logged = vi.spyOn(site.services.dataSource.logger, 'logQuery');
    await say(member, streamId, 'Amen');
    await Promise.all(feeds.map((feed) => feed.next()));
    const { length } = logged.mock.calls;
    logged.mockRestore();
    return length;
  }
  const first = await follow();
  const alone = await statementsFor([first]);
  const crowd = await Promise.all(Array.from({ length: 29 }, (_, index) => follow(index % 2 ? member : site.guest())));
  expect(alone).toBeGreaterThan(0);
  expect(await statementsFor([first, ...crowd])).toBe(alone);
});

test("two processes carry each other's messages, and one that stops lets its viewers go", async () => {
  const PORT = String(await freePort());
  const other = launch(teardown, [...BUILT_COMMAND, 'serve'], { env: { ...site.environment, PORT } });
  await other.printed(/The site is running/);
  const url = `http://127.0.0.1:${PORT}`;
  const [here, there] = [await follow(), await follow(new Caller(url))];
  const member = await site.as('member');
  for (const [writer, text] of [
    [member, 'From here'],
    [member.with({ url }), 'From there'],
  ]) {
    await say(writer, streamId, text);
    expect([(await here.next()).shown.text, (await there.next()).shown.text]).toEqual([text, text]);
  }
  expect((await other.stop()).status).toBe(0);
  expect(await there.ended()).toBe('dropped');
});

test('messages are deleted after 30 days', async () => {
  await say(pastor, streamId, 'Kept a month');
  const keptAfter = async (days) => {
    await sweepChat.run({ ...site.ctx(), now: new Date(Date.now() + days * 86_400_000) });
    return shown();
  };
  expect([await keptAfter(29), await keptAfter(31)]).toEqual([['Kept a month'], []]);
});

test('someone who has only just signed up may chat, under a first name and an initial', async () => {
  await say(await signUp(site, 'Noemi Castellanos Ruiz', 'noemi@example.org'), streamId, 'Hola');
  expect(await site.guest().query(`{ chatMessages(streamId: "${streamId}") { authorName } }`)).toEqual([
    { authorName: 'Noemi C.' },
  ]);
});

test('a name is shown whole only once it was typed as the display name', async () => {
  const member = await signUp(site, 'Irma Quintero Soto', 'irma@example.org');
  await say(member, streamId, 'Hola');
  async function shownAfter(input) {
    await member.mutate(mutation('profileUpdate', { input: 'ProfileInput!' }), { input });
    return (await site.guest().query(`{ chatMessages(streamId: "${streamId}") { authorName } }`))[0].authorName;
  }
  expect(await shownAfter({ fullName: 'Anon Person', username: 'anon', displayName: 'Irma Quintero Soto' })).toBe(
    'Irma Q.',
  );
  expect(await shownAfter({ displayName: 'Tía Mimi' })).toBe('Tía Mimi');
});

test('an email address typed as the name is not published', async () => {
  const member = await signUp(site, 'noemi@example.org', 'autofill@example.org');
  const feed = await follow();
  await say(member, streamId, 'Amén');
  expect((await feed.next()).shown.authorName).toBe('noemi');
});
