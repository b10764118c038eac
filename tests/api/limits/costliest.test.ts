import { getNamedType, isLeafType } from 'graphql';
import { expect, test } from 'vitest';
import { linkToken } from '#platform/access/link-tokens.ts';
import { MOST_COST } from '#platform/access/reading-budget.ts';
import { sampleEmail } from '#scripts/demo/accounts.ts';
import { addDemoSamples } from '#scripts/demo/samples.ts';
import { addTinyBibles, fillNotebook } from '../../support/bible.ts';
import { inDays } from '../../support/clock.ts';
import { costliestQuery, payloadStarts, ROLES, startingPoints } from '../../support/costly-queries.ts';
import { addEvent } from '../../support/events.ts';
import { startCappedSite } from '../../support/limits.ts';
import { multiplyRows } from '../../support/many-rows.ts';
import { picture } from '../../support/pictures.ts';
import { PASSWORD } from '../../support/site.ts';
import { addProduct, orderOf, PLACE } from '../../support/store.ts';

const SEED = Number(process.env.COST_SEED ?? 1);
/** A full notebook at its worst fits once, and not twice. */
const LARGEST_ANSWER = 40 * 1024 * 1024;

const { site, capped, isAnswering, peakMegabytes } = await startCappedSite();
await addDemoSamples(site.ctx(), PASSWORD);
const [member, admin] = [await site.signIn(sampleEmail('member')), await site.signIn(sampleEmail('admin'))];
const today = inDays(0);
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

/** For each field that a private link opens, what the link is for, and the rows that it may name. */
const LINKS = {
  checkout: ['store-order', `sales_order WHERE status = 'checkout'`],
  classEnrollment: ['class-enrollment', "signup WHERE type = 'enrollment'"],
  eventRsvp: ['rsvp', "signup WHERE type = 'rsvp'"],
  fishFryCounter: ['fish-fry-counter', 'fish_fry_counter'],
  fishFryTicket: ['fish-fry-order', `sales_order WHERE type = 'fishFry'`],
  giftOutcome: ['gift-status', 'online_gift'],
  order: ['store-order', `sales_order WHERE type = 'store'`],
  recurringGift: ['recurring-gift', 'online_gift'],
};

async function workingToken(name) {
  const [purpose, table] = LINKS[name];
  for (const { id } of await site.sql(`SELECT id FROM ${table} ORDER BY created_at LIMIT 30`)) {
    const token = linkToken(site.ctx(), purpose, id);
    if ((await site.guest().request(`{ ${name}(token: "${token}") { __typename } }`)).data?.[name]) return token;
  }
}

await site.sql(`INSERT INTO fish_fry_counter (date_id) SELECT id FROM occurrence
  WHERE id IN (SELECT date_id FROM sales_order) AND day > current_date ON CONFLICT DO NOTHING`);
await site.guest().mutate(PLACE, { input: orderOf(await addProduct(admin)) });
// The copied rows share their donors' addresses, and a gift's link is closed while its account's is shared.
await site.sql(
  'UPDATE online_gift SET is_email_typed = true WHERE id IN (SELECT id FROM online_gift ORDER BY created_at LIMIT 30)',
);
const tokens = {};
for (const name of Object.keys(LINKS)) tokens[name] = await workingToken(name);

const file = await picture('a.png', { width: 40, height: 20 });
const WORDS = { en: 'Sunday', es: 'Domingo' };

/** By the name of an argument or of its type. */
const VALUES = {
  ...{ year: Number(today.slice(0, 4)), from: '2000-01-01', to: today, days: 365, passage: 'Genesis-Revelation' },
  ...{ words: 'domingo', search: 'a', text: 'Psalm 119', reference: 'Psalms 1-150', anchor: 'Ps.119.1' },
  ...{ pages: ['home', 'about'], anchors: ['Ps.119'], email: 'ana@example.org', TranslationInput: WORDS },
  CampaignInput: { channel: 'email', subject: WORDS, body: WORDS },
  PersonInput: { firstName: 'Ana', lastName: 'Ruiz' },
};

const ROW_NAMED = { dateId: 'EventDate', fromId: 'Person', intoId: 'Person' };

function valueOf(field, name, typeName) {
  if (name === 'token') return tokens[Object.keys(tokens).find((each) => field.name.startsWith(each))];
  const type = getNamedType(field.type);
  if (!name.endsWith('Id')) {
    const types = [type, ...Object.values(type.getFields?.() ?? {}).map((each) => getNamedType(each.type))];
    const rows = types.slice(0, type.name.endsWith('Payload') ? undefined : 1).map((each) => seen.get(each.name));
    return VALUES[typeName] ?? VALUES[name] ?? (/^(id|slug|key)$/.test(name) ? rows.find(Boolean)?.[name] : undefined);
  }
  const wanted = new RegExp(`${ROW_NAMED[name] ?? name.slice(0, -2)}$`, 'i');
  return [...seen].find(([each]) => wanted.test(each))?.[1].id;
}

/** Each guest is on a network of its own. */
const ask = (role, query) =>
  capped.at({ guest: site.guest(), member, admin }[role]).request(query, query.includes('$file') ? { file } : {});

const random = seeded(SEED);
const needsRow = ({ field }) => Number(field.args.some(({ name }) => /^(id|slug)$|Id$/.test(name)));

/** Runs the costliest operation from one starting point, which must not be refused as invalid, nor fail. */
async function run(start) {
  const { query, unaliased, price } = costliestQuery(start, random, valueOf);
  const answer = await ask(start.role, query);
  // The largest answers are those that fall just short of being stopped.
  const isStopped = answer.errors?.some(({ extensions }) => extensions.code === 'ANSWER_TOO_LARGE');
  const { data, errors = [] } = isStopped ? await ask(start.role, unaliased) : answer;
  remember(data);
  const faults = errors.filter(({ extensions }) => /^(GRAPHQL_|INTERNAL_|READING_)/.test(extensions.code));
  expect.soft(faults.slice(0, 1), query).toEqual([]);
  const size = JSON.stringify(data ?? null).length;
  expect.soft(size, query).toBeLessThan(LARGEST_ANSWER);
  return { price, size, value: data?.[start.field.name] };
}

test('each field that takes a token is given one that works', () => {
  const opened = startingPoints().filter(
    ({ field }) => field.args.some(({ name }) => name === 'token') && !isLeafType(getNamedType(field.type)),
  );
  expect(opened.map(({ field }) => field.name).filter((name) => !tokens[name])).toEqual([]);
});

test.each(ROLES)('the costliest queries of each %s fit in the heap', { timeout: 600_000 }, async (role) => {
  const starts = startingPoints().filter((each) => each.role === role);
  const runs = [];
  for (const start of starts.sort((a, b) => needsRow(a) - needsRow(b))) runs.push(await run(start));
  expect(await isAnswering()).toBe(true);
  // The queries did come near the limit, and did find rows.
  expect(Math.max(...runs.map(({ price }) => price))).toBeGreaterThan(MOST_COST * 0.9);
  expect(Math.max(...runs.map(({ size }) => size))).toBeGreaterThan(1024 * 1024);
});

test('the costliest payloads of mutations fit in the heap', { timeout: 600_000 }, async () => {
  const payloads = payloadStarts();
  const empty = [];
  for (const [name, starts] of payloads) {
    let isFilled = false;
    for (const start of starts.slice(0, 2)) isFilled ||= (await run(start)).value?.userErrors?.length === 0;
    if (!isFilled) empty.push(name);
  }
  expect(await isAnswering()).toBe(true);
  // Made-up input does not suit every mutation, and a refused one has an empty payload.
  expect(empty.length, empty.join()).toBeLessThan(payloads.size / 2);
});

// Beside the heap's 256 MB come V8's young generation, Node itself, and the largest answer as bytes.
test('through it all, the process held less than 700 MB', async () => {
  expect(await peakMegabytes()).toBeLessThan(700);
});
