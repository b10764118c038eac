import { test } from 'vitest';
import { expect, PHONE, startBrowser, visit } from '../../support/browser.ts';
import { pass, stopClock } from '../../support/page-clock.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const button = (within, name) => within.getByRole('button', { name, exact: true });

const filmOf = (page) =>
  page.locator('video').evaluate(({ src, playbackRate, paused, readyState }) => ({
    name: /(\w+)\.mp4/.exec(src)[1],
    playbackRate,
    isPlaying: !paused && readyState >= 2,
  }));

test('the hero plays its four films in order at half speed, wraps, and pauses', async () => {
  const page = await openPage({ reducedMotion: 'no-preference' });
  await visit(page, '/');
  for (const name of ['sunday', 'byop', 'pumpkins', 'study', 'sunday']) {
    await expect.poll(() => filmOf(page)).toEqual({ name, playbackRate: 0.5, isPlaying: true });
    // Films run on the media clock, so each is wound to its last moment and ends by itself.
    await page.locator('video').evaluate((film) => (film.currentTime = film.duration - 0.05));
  }
  await expect.poll(() => filmOf(page)).toMatchObject({ name: 'byop' });
  await button(page, 'Pause the film').click();
  await expect.poll(() => filmOf(page)).toMatchObject({ isPlaying: false });
  await button(page, 'Play the film').click();
  await expect.poll(() => filmOf(page)).toMatchObject({ playbackRate: 0.5, isPlaying: true });
});

test('the film starts a second after the page, and rests behind a dialog', async () => {
  const page = await openPage({ reducedMotion: 'no-preference', viewport: PHONE });
  await stopClock(page);
  await visit(page, '/');
  await pass(page, 999);
  await expect(page.locator('video')).toHaveCount(0);
  await pass(page, 1);
  await expect.poll(() => filmOf(page)).toMatchObject({ isPlaying: true });

  await page.clock.resume();
  await button(page, 'Menu').click();
  await expect.poll(() => filmOf(page)).toMatchObject({ isPlaying: false });
  await page.keyboard.press('Escape');
  await expect.poll(() => filmOf(page)).toMatchObject({ isPlaying: true });
});

test.each([
  ['reduced motion', 'reduce', false],
  ['Save-Data', 'no-preference', true],
])('under %s it stays a poster until asked', async (_, reducedMotion, saveData) => {
  const page = await openPage({ reducedMotion });
  await page.addInitScript((value) => Object.defineProperty(navigator, 'connection', { value }), { saveData });
  await stopClock(page);
  await visit(page, '/');
  await pass(page, 5000);
  await expect(page.locator('video')).toHaveCount(0);
  await button(page, 'Play the film').click();
  await expect.poll(() => filmOf(page)).toEqual({ name: 'sunday', playbackRate: 0.5, isPlaying: true });
});

test.each([
  ['2027-03-14T17:00Z', 'en', 'Live Streaming Coming Soon', 'Sunday WorshipSunday, March 14, 2027, 11:00 AM'],
  [
    '2027-03-18T02:01Z',
    'es',
    'Muy pronto, transmisión en vivo',
    'Escuela dominicaldomingo, 21 de marzo de 2027, 9:30 a. m.',
  ],
])("at %s /watch names the next service on the church's clock", async (now, language, title, service) => {
  const page = await openPage();
  await stopClock(page, Date.parse(now));
  await visit(page, `/watch?lng=${language}`);
  await expect(page.getByRole('heading', { name: title })).toBeVisible();
  await expect(page.getByRole('region', { name: /Next service|Próximo servicio/ })).toContainText(service);
});
