import { test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { MUSIC_PATH } from '../support/sermons.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);

const sound = (page) =>
  page.locator('audio').evaluate(({ paused, currentTime, playbackRate }) => ({ paused, currentTime, playbackRate }));

test("a member hears last Sunday's sermon in two taps, and later resumes it at her speed", async () => {
  const page = await openPage({ as: await site.as('member', { language: 'es' }), viewport: PHONE, hasTouch: true });
  await visit(page, '/?lng=es');
  await page.getByRole('link', { name: /Escuche el último sermón/ }).tap();
  await button(page, 'Escuchar').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Permanezca en la vid');
  await expect.poll(async () => (await sound(page)).currentTime).toBeGreaterThan(0);
  await expect(page.getByRole('link', { name: 'Gálatas 5:22-23' })).toHaveAttribute(
    'href',
    /^\/study\?passage=Gal\.5\.22/,
  );

  await button(page, 'Pausar').tap();
  await page.getByLabel('Velocidad').selectOption('0.75');
  await page.getByLabel('Posición').fill('9');
  expect(await sound(page)).toEqual({ paused: true, currentTime: 9, playbackRate: 0.75 });
  await visit(page, page.url());
  await page.locator('audio').evaluate((audio) => audio.addEventListener('playing', () => audio.pause()));
  await button(page, 'Seguir desde 0:09').tap();
  await expect.poll(() => sound(page)).toMatchObject({ paused: true, playbackRate: 0.75 });
  expect((await sound(page)).currentTime).toBeGreaterThanOrEqual(9);
});

test('an editor adds a sermon, which a visitor finds from the header and through the filters', async () => {
  const editor = await openPage({ as: await site.as('editor') });
  await visit(editor, '/admin/content/sermons/series');
  await button(editor, 'Add a series').click();
  await field(editor, 'Title (English)').fill('Parables');
  await button(editor, 'Save').click();
  await expect(editor.getByRole('cell', { name: 'Parables', exact: true })).toBeVisible();

  await visit(editor, '/admin/content/sermons');
  await button(editor, 'Add a sermon').click();
  const dialog = editor.getByRole('dialog');
  await field(dialog, 'Title (English)').fill('The Mustard Seed');
  await field(dialog, 'Title (Spanish)').fill('La parábola de la mostaza');
  await dialog.getByLabel(/^Passage/).fill('Mateo 13:31 al 32');
  await field(dialog, 'Series').selectOption('Parables');
  await dialog.getByLabel(/^Video link/).fill('https://example.org/video');
  await dialog.getByLabel('Choose an audio file').setInputFiles(MUSIC_PATH);
  await expect(dialog.locator('audio')).toBeVisible();
  await button(dialog, 'Save').click();
  await expect(dialog.getByText('Paste a link from YouTube, Vimeo or Facebook.')).toBeVisible();
  await expectAccessible(editor);
  await dialog.getByLabel(/^Video link/).fill('https://vimeo.com/76979871?share=copy');
  await button(dialog, 'Save').click();
  await expect(editor.getByRole('row', { name: /The Mustard Seed/ })).toContainText('Audio, Video');

  const visitor = await openPage({ viewport: PHONE });
  await visit(visitor, '/sermons');
  await visitor.getByLabel('Book of the Bible').selectOption('Matthew');
  await expect(visitor.getByRole('heading', { level: 3 })).toHaveText(['The Mustard Seed', 'Look at the Wildflowers']);
  await button(visitor, 'Menu').click();
  await visitor.getByRole('dialog').getByRole('link', { name: 'Search' }).click();
  await expect(visitor.getByLabel('What are you looking for?')).toBeFocused();
  await visitor.keyboard.type('parabola mostaza');
  await visitor.getByRole('link', { name: 'The Mustard Seed' }).click();
  await expect(visitor.getByText('Matthew 13:31–32')).toBeVisible();
  await visitor.route('https://player.vimeo.com/video/76979871?*', (route) => route.fulfill({ body: 'Vimeo plays' }));
  await expect(visitor.locator('iframe')).toHaveCount(0);
  await button(visitor, 'Play the video').click();
  await expect(visitor.frameLocator('iframe').getByText('Vimeo plays')).toBeVisible();
});

test('a sermon cannot be saved while its recording is still uploading', async () => {
  const editor = await openPage({ as: await site.as('editor') });
  const { promise: released, resolve: release } = Promise.withResolvers();
  await editor.route('**/graphql*', async (route) => {
    if (route.request().headers()['content-type']?.startsWith('multipart/')) await released;
    await route.fallback();
  });
  await visit(editor, '/admin/content/sermons?edit=new');
  await field(editor, 'Title (English)').fill('Patience');
  await editor.locator('input[type=file][accept^=audio]').setInputFiles(MUSIC_PATH);
  await expect(button(editor, 'Save')).toBeDisabled();
  release();
  await expect(editor.locator('audio')).toBeVisible();
  await button(editor, 'Save').click();
  await expect(editor.getByRole('row', { name: /Patience/ })).toContainText('Audio');
});
