import { getNamedType } from 'graphql';
import { expect, test } from 'vitest';
import { MOST_COST } from '#platform/access/reading-budget.ts';
import { sampleEmail } from '#scripts/demo/accounts.ts';
import { addDemoSamples } from '#scripts/demo/samples.ts';
import { addTinyBibles, fillNotebook } from '../../support/bible.ts';
import { costliestQuery, ROLES, startingPoints } from '../../support/costly-queries.ts';
import { addEvent } from '../../support/events.ts';
import { startCappedSite } from '../../support/limits.ts';
import { multiplyRows } from '../../support/many-rows.ts';
import { PASSWORD } from '../../support/site.ts';

const SEED = Number(process.env.COST_SEED ?? 1);
/** A full notebook at its worst fits once, and not twice. */
const LARGEST_ANSWER = 40 * 1024 * 1024;

const { site, capped, isAnswering, peakMegabytes } = await startCappedSite();
await addDemoSamples(site.ctx(), PASSWORD);
const [member, admin] = [await site.signIn(sampleEmail('member')), await site.signIn(sampleEmail('admin'))];
const today = new Date().toISOString().slice(0, 10);
for (let count = 0; count < 10; count += 1) await addEvent(admin, { day: today, startTime: '10:00', repeat: 'weekly' });
await multiplyRows(site, 100);
await lengthenTexts();
await addTinyBibles(site);
// Made-up Psalms, nearly as many verses as one passage may have.
await site.sql(`
  INSERT INTO bible_verse (translation, key, text, heading, words)
  SELECT code, 19000000 + chapter * 1000 + verse, repeat('Palabra ', 20), '', ' palabra '
  FROM (SELECT DISTINCT translation AS code FROM bible_verse) AS installed, generate_series(1, 150) AS chapter,
    generate_series(1, CASE chapter WHEN 119 THEN 176 ELSE 15 END) AS verse
  ON CONFLICT DO NOTHING`);
// A full notebook, in a character that JSON writes as six.
await fillNotebook(site, member.account.id, 260, '\u0001');
await site.sql('ANALYZE');

/** Every text that holds paragraphs gets some 4,000 characters, except where a trigger guards the table. */
async function lengthenTexts() {
  const long = '¿Quién **vendrá** el domingo — y con quién? '.repeat(90);
  const columns = await site.sql(`
    SELECT table_name, column_name, data_type FROM information_schema.columns
    WHERE table_schema = 'public' AND column_name IN ('body', 'description', 'notes') AND data_type IN ('text', 'jsonb')
      AND table_name NOT IN (SELECT event_object_table FROM information_schema.triggers)`);
  for (const { table_name, column_name, data_type } of columns) {
    const value = data_type === 'text' ? long : JSON.stringify({ en: long, es: long });
    await site.sql(`UPDATE "${table_name}" SET "${column_name}" = $1`, [value]);
  }
}

function seeded(seed) {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** A row of each type, as earlier answers showed it, for the fields that ask for one. */
const seen = new Map();
function remember(value) {
  if (typeof value !== 'object' || value === null) return;
  if (value.id && !seen.has(value.__typename)) seen.set(value.__typename, value);
  Object.values(value).forEach(remember);
}

const VALUES = {
  ...{ year: Number(today.slice(0, 4)), from: '2000-01-01', to: today, days: 365, passage: 'Genesis-Revelation' },
  ...{
    words: 'domingo',
    search: 'a',
    text: 'Psalm 119',
    reference: 'Psalms 1-150',
    pages: ['home', 'about'],
    anchors: ['Ps.119'],
  },
};

function valueOf(field, { name }) {
  if (name === 'dateId') return seen.get('EventDate')?.id;
  return VALUES[name] ?? seen.get(getNamedType(field.type).name)?.[name];
}

/** Each guest is on a network of its own. The others wait for their budget. */
async function ask(role, query) {
  const caller = capped.at({ guest: site.guest(), member, admin }[role]);
  let answer;
  const code = async () => (answer = await caller.request(query)).errors?.[0].extensions.code;
  await expect.poll(code, { timeout: 120_000, interval: 500, message: query }).not.toBe('READING_PAUSED');
  return answer;
}

const random = seeded(SEED);
const needsRow = ({ field }) => Number(field.args.some(({ name }) => /^(id|slug|dateId)$/.test(name)));

test.each(ROLES)('the costliest queries of each %s fit in the heap', { timeout: 600_000 }, async (role) => {
  const starts = startingPoints().filter((each) => each.role === role);
  const [prices, sizes, faults] = [[], [], []];
  for (const start of starts.sort((a, b) => needsRow(a) - needsRow(b))) {
    const { query, unaliased, price } = costliestQuery(start, random, valueOf) ?? {};
    if (!query) continue;
    const answer = await ask(role, query);
    // The largest answers are those that fall just short of being stopped.
    const isStopped = answer.errors?.some(({ extensions }) => extensions.code === 'ANSWER_TOO_LARGE');
    const { data, errors = [] } = isStopped ? await ask(role, unaliased) : answer;
    remember(data);
    prices.push(price);
    sizes.push(JSON.stringify(data ?? null).length);
    const codes = errors.map(({ extensions }) => extensions.code);
    if (codes.some((code) => /^(GRAPHQL_|INTERNAL_)/.test(code))) faults.push({ query, error: errors[0] });
  }
  expect(faults).toEqual([]);
  expect(Math.max(...sizes)).toBeLessThan(LARGEST_ANSWER);
  expect(await isAnswering()).toBe(true);
  // The queries did come near the limit, and did find rows.
  expect(prices.length).toBeGreaterThan(starts.length * 0.7);
  expect(Math.max(...prices)).toBeGreaterThan(MOST_COST * 0.9);
  expect(Math.max(...sizes)).toBeGreaterThan(1024 * 1024);
});

test('through it all, the process held less than 550 MB', async () => {
  expect(await peakMegabytes()).toBeLessThan(550);
});
