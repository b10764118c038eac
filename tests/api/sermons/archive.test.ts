import { expect, test } from 'vitest';
import { sermons } from '#modules/sermons';
import { inTransaction } from '#platform/context.ts';
import { mutation } from '../../support/caller.ts';
import { addSermon, SERMON_CREATE, SERMON_UPDATE, VIDEO } from '../../support/sermons.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const editor = await site.as('editor');
const [guest, invitada] = [site.guest(), site.guest().with({ language: 'es' })];

const LIST = `query ($search: String, $seriesId: ID, $speaker: String, $spoken: SpokenLanguage, $book: String, $year: Int, $first: Int! = 25, $after: String) {
  sermons(search: $search, seriesId: $seriesId, speaker: $speaker, spokenLanguage: $spoken, book: $book, year: $year, first: $first, after: $after) {
    nodes { title } totalCount pageInfo { endCursor } } }`;
const titles = async (variables) => (await guest.query(LIST, variables)).nodes.map(({ title }) => title);
const ONE = `query ($slug: String!) { sermon(slug: $slug) { title notesHtml passage { name path } video { host url } series { title } } }`;
const SEARCH = 'query ($words: String!) { search(words: $words) { kind title path day } }';
const found = async (words, caller = guest) => (await caller.query(SEARCH, { words })).map(({ path }) => path);

const { series } = await editor.mutate(
  mutation('sermonSeriesCreate', { input: 'SermonSeriesInput!' }, 'series { id }'),
  {
    input: { title: { en: 'Lanterns', es: 'Faroles' } },
  },
);
const grace = await addSermon(editor, {
  title: { en: 'Forgiving Debts', es: 'El perdón de las deudas' },
  notes: { en: 'See Romans 8:28. <b>Zebra</b> crossing.', es: 'Vea Romanos 8:28. Nuestras canciones de la cebra.' },
  speaker: 'Íñigo Muñoz',
  passage: '1ra de Juan 1:9',
  seriesId: series.id,
  videoUrl: 'youtu.be/Ab3_dE6-gH9?si=x',
  day: '2019-06-02',
  spokenLanguage: 'es',
});
await addSermon(editor, {
  title: { en: 'Second' },
  notes: { en: 'On forgiving a debt.' },
  day: '2019-06-09',
  spokenLanguage: 'both',
  passage: 'Ruth 1-3',
});
await addSermon(editor, { title: { en: 'Third' }, day: '2019-06-16' });

test('a sermon has its page in each language, with references as links and typed markup as text', async () => {
  expect(grace.slug).toBe('2019-06-02-el-perdon-de-las-deudas');
  const sermon = await guest.query(ONE, grace);
  expect(sermon).toMatchObject({
    title: 'Forgiving Debts',
    video: { host: 'YouTube', url: VIDEO },
    series: { title: 'Lanterns' },
  });
  expect(sermon.notesHtml).toContain('<a href="/study?passage=Rom.8.28">Romans 8:28</a>. &lt;b&gt;Zebra');
  expect((await invitada.query(ONE, grace)).passage).toEqual({ name: '1 Juan 1:9', path: '/study?passage=1John.1.9' });
  expect(await (await fetch(`${site.url}/sitemap.xml`)).text()).toContain(`/sermons/${grace.slug}?lng=es`);
});

test.each([
  'zebra',
  'CEBRA',
  'perdon',
  'perdón deuda',
  'canción cebra',
  'inigo munoz',
  'faroles',
  'the zebras',
  'zeb',
  '1 Jn 1:7',
  "zebra' & !(:*",
])('searching for %s finds it', async (search) => expect(await titles({ search })).toEqual(['Forgiving Debts']));

test('a match in the title comes before a newer one in the notes, page after page', async () => {
  const first = await guest.query(LIST, { search: 'forgive debt', first: 1 });
  expect(first).toMatchObject({ nodes: [{ title: 'Forgiving Debts' }], totalCount: 2 });
  expect(await titles({ search: 'forgive debt', after: first.pageInfo.endCursor })).toEqual(['Second']);
  expect([await titles({ search: '?!' }), await titles({ search: 'Rut 2' })]).toEqual([[], ['Second']]);
});

test('filters narrow the list, and offer only what has a published sermon', async () => {
  await addSermon(editor, {
    speaker: 'Unannounced',
    passage: 'Jude',
    day: '2011-01-02',
    publishing: { status: 'draft' },
  });
  expect(await titles({ year: 2019 })).toEqual(['Third', 'Second', 'Forgiving Debts']);
  expect(await titles({ year: 2019, spoken: 'es' })).toEqual(['Second', 'Forgiving Debts']);
  for (const filter of [{ seriesId: series.id }, { speaker: 'Íñigo Muñoz' }, { book: '1John' }]) {
    expect(await titles(filter)).toEqual(['Forgiving Debts']);
  }
  expect(await titles({ seriesId: 'mistyped' })).toEqual([]);
  const filters = await invitada.query('{ sermonFilters { speakers years books { name } } }');
  expect(filters.books.map(({ name }) => name)).toEqual(['Rut', 'Salmos', 'Mateo', 'Marcos', 'Juan', '1 Juan']);
  expect([filters.speakers.includes('Unannounced'), filters.years.includes(2011)]).toEqual([false, false]);
});

test('a draft is nowhere, even for its editor, until it is published; its address then outlives a new title', async () => {
  const draft = await addSermon(editor, { title: { en: 'Quokka' }, publishing: { status: 'draft' } });
  expect([await editor.query(ONE, draft), await titles({ search: 'quokka' }), await found('quokka', editor)]).toEqual([
    null,
    [],
    [],
  ]);
  const input = { title: { en: 'Quokka again' }, publishing: { status: 'published' } };
  expect((await editor.mutate(SERMON_UPDATE, { ...draft, input })).sermon.slug).toBe('2020-03-15-quokka');
  expect(await guest.query(SEARCH, { words: 'quokkas again' })).toEqual([
    { kind: 'sermon', title: 'Quokka again', path: '/sermons/2020-03-15-quokka', day: '2020-03-15' },
  ]);
  expect((await editor.problem(SERMON_UPDATE, { ...draft, input })).code).toBe('EDIT_CONFLICT');
  expect((await addSermon(editor, { title: { en: 'Quokka' } })).slug).toBe('2020-03-15-quokka-2');
});

test('every fault of a new sermon is named at its field', async () => {
  const { userErrors } = await editor.query(SERMON_CREATE, {
    input: { passage: 'Hezekiah 3', videoUrl: 'example.org' },
  });
  expect(userErrors.map(({ field }) => field)).toEqual(['title.en', 'day', 'spokenLanguage', 'passage', 'videoUrl']);
  const input = { audioId: series.id };
  expect(await editor.problem(SERMON_UPDATE, { id: grace.id, input })).toMatchObject({
    code: 'UPLOAD_EXPIRED',
    field: 'audioId',
  });
});

test('the search follows a renamed series, and a deleted one leaves its sermons', async () => {
  const rename = mutation('sermonSeriesUpdate', { id: 'ID!', input: 'SermonSeriesInput!' });
  await editor.mutate(rename, { id: series.id, input: { title: { en: 'Beacons' } } });
  expect([await titles({ search: 'beacon' }), await titles({ search: 'lanterns' })]).toEqual([['Forgiving Debts'], []]);
  await editor.mutate(mutation('sermonSeriesDelete', { id: 'ID!' }), series);
  expect([await titles({ search: 'beacon' }), (await guest.query(ONE, grace)).series]).toEqual([[], null]);
});

test("the site's search finds pages by name, by everyday words and by their published wording", async () => {
  expect((await found('diezmos'))[0]).toBe('/give');
  expect((await found('oracion', invitada))[0]).toBe('/prayer');
  expect(await found('service times')).toContain('/plan-visit');
  expect(await found('988')).toEqual(['/meet-a-pastor']);
  expect(await found('  ')).toEqual([]);
  expect(await guest.refusal(SEARCH, { words: 'a'.repeat(201) })).toBe('TOO_LONG');
});

test('one search covers every kind of public content', async () => {
  const aTitleOf = async (table) =>
    (await site.sql(`SELECT title->>'es' AS words FROM ${table} WHERE publish_at <= now() LIMIT 1`))[0];
  for (const [table, kind] of Object.entries({ sermon: 'sermon', event: 'event', study_guide: 'study' })) {
    expect((await guest.query(SEARCH, await aTitleOf(table))).map((hit) => hit.kind)).toContain(kind);
  }
});

test("the latest sermon is in the reader's language when that week has one, and real sermons outlive the samples", async () => {
  const LATEST = '{ latestSermon { title } }';
  expect(await guest.query(LATEST)).toEqual({ title: 'The Shepherd Who Stays' });
  expect(await invitada.query(LATEST)).toEqual({ title: 'Permanezca en la vid' });
  const [sampleSeries] = (await guest.query('{ sermonFilters { series { id title } } }')).series;
  expect(
    await inTransaction(site.ctx(), async (tx) => {
      await tx.db.query('UPDATE sermon SET series_id = $1 WHERE id = $2', [sampleSeries.id, grace.id]);
      return sermons.samples[0].remove(tx);
    }),
  ).toBe(6);
  expect(await editor.query(LATEST)).toEqual({ title: 'Forgiving Debts' });
  expect(await editor.query('{ adminSermonSeries { id isSample sermonCount } }')).toEqual([
    { id: sampleSeries.id, isSample: false, sermonCount: 1 },
  ]);
});
