import { beforeAll, expect, test, vi } from 'vitest';
import { installAtFirstStart } from '#server/modules/bible/actions/install.ts';
import { PASSAGE } from '../../support/bible.ts';
import { mutation } from '../../support/caller.ts';
import { freshEbible } from '../../support/ebible.ts';
import { startSite } from '../../support/site.ts';

const REMEDY = `This test needs the real Bibles, and could not get Debian's sword-text-kjv, sword-text-web and
sword-text-sparv. Install those packages. Without apt, unzip the three modules that docs/bible.md names into one folder,
and run the tests with BIBLE_PACKAGES set to that folder.`;

const BIBLE_PACKAGES = process.env.BIBLE_PACKAGES ?? 'auto';
const ebible = freshEbible();
const site = await startSite({ settings: { BIBLE_PACKAGES } });
const guest = site.guest();
const healthAtStart = (await fetch(`${site.url}/healthz`)).status;

const textOf = async (reference, translation) =>
  (await guest.query(PASSAGE, { reference, translation })).verses.map(({ text }) => text).join(' ');

beforeAll(async () => {
  const isDone = async () => (await site.sql(`SELECT FROM planted_seed WHERE name = 'bible-text'`)).length > 0;
  const hasFailed = () => site.printed.some((text) => text.includes('The Bible is not all installed'));
  await vi.waitUntil(async () => hasFailed() || (await isDone()), { timeout: 500_000, interval: 500 });
  if (hasFailed()) throw new Error(REMEDY);
}, 520_000);

test('the first start installs all three whole, while the site answers', async () => {
  expect([healthAtStart, ebible.requests]).toEqual([200, []]);
  const counts = await site.sql(`
    SELECT translation, count(DISTINCT key / 1000000)::int AS books, count(DISTINCT key / 1000)::int AS chapters,
      count(*)::int AS verses FROM bible_verse GROUP BY 1 ORDER BY 1`);
  expect(counts).toEqual([
    { translation: 'KJV', books: 66, chapters: 1189, verses: 31_102 },
    { translation: 'RV1909', books: 66, chapters: 1189, verses: 31_084 },
    // It has seven of the KJV's verses only in footnotes or elsewhere; editions differ in where.
    { translation: 'WEB', books: 66, chapters: 1189, verses: expect.closeTo(31_095, -1) },
  ]);
});

test('no verse has markup, a pilcrow, a typesetting code, glued words or an appendix', async () => {
  const faulty = await site.sql(
    `SELECT translation, key, text FROM bible_verse
     WHERE text ~ '[<>\\\\¶]|&\\w+;|[a-z][,.;:?!”][A-Za-z]|[a-z][A-Z]|\\w{21}' OR length(text) > 1200 LIMIT 5`,
  );
  expect(faulty).toEqual([]);
  expect(await textOf('Gen 1:1', 'WEB')).toContain('God created');
  expect(await textOf('Exodus 6:3', 'KJV')).toContain('my name JEHOVAH was');
  expect(await textOf('Lucas 11:3', 'RV1909')).toContain('dánoslo hoy');
  expect(await textOf('Génesis 2:12', 'RV1909')).toContain('allí también bdelio');
});

test.each([
  ['Numbers 13', /Hazeroth/, /Haseroth/],
  ['Numbers 30', /Moses told/, /Moisés dijo/i],
  ['1 Samuel 24', /En-?gedi/, /En-?gaddi/],
  ['Jonah 2', /great fish/, /gran pez/],
  ['Hosea 12', /Ephraim compasseth/, /Ephraim con mentira/],
  ['Job 39', /unicorn be willing/, /unicornio servirte/],
  ['Job 40', /behemoth/, /behemoth/],
  ['Judges 14', /Ashkelon/, /Ascalón/],
  ['1 Kings 22', /Jehoshaphat made peace/, /Josaphat hizo paz/],
  ['1 Chronicles 21', /David lifted up his eyes/, /alzando David sus ojos/],
  ['2 Chronicles 33', /Amon was two and twenty/, /veinte y dos años era Amón/],
  ['2 Corinthians 13', /The grace of/, /La gracia del/],
])('%s stands beside the same words in English', async (text, english, spanish) => {
  const { chapter } = await guest.query(
    `query ($text: String!) { bibleLookup(text: $text, translation: "RV1909") {
      chapter { rows(withParallel: true) { verses { text } parallel { text } } } } }`,
    { text },
  );
  const rows = chapter.rows.map((row) => [row.parallel, row.verses].map((side) => side.map((v) => v.text).join(' ')));
  expect(rows.filter((sides) => sides.includes(''))).toEqual([]);
  expect(rows.find(([words]) => english.test(words))?.[1]).toMatch(spanish);
});

test('old spelling is found as it is typed today, and a whole long book can be read but not the whole Bible', async () => {
  const search =
    '{ bibleLookup(text: "y fue la luz", translation: "RV1909") { matches { nodes { passage { osis } } } } }';
  expect((await guest.query(search)).matches.nodes[0].passage.osis).toBe('Gen.1.3');
  expect((await guest.query(PASSAGE, { reference: 'Psalms', translation: 'KJV' })).verses).toHaveLength(2461);
  expect(await guest.refusal(PASSAGE, { reference: 'Genesis-Revelation' })).toBe('PASSAGE_TOO_LONG');
});

test('a removed translation is not brought back by a later start', async () => {
  const editor = await site.as('editor');
  await editor.mutate(mutation('bibleRemove', { translation: 'String!' }), { translation: 'WEB' });
  expect(await editor.query('{ missingBibles { code } }')).toEqual([{ code: 'WEB' }]);
  await installAtFirstStart(site.ctx());
  expect(await guest.query('{ bibleTranslations { code } }')).toEqual([{ code: 'KJV' }, { code: 'RV1909' }]);
});
