import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readConfig } from '#platform/config.ts';
import { freePort } from '#platform/http/free-port.ts';
import { findTool } from '#scripts/deployment-tools.ts';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { expect as browserExpect, startBrowser, visit } from '../support/browser.ts';
import { BIBLE_SETTINGS } from '../support/ebible.ts';
import { launch } from '../support/process.ts';
import { fileTeardown } from '../support/site.ts';

const teardown = fileTeardown();
const PORT = String(await freePort());
const url = `http://127.0.0.1:${PORT}`;
const openPage = await startBrowser(url);

function awsPackagesLockedIn(folder) {
  const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
  return Object.entries(packages)
    .map(([path, { version }]) => `${path.split('node_modules/').at(-1)}@${version}`)
    .filter((name) => /^@(aws|smithy)/.test(name))
    .sort();
}

test(
  'installed from npm pack outside the checkout, first-faith serve runs the whole site',
  { timeout: 900_000 },
  async () => {
    const home = scratchFolder(teardown);
    chmodSync(home, 0o755);
    const npm = async (cwd, ...args) => {
      const { status, stderr } = await launch(teardown, ['npm', ...args], { cwd }).finished;
      expect(status, stderr).toBe(0);
    };
    await npm('.', 'pack', '--pack-destination', home);
    const [packed] = readdirSync(home);
    writeFileSync(join(home, 'package.json'), '{}');
    await npm(home, 'install', `./${packed}`, '--engine-strict', '--ignore-scripts', '--prefer-offline', '--no-audit');
    expect(awsPackagesLockedIn(home)).toEqual(awsPackagesLockedIn('.'));
    expect(awsPackagesLockedIn(home)).toContainEqual(expect.stringMatching(/^@aws-sdk\/core@/));

    const site = launch(teardown, [join(home, 'node_modules/.bin/first-faith'), 'serve'], {
      cwd: home,
      env: { PORT, ...BIBLE_SETTINGS },
    });
    const page = await openPage();
    await visit(page, await site.printed(/http\S+\/admin\/setup#\S+/));
    await browserExpect(page.getByLabel('Full name')).toBeVisible();
    await visit(page, '/store?lng=es');
    await browserExpect
      .poll(() =>
        page
          .locator('main img[srcset]')
          .first()
          .evaluate((image) => image.naturalWidth),
      )
      .toBeGreaterThan(0);
    for (const path of [
      '/',
      '/events.ics',
      '/podcast.xml',
      '/sitemap.xml',
      '/manifest.webmanifest',
      '/graphql',
      '/healthz',
    ]) {
      expect((await fetch(url + path, { headers: { accept: 'text/html' } })).status, path).toBe(200);
    }
    const mistake = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: '{"query":"{ nope }"}',
    });
    expect(await mistake.text()).not.toContain('stacktrace');
    await page.close();
    expect(await site.stop()).toMatchObject({ status: 0, stderr: '' });
  },
);

function compose(settings) {
  const folder = scratchFolder(teardown);
  cpSync('docker-compose.yml', join(folder, 'docker-compose.yml'));
  if (settings) writeFileSync(join(folder, '.env'), settings);
  const options = { cwd: folder, env: { PATH: process.env.PATH, HOME: folder } };
  return JSON.parse(execFileSync(findTool('docker-compose'), ['config', '--format', 'json'], options)).services;
}

test('Compose accepts its file, whose settings the site accepts, and only HTTPS faces the network', () => {
  const services = compose();
  expect(readConfig(services.app.environment)).toMatchObject({
    publicUrl: 'https://localhost',
    trustProxy: 1,
    smtpUrl: 'smtp://mail:1025',
  });
  const open = Object.entries(services).flatMap(([name, { ports = [] }]) =>
    ports.filter((port) => port.host_ip !== '127.0.0.1').map(({ published }) => `${name} ${published}`),
  );
  expect(open).toEqual(['https 80', 'https 443']);

  const live = compose('DOMAIN=church.example.org\nSMTP_URL=smtps://mail.example.org\nNIGHTLY_BACKUPS=3\n');
  expect(readConfig(live.app.environment)).toMatchObject({
    publicUrl: 'https://church.example.org',
    smtpUrl: 'smtps://mail.example.org',
    nightlyBackups: 3,
  });
  expect(live.https.command).toContain('church.example.org');
});
