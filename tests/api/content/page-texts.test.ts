import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { setClock } from '../../support/clock.ts';
import { integrator, UPDATE_CHURCH, UPDATE_TEXT } from '../../support/content.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const editor = await integrator(site, 'admin:content', 'admin:portal');
const DISCARD = mutation('pageTextDraftDiscard', { key: 'String!' }, 'pageText { draft { en } }');

async function shown(key, language = 'en') {
  const query = 'query ($pages: [String!]!) { pageTexts(pages: $pages) { key text html } }';
  const texts = await site
    .guest()
    .with({ language })
    .query(query, { pages: [key.split('.')[0]] });
  return texts.find((text) => text.key === key);
}

const write = (key, en, publishing?) => editor.mutate(UPDATE_TEXT, { key, input: { text: { en }, publishing } });

test('an edit shows at once, and a missing language falls back to the other', async () => {
  expect((await shown('home.headline')).text).toBe('Hear. Understand. Live.');
  await write('home.headline', '  Come\nand see ');
  expect((await shown('home.headline', 'es')).text).toBe('Come and see');
});

test('a draft leaves the live text showing, and can be discarded', async () => {
  await write('about.vision', 'Live');
  const { pageText } = await write('about.vision', 'Not yet', { status: 'draft' });
  expect(pageText).toMatchObject({ live: { en: 'Live' }, draft: { en: 'Not yet' }, publishAt: null });
  expect((await shown('about.vision')).text).toBe('Live');
  expect((await editor.mutate(DISCARD, { key: 'about.vision' })).pageText.draft).toBeNull();
  expect((await shown('about.vision')).text).toBe('Live');
});

test("a scheduled edit goes live on the church's clock, and a later draft does not undo it", async () => {
  setClock('2037-03-01T00:00:00Z');
  await write('about.mission', 'Winter');
  const { pageText } = await write('about.mission', 'Spring', { status: 'scheduled', day: '2037-03-08', time: '9 AM' });
  expect(pageText.publishAt).toBe('2037-03-08T16:00:00.000Z');
  setClock('2037-03-08T15:59:00Z');
  expect((await shown('about.mission')).text).toBe('Winter');
  setClock('2037-03-08T16:00:01Z');
  expect((await shown('about.mission')).text).toBe('Spring');
  await write('about.mission', 'Summer', { status: 'draft' });
  await editor.mutate(DISCARD, { key: 'about.mission' });
  expect((await shown('about.mission')).text).toBe('Spring');
});

test('of two editors who opened a text that was never edited, one is refused', async () => {
  const save = (en) => editor.query(UPDATE_TEXT, { key: 'about.values', input: { text: { en } }, version: 1 });
  const answers = await Promise.all([save('Mine'), save('Theirs')]);
  expect(answers.flatMap(({ userErrors }) => userErrors.map(({ code }) => code))).toEqual(['EDIT_CONFLICT']);
  expect((await shown('about.values')).text).toBe(answers.find(({ pageText }) => pageText).pageText.live.en);
});

test.each([
  ['nowhere.text', { text: { en: 'x' } }, 'NOT_FOUND', null],
  ['home.invitation', { text: { en: ' ', es: '' } }, 'REQUIRED', 'text.en'],
  ['home.invitation', { text: { es: 'x'.repeat(601) } }, 'TOO_LONG', 'text.es'],
  [
    'home.invitation',
    { text: { en: 'x' }, publishing: { status: 'scheduled', time: '9:00' } },
    'REQUIRED',
    'publishing.day',
  ],
  [
    'home.invitation',
    { text: { en: 'x' }, publishing: { status: 'scheduled', day: '2020-01-01', time: '9:00' } },
    'PUBLISH_TIME_PASSED',
    'publishing.time',
  ],
])('bad input %# is refused at its field', async (key, input, code, field) => {
  expect(await editor.problem(UPDATE_TEXT, { key, input })).toMatchObject({ code, field });
});

test("the preview is the page's own HTML, in which markup and the church's name stay text", async () => {
  await (await site.as('admin')).mutate(UPDATE_CHURCH, { input: { name: '*Peña* & <b>Sión</b>' } });
  const text = '**{church}** <script>x</script> [a](javascript:alert(1))';
  await write('about.story', text);
  const { html } = await shown('about.story');
  expect(html).toBe(
    '<p><strong>*Peña* &amp; &lt;b&gt;Sión&lt;/b&gt;</strong> &lt;script&gt;x&lt;/script&gt; [a](javascript:alert(1))</p>\n',
  );
  expect(await editor.query('query ($text: String!) { formattedPreview(text: $text) }', { text })).toBe(html);
});

test('the privacy page promises not to share mobile data, in both languages', async () => {
  expect((await shown('privacy.policy')).text).toMatch(/STOP[^]*HELP[^]*do not share your mobile number.*marketing/);
  expect((await shown('privacy.policy', 'es')).text).toMatch(/STOP[^]*AYUDA[^]*No compartimos su número de celular/);
});

test('every page of the catalogue exists, and each starting text can be saved as it is', async () => {
  for (const { path, texts } of await editor.query('{ adminPages { path texts { key starting { en es } } } }')) {
    const response = await fetch(site.url + path);
    expect([response.status, (await response.text()).includes('<h1')], path).toEqual([200, true]);
    for (const { key, starting } of texts) {
      expect((await editor.mutate(UPDATE_TEXT, { key, input: { text: starting } })).pageText.live).toEqual(starting);
    }
  }
  expect(await editor.query('{ translationGaps { totalCount } }')).toEqual({ totalCount: 0 });
});
