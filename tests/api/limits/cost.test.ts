import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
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

async function inParts(member, after?) {
  const query = 'query ($after: ID) { viewer { studyEntriesPart(after: $after) { text next } } }';
  const { text, next } = (await member.query(query, { after })).studyEntriesPart;
  return next ? text + (await inParts(member, next)) : text;
}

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

test('a notebook of over 15 MB is downloaded whole in parts, and keeps nobody from their other data', async () => {
  const member = await site.as('member');
  await fillNotebook(site, member.account.id, 787);
  expect(await member.refusal(NOTEBOOK)).toBe('NOTEBOOK_TOO_LARGE');
  const text = await inParts(member);
  expect([text.match(/^a{20000}$/gm).length, text.match(/ANSWERS/g).length]).toEqual([787, 1]);
  expect((await member.query('{ viewer { dataExport } }')).dataExport.bibleNotebook).toContain('/study/notebook');
});

test("a notebook's parts join into the same text as the whole", async () => {
  const member = await site.as('member');
  await fillNotebook(site, member.account.id, 110);
  await member.mutate(SAVE, { input: { kind: 'note', anchor: 'Ps.23.1', value: 'First' } });
  expect((await inParts(member)) === (await member.query(NOTEBOOK)).studyEntriesText).toBe(true);
});

test.each([
  ['a page', `studyEntries(first: 100) { nodes { ${aliased(6, 'value')} } }`],
  ['the whole text', aliased(2, 'studyEntriesText')],
])('an answer that long notes would make too large is refused before %s is read', async (_, fields) => {
  const member = await site.as('member');
  await fillNotebook(site, member.account.id, 780);
  const sql = spyOnSql();
  const { data, errors } = await member.request(`{ viewer { ${fields} } }`);
  expect([data, errors[0].extensions.code]).toEqual([null, 'ANSWER_TOO_LARGE']);
  expect(sql().filter((text) => text.includes('"entry"."value" AS'))).toEqual([]);
});

test('removed entries do not pile up', async () => {
  const member = await site.as('member');
  await fillNotebook(site, member.account.id, 10_050, '');
  await member.mutate(SAVE, { input: { kind: 'answer', anchor: randomUUID(), value: '' } });
  const held = await site.sql('SELECT count(*)::int FROM study_entry WHERE account_id = $1', [member.account.id]);
  expect(held).toEqual([{ count: 10_001 }]);
});
