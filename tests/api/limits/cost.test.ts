import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { COST_A_MINUTE, ORDINARY_COST, QUERIES_AT_ONCE } from '#platform/access/reading-budget.ts';
import { fillNotebook } from '../../support/bible.ts';
import { mutation } from '../../support/caller.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();

const REFUSED = 'GRAPHQL_VALIDATION_FAILED';
const NOTEBOOK = '{ viewer { studyEntriesText } }';
const SAVE = mutation('studyEntrySave', { input: 'StudyEntryInput!' });
const times = (count, write) => Array.from({ length: count }, (_, index) => write(index));
const aliased = (count, field) => times(count, (n) => `a${n}: ${field}`).join(' ');
const nested = (size) => `nextEvents { event { comingDates${size} { event { comingDates${size} { id day } } } } }`;

/** Gives the statements sent from now on, but for the check of the master key that follows a start. */
function spyOnSql() {
  const sql = vi.spyOn(pg.Client.prototype, 'query');
  onTestFinished(() => sql.mockRestore());
  return () => sql.mock.calls.map(([query]) => query.text ?? query).filter((text) => !text.includes('retired_key'));
}

test.each([
  ['arguments', `{ ${nested('(limit: 100)')} }`],
  ['variables', `query ($n: Int!) { ${nested('(limit: $n)')} }`, { n: 100 }],
  ["variables' defaults", `query ($n: Int! = 100) { ${nested('(limit: $n)')} }`],
  [
    "arguments' defaults",
    `{ eventDates { nodes { event { comingDates { event { comingDates { event { comingDates { id } } } } } } } } }`,
  ],
  ['fragments', `{ ...on Query { ...all } } fragment all on Query { ${nested('(limit: 100)')} }`],
  ['aliases', `{ ${aliased(15, nested('(limit: 30)'))} }`],
  ['a negative size beside them', `{ less: gallery(limit: -999999) { id } ${nested('(limit: 100)')} }`],
  ['a list that states no size', '{ eventDatesThisWeek { event { comingDates(limit: 600) { id } } } }'],
  [
    'aliased introspection',
    `{ ${aliased(15, '__schema { types { name description fields { name description type { name } } } }')} }`,
  ],
  ['nested introspection', '{ __schema { types { fields { type { ofType { fields { name description } } } } } } }'],
  ['repeated exports', `{ viewer { ${aliased(3, 'studyEntriesText')} } }`],
  ['repeated spreadsheets', `mutation { ${aliased(3, 'peopleExport(format: csv) { userErrors { code } }')} }`],
  [
    'huge variables',
    'query ($pages: [String!]!) { pageTexts(pages: $pages) { key } }',
    { pages: Array(60_000).fill('') },
  ],
  [
    'a variable with too many fields',
    'query ($items: [CartItemInput!]!) { cart(items: $items) { __typename } }',
    { items: [Object.fromEntries(times(1001, (n) => [`field${n}`, 1]))] },
  ],
])('a query made costly by %s is refused before anything runs', async (_, query, variables?) => {
  const sql = spyOnSql();
  const { data, errors } = await site.guest().request(query, variables);
  expect(data).toBeUndefined();
  expect(errors).toMatchObject([{ extensions: { code: REFUSED, params: { limit: 50_000 } } }]);
  expect(sql()).toEqual([]);
});

test('the same query at a smaller size is answered', async () => {
  expect(await site.guest().refusal(`query ($n: Int! = 100) { ${nested('(limit: $n)')} }`, { n: 30 })).toBeUndefined();
});

test('a repeated field is answered once, and two fields of one name are refused where they stand', async () => {
  expect(await site.guest().query(`{ church { ${'name '.repeat(1900)} } }`)).toEqual({ name: 'First Faith' });
  for (const second of ['a: funds { id }', 'a: gallery(limit: 2) { id }', '... { a: gallery { id: title } }']) {
    const { errors } = await site.guest().request(`{ a: gallery { id }\n${second} }`);
    expect(errors).toMatchObject([{ extensions: { code: REFUSED }, locations: [{ line: 1 }, { line: 2 }] }]);
  }
});

test('a query that is not valid is refused the second time too', async () => {
  for (let time = 0; time < 2; time += 1) expect(await site.guest().refusal('{ church { nmae } }')).toBe(REFUSED);
});

test('whoever spends their budget still gets ordinary answers, and leaves others on their network theirs', async () => {
  const member = await site.as('member');
  const neighbour = (await site.as('member')).with({ ip: member.ip });
  const { settle } = await site.services.readingBudget.allow({ actor: { accountId: member.account.id } }, 1);
  settle(10 * COST_A_MINUTE);
  expect(await member.refusal(NOTEBOOK)).toBe('READING_PAUSED');
  expect(await member.refusal('{ viewer { name } prayerWall { nodes { id entries { id } } } }')).toBeUndefined();
  expect(await neighbour.refusal(NOTEBOOK)).toBeUndefined();
  expect(
    await site.guest().with({ ip: member.ip }).refusal('{ __schema { types { fields { name description } } } }'),
  ).toBeUndefined();
});

test('the home page is priced like any request, and is cheap enough never to wait its turn', async () => {
  const allow = vi.spyOn(site.services.readingBudget, 'allow');
  onTestFinished(() => allow.mockRestore());
  expect((await fetch(site.url)).status).toBe(200);
  expect(allow).toHaveBeenCalled();
  expect(allow.mock.calls.map(([, price]) => price).filter((price) => price > ORDINARY_COST)).toEqual([]);
  allow.mockClear();
  await fetch(site.url);
  expect(allow).not.toHaveBeenCalled();
});

test("a caller's queries wait for one of its places, and each gives it back, answered or refused", async () => {
  const [member, other] = [await site.as('member'), await site.as('member')];
  const own = { actor: { accountId: member.account.id } };
  const takeAll = () => Array.from({ length: QUERIES_AT_ONCE }, () => site.services.readingBudget.takePlace(own));
  const held = await Promise.all(takeAll());
  const answered = [];
  const asked = ['{ viewer { id } }', '{ users { totalCount } }', 'query ($id: ID!) { prayer(id: $id) { id } }'].map(
    async (query) => answered.push(await member.refusal(query)),
  );
  for (let count = 0; count < 10; count += 1) await other.query('{ viewer { id } }');
  expect(answered).toEqual([]);
  for (const free of held) free();
  await Promise.all(asked);
  expect(answered.sort()).toEqual(['BAD_USER_INPUT', 'FORBIDDEN', undefined]);
  expect(await Promise.all(takeAll())).toHaveLength(QUERIES_AT_ONCE);
});

test('a notebook holds 5 MB, and a full one can be shortened and downloaded', async () => {
  const member = await site.as('member');
  await fillNotebook(site, member.account.id, 262);
  const input = { kind: 'answer', anchor: randomUUID() };
  await member.mutate(SAVE, { input: { ...input, value: 'b'.repeat(2880) } });
  expect(await member.problem(SAVE, { input: { ...input, value: 'b'.repeat(2881) } })).toMatchObject({
    code: 'NOTEBOOK_FULL',
    params: { megabytes: 5 },
  });
  await fillNotebook(site, member.account.id, 10);
  await member.mutate(SAVE, { input: { ...input, value: 'Shorter' } });
  expect((await member.query(NOTEBOOK)).studyEntriesText).toContain('Shorter');
});

test('a notebook of over 15 MB is read by the page, and not in one piece', async () => {
  const member = await site.as('member');
  await fillNotebook(site, member.account.id, 787);
  expect(await member.refusal(NOTEBOOK)).toBe('NOTEBOOK_TOO_LARGE');
  const { studyEntries } = await member.query('{ viewer { studyEntries(first: 100) { nodes { value } } } }');
  expect(studyEntries.nodes).toHaveLength(100);
});

test('removed entries do not pile up', async () => {
  const member = await site.as('member');
  await fillNotebook(site, member.account.id, 10_050, '');
  await member.mutate(SAVE, { input: { kind: 'answer', anchor: randomUUID(), value: '' } });
  const held = await site.sql('SELECT count(*)::int FROM study_entry WHERE account_id = $1', [member.account.id]);
  expect(held).toEqual([{ count: 10_001 }]);
});
