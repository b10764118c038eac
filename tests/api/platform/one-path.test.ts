import { once } from 'node:events';
import { request } from 'node:http';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Account } from '#modules/identity';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const { dataSource } = site.services;

const post = (body, headers) => fetch(`${site.url}/graphql`, { method: 'POST', body, headers });

test.each([
  ['a short body', '', 'application/json'],
  ['a long body', ' '.repeat(20_000), 'application/json'],
  ['a stated character set', '', 'application/json; charset=utf-8'],
])('%s gets the same answer and headers', async (_, padding, type) => {
  const response = await post(`{ "query": "{ church { name } }" }${padding}`, { 'content-type': type });
  expect(await response.json()).toEqual({ data: { church: { name: 'First Faith' } } });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  });
});

const JSON_TYPE = { 'content-type': 'application/json' };

test('a byte-order mark, as PowerShell saves one, is passed over', async () => {
  const response = await post('\ufeff{ "query": "{ __typename }" }', JSON_TYPE);
  expect(await response.json()).toEqual({ data: { __typename: 'Query' } });
});

test.each([
  ['a trailing comma', '{ "query": "{ __typename }", }', 400, 'not valid JSON'],
  ['Latin-1', Buffer.from('{ "query": "{ __typename }", "variables": { "a": "Peña" } }', 'latin1'), 415, 'UTF-8'],
])('a body with %s is refused by its cause', async (_, body, status, cause) => {
  const response = await post(body, JSON_TYPE);
  expect([response.status, (await response.json()).errors[0].message]).toEqual([
    status,
    expect.stringContaining(cause),
  ]);
});

test('a body that is too large is refused before it ends', async () => {
  const sending = request(`${site.url}/graphql`, { method: 'POST', headers: JSON_TYPE });
  onTestFinished(() => void sending.destroy());
  sending.write(' '.repeat(1024 * 1024 + 1));
  expect((await once(sending, 'response'))[0].statusCode).toBe(413);
});

test.each(['member', 'admin'])("a %s's query reads the account once", async (role) => {
  const caller = await site.as(role);
  const sql = vi.spyOn(pg.Client.prototype, 'query');
  onTestFinished(() => sql.mockRestore());
  await caller.query('{ viewer { id name } again: viewer { email } }');
  expect(sql.mock.calls.filter(([query]) => /FROM "?account/.test(query.text ?? query))).toHaveLength(1);
});

test('a read is prepared once for its connection, and gives each run its own rows', async () => {
  const text = 'SELECT $1::int AS given, now() AS at';
  await dataSource.transaction(async (db) => {
    const runs = [await db.query(text, [1]), await db.query(text, [2]), await db.query(text, [3])];
    expect(runs).toEqual([1, 2, 3].map((given) => [{ given, at: expect.any(Date) }]));
    expect(await db.query('SELECT name FROM pg_prepared_statements WHERE statement = $1', [text])).toHaveLength(1);
  });
});

test('parallel queries in a transaction reach pg one at a time, in order', async () => {
  await dataSource.transaction(async (db) => {
    const client = await db.queryRunner.connect();
    const sql = vi.spyOn(pg.Client.prototype, 'query');
    onTestFinished(() => sql.mockRestore());
    let sentDuringFirst;
    client.once('notice', () => (sentDuringFirst = sql.mock.contexts.filter((each) => each === client).length));
    const [, second, third] = await Promise.all([
      db.query(`DO $$ BEGIN RAISE NOTICE 'running'; PERFORM set_config('test.step', 'first', true); END $$`),
      db.query('SELECT current_setting($1) AS step', ['test.step']),
      db.query('SELECT 3 AS step'),
    ]);
    expect([sentDuringFirst, second, third]).toEqual([1, [{ step: 'first' }], [{ step: 3 }]]);
  });
});

test('a connection keeps a bounded number of statements, and runs the rest unprepared', async () => {
  await dataSource.transaction(async (db) => {
    for (let n = 0; n < 300; n += 1)
      expect(await db.query(`SELECT ${n} + $1::int AS sum`, [1])).toEqual([{ sum: n + 1 }]);
    expect(await db.query('SELECT count(*)::int FROM pg_prepared_statements')).toEqual([{ count: 250 }]);
  });
});

test('builders that differ only in what they select do not share their SQL', () => {
  const accounts = () => dataSource.createQueryBuilder(Account, 'account');
  const variants = [
    accounts(),
    accounts().select('account.email'),
    accounts().select('account.email', 'address'),
    accounts().select('account.email').distinct(),
    accounts().distinctOn(['account.email']),
  ];
  expect(new Set(variants.map((each) => each.getQuery())).size).toBe(variants.length);
});

test('a body that cannot be read is refused in the caller’s language', async () => {
  const response = await post('{', { ...JSON_TYPE, 'accept-language': 'es' });
  expect((await response.json()).errors[0].message).toContain('no es JSON válido');
});

test('variables nested 20,000 deep are refused, with a key too', async () => {
  const nested = '['.repeat(20_000) + ']'.repeat(20_000);
  const body = `{ "query": "mutation { sessionRefresh { accessToken } }", "variables": { "a": ${nested} } }`;
  const response = await post(body, { ...JSON_TYPE, 'idempotency-key': 'a-key-of-some-length' });
  expect([response.status, (await response.json()).errors[0].extensions.code]).toEqual([
    400,
    'GRAPHQL_VALIDATION_FAILED',
  ]);
});
