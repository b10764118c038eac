import { readFileSync } from 'node:fs';
import { beforeEach, test } from 'vitest';
import { expect, expectAccessible, startBrowser, visit } from '../../support/browser.ts';
import { mutation } from '../../support/caller.ts';
import { startGateway } from '../../support/gateway.ts';
import { fileTeardown, startSite } from '../../support/site.ts';

const site = await startSite({ runsJobs: true });
const gateway = await startGateway(site.url, fileTeardown());
const openPage = await startBrowser(gateway.url);

const editor = await site.as('editor');
await editor.mutate(mutation('photoUpload', { file: 'Upload!', input: 'PhotoInput' }), {
  file: new File([readFileSync('assets/samples/photos/kites.webp')], 'kites.webp'),
  input: { title: { en: 'A windy Sunday', es: 'Un domingo de viento' } },
});

beforeEach(() => void (gateway.isDown = false));

const heading = (page) => page.getByRole('heading', { level: 1 });
const follow = (page, name) => page.getByRole('banner').getByRole('link', { name, exact: true }).click();
const withWorker = (options) => openPage({ serviceWorkers: 'allow', allow: /net::ERR_/, ...options });

/** Everything in the device's caches, as cache name, address and text. */
function everythingSaved(page) {
  return page.evaluate(async () => {
    const saved = [];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        const address = request.url.slice(location.origin.length);
        const isAsset = address.startsWith('/assets/') || address.startsWith('/art/');
        saved.push({ name, address, text: isAsset ? '' : await (await cache.match(request))?.text() });
      }
    }
    return saved;
  });
}

async function untilSaved(page, ...addresses) {
  await expect
    .poll(async () => (await everythingSaved(page)).map(({ address }) => address))
    .toEqual(expect.arrayContaining(addresses));
}

async function goOffline(page) {
  gateway.isDown = true;
  await page.context().setOffline(true);
}

test('offline, the app opens with times, address and the pages already read, however they were reached', async () => {
  const page = await withWorker({ locale: 'es-MX' });
  await visit(page, '/about');
  await follow(page, 'Comunidad');
  await untilSaved(page, '/?lng=es', '/offline?lng=es', '/about?lng=es', '/community?lng=es');
  await goOffline(page);

  await visit(page, '/');
  await expect(page.getByRole('contentinfo')).toContainText('9:30');
  await expect(page.getByRole('contentinfo')).toContainText('123 Church Street');
  await expect(page.getByRole('banner')).toHaveCSS('position', 'sticky');
  await follow(page, 'Comunidad');
  await expect(page.getByRole('main')).toContainText('Un domingo de viento');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await visit(page, '/community?category=worship');
  await expect(page).toHaveURL('/community');

  await visit(page, '/watch');
  await expect(heading(page)).toHaveText('No tiene conexión');
  await expect(page.getByRole('main')).toContainText('123 Church Street');
  await expect(page.getByRole('region', { name: 'Páginas guardadas' }).getByRole('link')).toHaveCount(3);
  await expectAccessible(page);
  gateway.isDown = false;
  await page.context().setOffline(false);
  await page.getByRole('button', { name: 'Intentar de nuevo' }).click();
  await expect(heading(page)).toHaveText('Ver en vivo');
  await page.context().setOffline(true);
  await expect(page.getByText('Esta es la copia guardada')).toBeVisible();
});

test('nothing of a member, the portal or the sandbox is saved, and a member still reads offline', async () => {
  const admin = await site.as('admin', { fullName: 'Zenaida Quintanilla' });
  const page = await withWorker({ as: admin });
  await visit(page, '/');
  await untilSaved(page, '/?lng=en');
  await visit(page, '/settings');
  await expect(page.getByLabel('Full name')).toHaveValue('Zenaida Quintanilla');
  await visit(page, '/admin/users');
  await expect(page.getByRole('table')).toContainText(admin.account.email);
  await page.goto('/graphql');
  await visit(page, '/watch?token=private');
  await untilSaved(page, '/watch?lng=en');

  const saved = await everythingSaved(page);
  const pages = saved.filter(({ name }) => name === 'ff-pages').map(({ address }) => address);
  expect(pages.sort()).toEqual(['/?lng=en', '/offline?lng=en', '/watch?lng=en']);
  expect(saved.filter(({ address }) => /graphql|AdminApp|UsersPage|\/media\//.test(address))).toEqual([]);
  expect(saved.filter(({ text }) => text?.includes('Zenaida') || text?.includes(admin.account.email))).toEqual([]);

  await goOffline(page);
  await visit(page, '/');
  await expect(heading(page)).toHaveText('Hear. Understand. Live.');
  await expect(page.getByRole('region', { name: 'Recent Moments' })).toContainText('A windy Sunday');
  await expect(page.getByRole('alert')).toHaveText([/You are still signed in/]);
});

async function release(page) {
  gateway.release += 1;
  await page.evaluate(async () => {
    window.isSameTab = true;
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
}

test('an open tab goes on without a reload after two releases', async () => {
  const page = await withWorker();
  await visit(page, '/about');
  await untilSaved(page, '/about?lng=en');
  await release(page);
  await release(page);
  await visit(await page.context().newPage(), '/about');
  await follow(page, 'Watch Live');
  await expect(heading(page)).toHaveText('Watch Live');
  expect(await page.evaluate(() => window.isSameTab)).toBe(true);
});

test('saved pages move to a new release, and the earlier files go once no tab is open', async () => {
  const first = await withWorker();
  await visit(first, '/about');
  await untilSaved(first, '/about?lng=en');
  await release(first);
  const page = await first.context().newPage();
  await first.close();
  await goOffline(page);
  await visit(page, '/about');
  await expect(page.locator('script[type=module]')).toHaveAttribute('src', new RegExp(`\\.r${gateway.release}\\.js`));
  const releasesKept = async () =>
    new Set((await everythingSaved(page)).flatMap(({ address }) => address.match(/(?<=\.r)\d+(?=\.js)/) ?? []));
  await expect.poll(releasesKept).toEqual(new Set([String(gateway.release)]));
});

test('without a worker, an open tab meets a release by opening the page it was going to', async () => {
  const allow = /status of 404|imported module/;
  const [visitor, signer] = [await openPage({ allow }), await openPage({ allow })];
  const admin = await openPage({ allow, as: await site.as('admin') });
  await visit(visitor, '/about');
  await visit(signer, '/about');
  await visit(admin, '/admin/content/song');
  await expect(heading(admin)).toHaveText('Theme song');
  gateway.release += 1;
  await follow(visitor, 'Watch Live');
  await expect(heading(visitor)).toHaveText('Watch Live');
  await signer.getByRole('button', { name: 'Sign In' }).click();
  await expect(heading(signer)).toHaveText('Member Login');
  await admin.locator('aside a[href="/admin/users"]').click();
  await expect(admin.getByRole('table')).toBeVisible();
});
