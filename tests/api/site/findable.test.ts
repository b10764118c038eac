import { readdirSync, readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { sitemap } from '#server/modules/site/search-engines.ts';
import { mutation } from '../../support/caller.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const admin = await site.as('admin');
const get = (path) => fetch(site.url + path);
const textAt = async (path) => (await get(path)).text();
const { publicUrl } = site.services.config;

/** Every fixed address that the public route tables and menus name. */
function fixedPaths() {
  const tables = readdirSync('client/features', { recursive: true }).filter((name) =>
    /^[\w-]+\/routes\.ts$/.test(name),
  );
  const files = [...tables.map((name) => `features/${name}`), 'app/public-routes.ts', 'app/navigation.ts'];
  const source = files.map((name) => readFileSync(`client/${name}`, 'utf8')).join('');
  return [...new Set(source.match(/(?<=(?:path|to): ')\/[\w/-]*(?=')/g))].filter((path) => path !== '/gallery');
}

test('the sitemap has exactly the pages that let search engines in, and only those may be kept offline', async () => {
  const addresses = (await textAt('/sitemap.xml')).match(/(?<=<loc>)[^<]+/g);
  expect(addresses).toEqual(expect.arrayContaining([`${publicUrl}/`, `${publicUrl}/watch?lng=es`]));
  const [listed, kept] = [[], []];
  const paths = fixedPaths();
  for (const path of paths) {
    const response = await get(path);
    if (!(await response.text()).includes('content="noindex"')) listed.push(path);
    if (response.headers.has('Offline-Copy') && path !== '/offline') kept.push(path);
  }
  expect(paths.filter((path) => addresses.includes(publicUrl + path))).toEqual(listed);
  expect(kept).toEqual(listed);
  expect(listed).not.toContain('/settings');
  for (const address of addresses) {
    expect(await textAt(address.slice(publicUrl.length))).toContain(`rel="canonical" href="${address}"`);
  }
  for (const path of ['/admin', '/admin/login', '/graphql', '/nowhere']) {
    expect((await get(path)).headers.has('Offline-Copy'), path).toBe(false);
  }
});

test("a module's own pages join the sitemap, escaped and dated", async () => {
  const modules = [
    { listedPages: async () => [{ path: '/events/pan-&-café', changedAt: new Date('2027-03-07T19:00Z') }] },
  ];
  expect(await sitemap({ ...site.ctx(), modules })).toContain(
    `<loc>${publicUrl}/events/pan-&#38;-caf%C3%A9?lng=es</loc><lastmod>2027-03-07T19:00:00.000Z</lastmod>`,
  );
});

test('robots.txt closes the portal and the API, and names the sitemap', async () => {
  expect((await textAt('/robots.txt')).split('\n')).toEqual(
    expect.arrayContaining(['Disallow: /admin', 'Disallow: /graphql', `Sitemap: ${publicUrl}/sitemap.xml`]),
  );
});

test("the head and the manifest carry the church's name as text", async () => {
  const name = 'Peña "de" Sión </script><b>&';
  await admin.mutate(mutation('churchUpdate', { input: 'ChurchInput!' }), { input: { name, city: 'Fresno' } });
  const [head] = (await textAt('/about?lng=es')).split('</head>');
  expect(head).not.toContain('<b>');
  expect(head).toContain('property="og:site_name" content="Peña &quot;de&quot; Sión &lt;/script&gt;&lt;b&gt;&amp;"');
  expect(head).toContain(`property="og:image" content="${publicUrl}/art/link-preview.jpg"`);
  expect(head).toContain(`hrefLang="es" href="${publicUrl}/about?lng=es"`);
  expect(head).toContain(`hrefLang="x-default" href="${publicUrl}/about"`);
  const church = JSON.parse(/application\/ld\+json"[^>]*>(.*?)<\/script>/.exec(head)[1]);
  expect(church).toMatchObject({ '@type': 'Church', name, address: { addressLocality: 'Fresno' }, sameAs: [] });
  expect(church.event[1]).toMatchObject({
    name: 'Servicio dominical',
    eventSchedule: { byDay: 'https://schema.org/Sunday', startTime: '11:00', scheduleTimezone: 'America/Los_Angeles' },
  });
  expect(await (await get('/manifest.webmanifest?lng=es')).json()).toMatchObject({
    name,
    lang: 'es',
    display: 'standalone',
  });
});

test('the app icons are the starter ones until there is a logo', async () => {
  async function centres() {
    const { icons } = await (await get('/manifest.webmanifest')).json();
    const colours = [...icons, { src: '/app-icons/apple-touch-icon.png', sizes: '180x180' }].map(
      async ({ src, sizes }) => {
        const picture = sharp(await (await get(src)).arrayBuffer());
        const { format, width, height } = await picture.metadata();
        expect([format, `${width}x${height}`]).toEqual(['png', sizes]);
        const [red, , blue] = await picture
          .extract({ left: width / 2, top: height / 2, width: 1, height: 1 })
          .raw()
          .toBuffer();
        return blue > red ? 'blue' : 'gold';
      },
    );
    return Promise.all(colours);
  }
  expect(await centres()).toEqual(Array(4).fill('gold'));
  const logo = await sharp({ create: { width: 600, height: 200, channels: 3, background: 'blue' } })
    .png()
    .toBuffer();
  await admin.mutate(mutation('churchLogoUpload', { file: 'Upload!' }), { file: new File([logo], 'logo.png') });
  expect(await centres()).toEqual(Array(4).fill('blue'));
});

test('a page whose query failed is not offered as an offline copy', async () => {
  const logged = vi.spyOn(site.services.log, 'error').mockImplementation(() => undefined);
  await site.sql('ALTER TABLE theme_song RENAME TO missing');
  const response = await get('/watch?broken').finally(() => site.sql('ALTER TABLE missing RENAME TO theme_song'));
  logged.mockRestore();
  expect([response.status, response.headers.has('Offline-Copy')]).toEqual([200, false]);
});
