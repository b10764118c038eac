import { test } from 'vitest';
import { expect, expectAccessible, PHONE, startBrowser, visit, withoutLiveStream } from '../../support/browser.ts';
import { pass, stopClock, stored, whenCodeArrives } from '../../support/page-clock.ts';
import { startSite } from '../../support/site.ts';
import { APPLE, setSong, SPOTIFY } from '../../support/theme-song.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const button = (within, name) => within.getByRole('button', { name, exact: true });

const DAY = 24 * 60 * 60_000;
const playerOf = (page) => page.getByRole('complementary', { name: 'Theme song' });
const promptOf = (page) => page.getByRole('complementary', { name: 'Install First Faith' });

/** Stands in for the music services, and lists what was asked of them. */
async function fakeMusicServices(page) {
  const asked = [];
  await page.route(/^https:\/\/(open\.spotify|embed\.music\.apple)\.com\//, (route) => {
    asked.push(route.request().url());
    return route.fulfill({ contentType: 'text/html', body: '<title>Preview</title>' });
  });
  return asked;
}

/** Plays the browser's part: offers installation before the site's code has drawn anything. */
async function arriveWithOffer({ answer = 'accepted', now = Date.now(), before, ...options } = {}) {
  const page = await openPage(options);
  await stopClock(page, now);
  await before?.(page);
  await page.addInitScript((outcome) => {
    window.offerInstall = () => {
      const offer = new Event('beforeinstallprompt', { cancelable: true });
      offer.prompt = async () => {
        if (outcome === 'failure') throw new Error('Refused');
        window.wasPrompted = true;
      };
      offer.userChoice = Promise.resolve({ outcome });
      dispatchEvent(offer);
    };
    if (outcome !== 'no offer') addEventListener('DOMContentLoaded', window.offerInstall);
  }, answer);
  if (answer === 'no offer') await visit(page, '/');
  else await whenCodeArrives(page, 'install-card', () => visit(page, '/'));
  return page;
}

async function after30Seconds(options) {
  const page = await arriveWithOffer(options);
  await pass(page, 30_000);
  return page;
}

test('an editor pastes a link, which brings the player, and removes it again', async () => {
  const page = await openPage({ as: await site.as('editor') });
  await visit(page, '/admin/content');
  await page.getByRole('link', { name: 'Theme song' }).click();
  await page.getByLabel('Spotify link').fill('https://spotify.link/AbCd');
  await button(page, 'Save').click();
  await expect(page.getByText('This is a shortened link.')).toBeVisible();
  await page.getByLabel('Spotify link').fill(`${SPOTIFY}?si=1`);
  await button(page, 'Save').click();
  await expect(page.getByRole('link', { name: 'Full track on Spotify' })).toHaveAttribute('href', SPOTIFY);
  await expectAccessible(page);

  const visitor = await openPage({ storage: { 'ff.player': '{"open":true,"provider":"apple"}' } });
  await visit(visitor, '/');
  await expect(button(playerOf(visitor), 'Load the Spotify preview')).toBeVisible();
  await expect(button(visitor, 'Apple Music')).toBeHidden();

  await button(page, 'Remove the song').click();
  await button(page.getByRole('dialog'), 'Remove the song').click();
  await expect(page.getByLabel('Spotify link')).toHaveValue('');
  await withoutLiveStream(visitor);
  await visit(visitor, '/');
  await visitor.waitForLoadState('networkidle');
  await expect(playerOf(visitor)).toBeHidden();
});

test('the player keeps its state and provider, and contacts a service only on a tap', async () => {
  await setSong(site);
  const page = await openPage();
  const asked = await fakeMusicServices(page);
  const player = playerOf(page);
  await visit(page, '/');
  await button(player, 'Play').click();
  await expect.poll(() => asked).toEqual([SPOTIFY.replace('/track', '/embed/track')]);
  const { x, y, width, height } = await player.boundingBox();
  expect([width, 1280 - x - width, 800 - y - height]).toEqual([360, 12, 8]);
  await button(player, 'Apple Music').click();
  await expect(player.getByRole('link', { name: 'Full track' })).toHaveAttribute('href', APPLE);
  await expect(player.getByRole('link', { name: 'Full track' })).toHaveAttribute('target', '_blank');
  expect(JSON.parse(await stored(page, 'ff.player'))).toEqual({ open: true, provider: 'apple' });
  await page.getByRole('banner').getByRole('link', { name: 'Community' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Community Hub');
  await expect.poll(() => asked.length).toBe(2);

  await visit(page, '/');
  await expect(button(player, 'Apple Music')).toHaveAttribute('aria-pressed', 'true');
  await expect(player.locator('iframe')).toHaveCount(0);
  await expectAccessible(page);
  await button(player, 'Load the Apple Music preview').click();
  await expect.poll(() => asked.slice(2)).toEqual([APPLE.replace('//', '//embed.')]);
  await button(player, 'Hide').click();
  await visit(page, '/');
  await expect(button(player, 'Play')).toBeVisible();
});

test.each(['{"open":"yes","provider":"tape"}', 'null', '[true', '7'])('the player ignores %s', async (rubbish) => {
  await setSong(site);
  const page = await openPage({ storage: { 'ff.player': rubbish } });
  await fakeMusicServices(page);
  await visit(page, '/about');
  await button(playerOf(page), 'Play').click();
  await expect(button(page, 'Spotify')).toHaveAttribute('aria-pressed', 'true');
});

test('the install prompt comes after 30 s, takes the place of the player, and yields to a dialog', async () => {
  await setSong(site);
  const now = Date.now();
  const page = await arriveWithOffer({ now });
  await pass(page, 29_999);
  await expect(playerOf(page)).toBeVisible();
  await expect(promptOf(page)).toBeHidden();
  await pass(page, 1);
  await expect(promptOf(page)).toBeVisible();
  await expect(playerOf(page)).toBeHidden();
  await page.setViewportSize({ width: 900, height: 800 });
  await button(page, 'Menu').click();
  await expect(page.locator('.corner-card:visible')).toHaveCount(0);
  await button(page, 'Close').click();
  await button(page, 'Not Now').click();
  await expect(promptOf(page)).toBeHidden();
  await expect(playerOf(page)).toBeVisible();
  expect(await stored(page, 'ff.installDismissed')).toBe(new Date(now + 30_000).toISOString());
});

test('a dismissal holds for seven days, and rubbish for none', async () => {
  const now = Date.now();
  const ago = (milliseconds) => new Date(now + 30_000 - milliseconds).toISOString();
  for (const [dismissed, visible] of [
    [ago(7 * DAY - 1), false],
    [ago(7 * DAY), true],
    [ago(-DAY), true],
    ['soon', true],
  ]) {
    const page = await after30Seconds({ now, storage: { 'ff.installDismissed': dismissed } });
    await expect(promptOf(page), dismissed).toBeVisible({ visible });
  }
});

test('it needs an offer from the browser, and stays out of the installed app', async () => {
  const page = await after30Seconds({ answer: 'no offer' });
  await expect(promptOf(page)).toBeHidden();
  await page.evaluate(() => window.offerInstall());
  await expect(promptOf(page)).toBeVisible();

  const standAlone = () => {
    const real = matchMedia;
    window.matchMedia = (query) => real(query.includes('standalone') ? 'all' : query);
  };
  await expect(promptOf(await after30Seconds({ before: (app) => app.addInitScript(standAlone) }))).toBeHidden();
});

test('Install asks the browser and hides, and installation hides it for good', async () => {
  const page = await after30Seconds();
  await button(page, 'Install').click();
  await expect(page.locator('[data-tone]')).toHaveText(
    'Installing App...First Faith will be added to your home screen.',
  );
  await expect(promptOf(page)).toBeHidden();
  expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await expect(page.locator('[data-tone]')).toHaveText(
    'App Installed!First Faith is now available on your home screen.',
  );
  await whenCodeArrives(page, 'install-card', () => visit(page, '/'));
  await pass(page, 30_000);
  await expect(promptOf(page)).toBeHidden();
});

test('a refusal says nothing, and a failure says so', async () => {
  const refused = await after30Seconds({ answer: 'dismissed' });
  await button(refused, 'Install').click();
  await expect(promptOf(refused)).toBeHidden();
  await expect(refused.locator('[data-tone]')).toHaveCount(0);
  const failed = await after30Seconds({ answer: 'failure' });
  await button(failed, 'Install').click();
  await expect(failed.locator('[data-tone=destructive]')).toHaveText(
    'Installation ErrorThere was an issue installing the app. Please try again.',
  );
});

test('on a phone neither card covers a control', async () => {
  await setSong(site);
  const page = await after30Seconds({ viewport: PHONE, storage: { 'ff.player': '{"open":true}' } });
  await expect(page.locator('.corner-card:visible')).toHaveCount(2);
  const covered = await page.evaluate(() => {
    const cards = [...document.querySelectorAll('.corner-card')].map((card) => card.getBoundingClientRect());
    const overlaps = ({ top, bottom }) => cards.some((card) => top < card.bottom && bottom > card.top);
    const controls = [...document.querySelectorAll(':is(a, button):not(.corner-card *)')];
    return controls
      .filter((control) => overlaps(control.getBoundingClientRect()))
      .map(({ textContent }) => textContent);
  });
  expect(covered).toEqual([]);
  expect((await playerOf(page).boundingBox()).width).toBeCloseTo(PHONE.width * 0.92, 0);
});
