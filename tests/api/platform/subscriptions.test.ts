import 'reflect-metadata';
import { Ctx, Resolver, Root } from 'type-graphql';
import { afterAll, expect, test } from 'vitest';
import { inTransaction } from '#platform/context.ts';
import { commonErrors } from '#platform/errors.ts';
import { Public, SameForEveryGuest, SignedIn } from '#platform/graphql/access-directives.ts';
import { OnTopic } from '#platform/graphql/on-topic.ts';
import { defineTopic } from '#platform/jobs/pub-sub.ts';
import { Teardown } from '#platform/teardown.ts';
import { modules } from '#server/app/modules.ts';
import { OpenStreams } from '#server/app/subscriptions/open-streams.ts';
import { mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import { startSite } from '../../support/site.ts';

const bell = defineTopic('bell');
const shutOut = new Set();
let timesResolved = 0;
let timesChecked = 0;

class BellResolver {
  openBell({ word }, { language, actor }) {
    timesResolved += 1;
    return `${word} ${language} ${actor.kind}`;
  }

  memberBell({ word }, { now }) {
    if (word === 'crash') throw new Error('a secret of the database');
    if (word === 'time') return now.toISOString();
    return word === 'skip' ? null : word;
  }
}

function key({ actor }) {
  timesChecked += 1;
  if (shutOut.has(actor.accountId)) throw commonErrors.NOT_FOUND();
  return 'tower';
}

for (const [name, access] of Object.entries({ openBell: [Public(), SameForEveryGuest()], memberBell: [SignedIn()] })) {
  const { prototype } = BellResolver;
  Root()(prototype, name, 0);
  Ctx()(prototype, name, 1);
  const field = OnTopic(bell, () => String, { description: 'Rings.', nullable: true, key });
  for (const decorate of [field, ...access]) decorate(prototype, name, {});
}
Resolver()(BellResolver);
modules.push({ resolvers: [BellResolver] });
// Test files share the loaded server.
afterAll(() => void modules.pop());

const site = await startSite({ settings: { LOG_LEVEL: 'silent' } });
const ring = (word, ctx = site.ctx()) => bell.publish(ctx, 'tower', { word });
const [OPEN, MEMBERS] = ['subscription { openBell }', 'subscription { memberBell }'];

test('an event commits with its transaction, under its own key, and a null is not sent', async () => {
  const feed = await (await site.as('member')).subscribe(MEMBERS);
  const undone = inTransaction(site.ctx(), (tx) => ring('undone', tx).then(() => Promise.reject(new Error('no'))));
  await expect(undone).rejects.toThrow('no');
  await bell.publish(site.ctx(), 'another tower', { word: 'elsewhere' });
  await ring('skip');
  await ring('ding');
  expect(await feed.next()).toBe('ding');
  expect(feed.response.headers.get('content-encoding')).toBeNull();
});

test('what is the same for everyone is resolved once for each language, as a guest', async () => {
  const callers = [site.guest(), site.guest(), await site.as('admin'), site.guest().with({ language: 'es' })];
  const feeds = await Promise.all(callers.map((caller) => caller.subscribe(OPEN)));
  timesResolved = 0;
  await ring('ding');
  const heard = await Promise.all(feeds.map((feed) => feed.next()));
  expect(heard).toEqual(['ding en guest', 'ding en guest', 'ding en guest', 'ding es guest']);
  expect(timesResolved).toBe(2);
});

test('subscriptions in different words share the work of an event, and each gets its own names', async () => {
  const names = ['first', 'second', 'third'];
  const feeds = await Promise.all(names.map((name) => site.guest().subscribe(`subscription { ${name}: openBell }`)));
  timesResolved = 0;
  await ring('ding');
  const heard = await Promise.all(feeds.map((feed) => feed.result()));
  expect(heard).toEqual(names.map((name) => ({ data: { [name]: 'ding en guest' } })));
  expect(timesResolved).toBe(1);
});

test("access is checked once for all of a token's subscriptions, and apart for another's", async () => {
  const [stays, goes] = [await site.as('member'), await site.as('member')];
  const feeds = await Promise.all([MEMBERS, 'subscription { a: memberBell }'].map((query) => stays.subscribe(query)));
  const lost = await goes.subscribe(MEMBERS);
  shutOut.add(goes.account.id);
  timesChecked = 0;
  await ring('ding');
  expect(await Promise.all(feeds.map((feed) => feed.next()))).toEqual(['ding', 'ding']);
  expect(await lost.refusal()).toBe('FORBIDDEN');
  expect(timesChecked).toBe(2);
});

test('each event has a fresh clock', async () => {
  const feed = await (await site.as('member')).subscribe(MEMBERS);
  travel({ minutes: 5 });
  const before = Date.now();
  await ring('time');
  expect(Date.parse(await feed.next())).toBeGreaterThanOrEqual(before);
});

test.each([
  ['signs out', 'UNAUTHENTICATED', (member) => member.mutate(mutation('sessionEnd'))],
  [
    'is disabled',
    'UNAUTHENTICATED',
    ({ account }) => site.sql('UPDATE account SET is_disabled = true WHERE id = $1', [account.id]),
  ],
  ['outlasts their token', 'UNAUTHENTICATED', () => travel({ minutes: 16 })],
  ['loses the row', 'FORBIDDEN', ({ account }) => shutOut.add(account.id)],
])('a member who %s gets nothing more', async (_, code, loseAccess) => {
  const member = await site.as('member');
  const feed = await member.subscribe(MEMBERS);
  await loseAccess(member);
  await ring('ding');
  expect(await feed.refusal()).toBe(code);
});

test('an unexpected error is masked, and the stream goes on', async () => {
  const feed = await (await site.as('member')).subscribe(MEMBERS);
  await ring('crash');
  await ring('ding');
  const [error] = (await feed.result()).errors;
  expect(error).toMatchObject({ message: 'Something went wrong. Please try again.' });
  expect(error.extensions).toEqual({ code: 'INTERNAL_SERVER_ERROR', requestId: expect.any(String) });
  expect(await feed.next()).toBe('ding');
});

test('subscriptions share a connection, where the refusal of one leaves the others', async () => {
  const feed = await site.guest().subscribe(MEMBERS, {}, { alongside: [{ query: OPEN }] });
  await ring('ding');
  expect(await feed.result()).toMatchObject({
    errors: [{ extensions: { code: 'UNAUTHENTICATED' } }],
    extensions: { index: 0 },
  });
  expect(await feed.result()).toEqual({ data: { openBell: 'ding en guest' }, extensions: { index: 1 } });
});

test("each address takes only its own operations, within Apollo's limits", async () => {
  const refusalOf = async (...request) => (await site.guest().subscribe(...request)).refusal();
  expect(await site.guest().refusal(MEMBERS)).toBe('UNAUTHENTICATED');
  expect(await site.guest().refusal(OPEN)).toBeUndefined();
  expect((await site.guest().request(OPEN)).errors[0].message).toBe('Send subscriptions to /graphql/stream.');
  expect(await refusalOf(mutation('sessionEnd'))).toBe('BAD_REQUEST');
  expect(await refusalOf(`subscription { ${'a: openBell '.repeat(16)} }`)).toBe('GRAPHQL_VALIDATION_FAILED');
  expect(await refusalOf(`subscription { ${'a '.repeat(2001)} }`)).toBe('GRAPHQL_PARSE_FAILED');
  expect(await refusalOf(OPEN, {}, { alongside: Array(8).fill({ query: OPEN }) })).toBe('BAD_REQUEST');
});

test('streams are dropped after a lost database connection, and work again', async () => {
  const feed = await site.guest().subscribe(OPEN);
  await site.sql(
    `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query = 'LISTEN topic'`,
  );
  expect(await feed.ended()).toBe('dropped');
  const again = await site.guest().subscribe(OPEN);
  await ring('ding');
  expect(await again.next()).toBe('ding en guest');
});

test('another server hears the event, and drops its streams when it stops', async () => {
  const teardown = new Teardown();
  const { DATABASE_URL, DATA_DIR } = site.environment;
  const feed = await (await startSite({ teardown, settings: { DATABASE_URL, DATA_DIR } })).guest().subscribe(OPEN);
  await ring('ding');
  expect(await feed.next()).toBe('ding en guest');
  await teardown.run();
  expect(await feed.ended()).toBe('dropped');
});

test('streams are capped for each address and in all, and a closed one makes room', () => {
  const streams = new OpenStreams({ inAll: 3, fromOneAddress: 2 });
  const opened = ['a', 'a', 'a', 'b', 'c'].map((address) => streams.open(address));
  expect(opened.map(Boolean)).toEqual([true, true, false, true, false]);
  opened[0].abort();
  expect(streams.open('a')).toBeDefined();
});
