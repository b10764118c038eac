import { describe, expect, test } from 'vitest';
import { addTinyBibles, CREATE_GUIDE, PDF, UPDATE_GUIDE } from '../../support/bible.ts';
import { mutation } from '../../support/caller.ts';
import { setClock } from '../../support/clock.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
await addTinyBibles(site);
const [english, spanish] = [site.guest(), site.guest().with({ language: 'es' })];

const titles = async (query, caller = english) => (await caller.query(query)).nodes.map(({ title }) => title);
const hits = async (words) => {
  const lists = await Promise.all(site.services.modules.map(({ search }) => search?.(site.ctx(), words, 5) ?? []));
  return lists.flat().flatMap(({ kind, title }) => (kind === 'study' ? title : []));
};

test('a new site has samples, and removing them spares a rewritten one and the plans', async () => {
  // The samples are dated from the start of the run, which may have been before the church's midnight.
  const [{ seeded }] = await site.sql('SELECT max(publish_at) AS seeded FROM devotional');
  setClock(new Date(seeded.getTime() + 1));
  const admin = await site.as('admin');
  const current = await english.query('{ currentStudyGuide { id day isSample image { url } } }');
  expect([new Date(current.day).getUTCDay(), current.isSample]).toEqual([3, true]);
  expect(await titles('{ studyGuides(isPast: true) { nodes { title } } }')).toHaveLength(3);
  expect(await titles('{ devotionals { nodes { title } } }')).toHaveLength(3);

  await admin.mutate(UPDATE_GUIDE, { id: current.id, input: { questions: [{ text: { en: 'Our own?' } }] } });
  await admin.mutate(mutation('samplesRemove'));
  expect((await english.query('{ studyGuides { nodes { id } } }')).nodes).toEqual([{ id: current.id }]);
  expect(await titles('{ devotionals { nodes { title } } }')).toEqual([]);
  expect(await english.query('{ readingPlans { dayCount } }')).toEqual([21, 90, 365].map((dayCount) => ({ dayCount })));
  await admin.mutate(mutation('studyGuideDelete', { id: 'ID!' }), { id: current.id });
});

describe('a guide', () => {
  test("waits for its time, leads the week, and is archived at the church's midnight", async () => {
    setClock('2031-03-01T12:00:00-08:00');
    const pastor = await site.as('pastor');
    const publishing = { status: 'scheduled', day: '2031-03-02', time: '1 PM' };
    const questions = [{ text: { en: 'Why a zebra?', es: '¿Por qué un camaleón?' } }];
    const input = { title: { en: 'Mercy' }, day: '2031-03-05', passage: 'Mateo 5:3 al 12', questions, publishing };
    const { guide } = await pastor.mutate(CREATE_GUIDE, { input });
    await pastor.mutate(CREATE_GUIDE, { input: { title: { en: 'Next' }, day: '2031-03-19', passage: 'Jude' } });
    const view = async () => ({
      current: (await english.query('{ currentStudyGuide { title } }'))?.title,
      page: (await english.query(`{ studyGuide(id: "${guide.id}") { title } }`))?.title,
      archive: await titles('{ studyGuides(isPast: true) { nodes { title } } }'),
      search: await hits('zebra'),
    });
    expect(await view()).toEqual({ current: 'Next', page: undefined, archive: [], search: [] });
    setClock('2031-03-05T23:58:00-08:00');
    expect(await view()).toEqual({ current: 'Mercy', page: 'Mercy', archive: [], search: ['Mercy'] });
    setClock('2031-03-06T00:01:00-08:00');
    expect(await view()).toMatchObject({ current: 'Mercy', archive: ['Mercy'] });
    setClock('2031-03-13T08:00:00-07:00');
    expect(await view()).toMatchObject({ current: 'Next', archive: ['Mercy'] });

    for (const words of ['CAMALEON', 'mateo', 'Mt 5:7']) expect(await hits(words)).toEqual(['Mercy']);
    expect(await hits('Mateo 3')).toEqual([]);
  });

  test("has references as links, and a handout in the reader's language", async () => {
    const editor = await site.as('editor');
    const upload = mutation('documentUpload', { file: 'Upload!' }, 'document { id }');
    const handout = async (name) => (await editor.mutate(upload, { file: new File([PDF], name) })).document.id;
    const { guide } = await editor.mutate(CREATE_GUIDE, {
      input: {
        title: { es: 'Perdón' },
        day: '2030-01-02',
        passage: '1 John 1',
        notes: { es: 'Lea 1ra de Juan 1:9 <script>' },
        questions: [{ text: { en: '' } }, { text: { en: 'What about Psalm 23?' } }],
        englishHandoutId: await handout('Sheet.pdf'),
        spanishHandoutId: await handout('Hoja.pdf'),
        videoUrl: 'youtu.be/abcdefghijk',
      },
    });
    const page = `{ studyGuide(id: "${guide.id}") { passage { name path } notesHtml questions { html } handout { name url } video { host } } }`;
    const shown = await spanish.query(page);
    expect(shown).toMatchObject({
      passage: { name: '1 Juan 1', path: '/study?passage=1John.1' },
      notesHtml: '<p>Lea <a href="/study?passage=1John.1.9">1ra de Juan 1:9</a> &lt;script&gt;</p>\n',
      questions: [{ html: '<p>What about <a href="/study?passage=Ps.23">Psalm 23</a>?</p>\n' }],
      handout: { name: 'Hoja.pdf' },
      video: { host: 'YouTube' },
    });

    await editor.mutate(UPDATE_GUIDE, { id: guide.id, input: { spanishHandoutId: null }, version: 1 });
    await site.runJobs();
    expect((await spanish.query(page)).handout.name).toBe('Sheet.pdf');
    expect((await fetch(site.url + shown.handout.url)).status).toBe(404);
    const stale = { id: guide.id, input: { passage: 'Jude' }, version: 1 };
    expect(await editor.problem(UPDATE_GUIDE, stale)).toMatchObject({ code: 'EDIT_CONFLICT' });
  });

  test('reports all that is wrong with it at once', async () => {
    const editor = await site.as('editor');
    const { userErrors } = await editor.query(CREATE_GUIDE, { input: { passage: 'Juan 30', videoUrl: 'example.org' } });
    expect(userErrors.map(({ field }) => field)).toEqual(['title.en', 'day', 'passage', 'videoUrl']);
    expect(await english.query('{ studyGuide(id: "nonsense") { id } }')).toBeNull();
  });
});

test("a devotional appears on its day, quoting the reader's Bible", async () => {
  setClock('2031-06-09T23:50:00-07:00');
  const editor = await site.as('editor');
  const create = mutation('devotionalCreate', { input: 'DevotionalInput!' }, 'devotional { id }');
  const input = { day: '2031-06-10', passage: 'Jonah 1:17', title: { en: 'Swallowed' }, body: { en: 'An okapi.' } };
  const { devotional } = await editor.mutate(create, { input });
  await editor.mutate(create, { input: { ...input, title: { en: 'Draft' }, publishing: { status: 'draft' } } });
  const page = `{ devotional(id: "${devotional.id}") { quotation } }`;
  expect([await english.query(page), await hits('okapi')]).toEqual([null, []]);

  const update = mutation('devotionalUpdate', { id: 'ID!', input: 'DevotionalInput!' });
  await editor.mutate(update, { id: devotional.id, input: { body: { en: 'A tapir.' } } });
  setClock('2031-06-10T00:01:00-07:00');
  expect([await english.query(page), await spanish.query(page)]).toEqual([
    { quotation: 'Ship 17.' },
    { quotation: 'Barco 17.' },
  ]);
  expect([await hits('okapi'), await hits('tapir')]).toEqual([[], ['Swallowed']]);
});
