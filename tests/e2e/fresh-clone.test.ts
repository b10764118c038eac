import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, test } from 'vitest';
import { freePort } from '#platform/http/free-port.ts';
import { Teardown } from '#platform/teardown.ts';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { startStandIns } from '#scripts/stand-ins/index.ts';
import { button, expect, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { freshClone } from '../support/fresh-clone.ts';
import { picture } from '../support/pictures.ts';
import { launch } from '../support/process.ts';
import { totp } from '../support/sign-in.ts';
import { fileTeardown, PASSWORD } from '../support/site.ts';

const LONG = { timeout: 900_000 };
const teardown = fileTeardown();
const { smtp, twilio, settings } = await startStandIns(teardown);
const PORT = String(await freePort());
const url = `http://127.0.0.1:${PORT}`;
const openPage = await startBrowser(url);

const clone = freshClone(teardown);

// They share a port, so one that a failed test left running would fail the next.
const sites = new Teardown();
afterEach(() => sites.run());

const npm = (script, env = {}) =>
  launch(sites, ['npm', 'run', script], { cwd: clone, env: { PORT, npm_config_prefer_offline: 'true', ...env } });

async function fill(page, values) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
}

async function arrival(messages, to) {
  await expect.poll(() => messages.some((message) => message.to === to)).toBe(true);
  const { text, body } = messages.findLast((message) => message.to === to);
  return text ?? body;
}

async function createAdminWithTwoFactor(page, setupLink) {
  await visit(page, setupLink);
  await fill(page, {
    'Full name': 'Ana Soto',
    Email: 'ana@example.org',
    Password: PASSWORD,
    'Confirm password': PASSWORD,
  });
  await button(page, 'Create admin').click();
  await expect(page).not.toHaveURL(/#token/);
  await visit(page, '/admin/session-update');
  await button(page, 'Turn on two-factor').click();
  await expect(page.getByAltText('QR code for your authenticator app')).toBeVisible();
  const secret = await page.getByRole('dialog').locator('code').textContent();
  await fill(page, { '6-digit code': totp(secret) });
  await button(page, 'Verify').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(10);
  await button(page, 'I have saved them').click();
  await expect(page.getByText('Two-factor is on')).toBeVisible();
  return secret;
}

async function addPhotosAndMoveSunday(page) {
  await page.getByRole('link', { name: 'Content', exact: true }).click();
  await page.getByText('Caption, date and publishing for the next photos').click();
  await fill(page, { 'Caption (English)': 'Baptisms', 'Caption (Spanish)': 'Bautismos' });
  await page.getByLabel('Choose photos').setInputFiles([
    { name: 'a.jpg', mimeType: 'image/jpeg', buffer: Buffer.from(await (await picture('a.jpeg')).arrayBuffer()) },
    { name: 'minutes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('Minutes of the board') },
    { name: 'b.heic', mimeType: 'image/heic', buffer: readFileSync('tests/fixtures/sideways.heic') },
  ]);
  await expect(page.getByText('2 of 3 added')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('“minutes.jpg” is not a picture');

  await page.getByRole('link', { name: 'Settings', exact: true }).click();
  await page.getByRole('group', { name: 'Service 2' }).getByLabel('Time').fill('10:45');
  await button(page, 'Save').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
}

async function expectSpanishHomePage() {
  const guest = await openPage({ locale: 'es-MX', viewport: PHONE });
  await visit(guest, '/');
  await expect(guest.getByRole('heading', { level: 1 })).toHaveText('Escuche. Comprenda. Viva.');
  await expect(guest.getByText('10:45 a. m.').first()).toBeVisible();
  await expect(guest.getByText('11:00')).toHaveCount(0);
  const photos = guest.getByRole('region', { name: 'Momentos recientes' }).getByRole('link', { name: 'Bautismos' });
  await expect(photos).toHaveCount(2);
  await photos.first().scrollIntoViewIfNeeded();
  await expect
    .poll(() =>
      photos
        .first()
        .locator('img')
        .evaluate((image) => image.naturalWidth),
    )
    .toBeGreaterThan(0);
  // Its live stream would complain when the site is stopped.
  await guest.close();
}

async function signUpByEmail(page) {
  await visit(page, '/auth');
  await page.getByRole('tab', { name: 'Sign Up' }).click();
  await fill(page, {
    'Full name': 'Rosa Díaz',
    Email: 'Rosa@example.org',
    Password: 'sixsix',
    'Confirm password': 'sixsix',
  });
  await button(page, 'Create Account').click();
  await expect(page.getByText('Please check your email to confirm your account.')).toBeVisible();
  await expect(page.getByRole('tab', { name: 'Sign In' })).toHaveAttribute('aria-selected', 'true');
  await visit(page, /http\S+/.exec(await arrival(smtp.emails, 'rosa@example.org'))[0]);
  await button(page, 'Continue').click();
  await expect(page.getByText('You have been successfully signed in.')).toBeVisible();
}

async function signInByText(page) {
  await visit(page, '/auth');
  await fill(page, { Phone: '(559) 555-0161' });
  await button(page, 'Text Me a Code').click();
  await fill(page, { '6-digit code': /\d{6}/.exec(await arrival(twilio.texts, '+15595550161'))[0] });
  await button(page, 'Continue').click();
  await button(page, 'Not now').click();
  await expect(page.getByText('Welcome back!')).toBeVisible();
}

test('from npm start to a working church, and back whole after kill -9', LONG, async () => {
  const first = npm('start', settings);
  const admin = await openPage();
  const secret = await createAdminWithTwoFactor(admin, await first.printed(/http\S+\/admin\/setup#\S+/));
  await addPhotosAndMoveSunday(admin);
  await admin.close();
  await expectSpanishHomePage();
  const [rosa, luis] = [await openPage(), await openPage()];
  await signUpByEmail(rosa);
  await signInByText(luis);
  for (const member of [rosa, luis]) await member.goto('about:blank');

  await first.stop('SIGKILL');
  const second = npm('start', settings);
  await second.printed(/The site is running/);
  await expectSpanishHomePage();
  for (const [member, address] of [
    [rosa, 'rosa@example.org'],
    [luis, '(559) 555-0161'],
  ]) {
    await visit(member, '/settings');
    await expect(member.getByRole('region', { name: 'Email and phone' })).toContainText(address);
    await member.close();
  }
  const returning = await openPage();
  await visit(returning, '/admin/audit');
  await fill(returning, { Email: 'ana@example.org', Password: PASSWORD });
  await button(returning, 'Sign In').click();
  await fill(returning, { '6-digit code': totp(secret, 30) });
  await button(returning, 'Verify').click();
  await expect(returning.getByText('Added a photo')).toHaveCount(2);
  await returning.close();

  const { stdout, stderr } = await second.stop();
  expect(stdout + stderr).not.toMatch(/Installing|Building|admin\/setup/);
});

test('it starts as an ordinary user', LONG, async () => {
  await npm('build').finished;
  const DATA_DIR = scratchFolder(teardown);
  chmodSync(DATA_DIR, 0o777);
  const nobody = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  const site = launch(sites, ['node', 'scripts/launch.mjs', 'cli', 'serve'], {
    cwd: clone,
    env: { PORT, DATA_DIR },
    ...nobody,
  });
  await site.printed(/admin\/setup/);
  expect(await (await fetch(`${url}/healthz`)).json()).toMatchObject({ status: 'ok' });
  await site.stop();
});

test('the demo has sample accounts and shows what the stand-ins received', LONG, async () => {
  const demo = npm('demo');
  const password = await demo.printed(/(?<=password )\S+(?=\n)/);
  const page = await openPage();
  await visit(page, '/admin/login');
  await fill(page, { Email: 'editor@example.org', Password: password });
  await button(page, 'Sign In').click();
  await expect(page.getByRole('heading', { name: 'Dashboard' })).toBeVisible();
  await button(page, 'Sign Out').click();
  await page.getByRole('tab', { name: 'Magic Link' }).click();
  await fill(page, { Email: 'pastor@example.org' });
  await button(page, 'Send Magic Link').click();
  const outbox = await demo.printed(/(?<=arrive at )\S+/);
  await expect.poll(async () => (await fetch(outbox)).text()).toMatch(/pastor@example.org.*Sign in to First Faith/);

  await visit(page, '/plan-visit');
  await fill(page, { 'First name': 'Dana', 'Last name': 'Wojcik', Email: 'dana@example.org' });
  await button(page, 'Plan my visit').click();
  await expect.poll(async () => (await fetch(outbox)).text()).toContain('dana@example.org');
  await page.goto(outbox);
  const attached = page
    .getByRole('article')
    .filter({ hasText: 'Email to dana@' })
    .getByRole('link', { name: /\.ics$/ });
  const [download] = await Promise.all([page.waitForEvent('download'), attached.click()]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/^BEGIN:VCALENDAR/);
  await page.close();
  await demo.stop();
});

test('npm run dev picks up edits to the client and the server', LONG, async () => {
  const dev = npm('dev');
  await dev.printed(/The site is running/);
  const about = () => fetch(`${url}/about`).then((response) => response.text(), String);
  for (const [file, words] of [
    ['client/features/home/locales/en.json', 'Our story'],
    ['server/modules/content/page-texts/about.ts', 'One congregation'],
  ]) {
    await expect.poll(about, { timeout: 120_000 }).toContain(words);
    writeFileSync(join(clone, file), readFileSync(file, 'utf8').replace(words, `${words} edited`));
    await expect.poll(about, { timeout: 120_000 }).toContain(`${words} edited`);
  }
  await dev.stop();
});
