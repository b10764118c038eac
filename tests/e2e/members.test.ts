import { test } from 'vitest';
import { button, expect, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { travel } from '../support/clock.ts';
import { picture } from '../support/pictures.ts';
import { SIGN_UP } from '../support/sign-in.ts';
import { fileTeardown, PASSWORD, startSite } from '../support/site.ts';

const teardown = fileTeardown();
const site = await startSite({ teardown, runsJobs: true });
const openPage = await startBrowser(site.url);

test('a failed sign-in keeps what was typed and moves focus; a good one returns to the page asked for', async () => {
  const { email } = await site.addAccount('member');
  const page = await openPage();
  await visit(page, '/settings');
  await page.getByRole('tab', { name: 'Sign In' }).click();
  await field(page, 'Email').fill(email);
  await button(page, 'Sign In').click();
  await expect(page.getByText('Email and password are required')).toBeVisible();
  await expect(field(page, 'Password')).toBeFocused();
  await page.keyboard.type('wrong');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Invalid email or password. Please try again.');
  await field(page, 'Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/settings');
  await expect(field(page, 'Full name')).toHaveValue('Test member');
});

test('a forgotten password is replaced from a link that lands in Spanish on an English phone', async () => {
  const { email } = await site.addAccount('member', { language: 'es' });
  const page = await openPage({ viewport: PHONE });
  await visit(page, '/auth?next=//example.org');
  await page.getByRole('tab', { name: 'Sign In' }).click();
  await button(page, 'Forgot your password?').click();
  await field(page, 'Email').fill(email);
  await button(page, 'Reset my password').click();
  const { link } = await site.emailTo(email);
  await visit(await openPage(), link);

  await visit(page, link);
  await button(page, 'Continuar').click();
  await expect(field(page, 'Contraseña nueva')).toBeVisible();
  await page.reload();
  await field(page, 'Contraseña nueva').fill('otra clave');
  await field(page, 'Confirme la contraseña').fill('otra clave');
  await button(page, 'Guardar la contraseña').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Escuche. Comprenda. Viva.');

  const late = await openPage();
  await visit(late, link);
  await button(late, 'Continuar').click();
  await expect(late.getByRole('alert')).toHaveText('Este enlace venció o ya se usó. Pida uno nuevo.');
});

test('confirming a sign-up on another device asks for the password there', async () => {
  await site.guest().mutate(SIGN_UP, { input: { fullName: 'Eva', email: 'eva@example.org', password: 'sixsix' } });
  const page = await openPage();
  await visit(page, (await site.emailTo('eva@example.org')).link);
  await button(page, 'Continue').click();
  await expect(field(page, 'New password')).toBeVisible();
  await expect(field(page, 'Current password')).toHaveCount(0);
});

test('two tabs refresh together and stay signed in, then sign out together', async () => {
  const member = await site.as('member');
  const first = await openPage({ as: member });
  const tabs = [first, await first.context().newPage()];
  for (const minutes of [20, 20]) {
    travel({ minutes });
    await Promise.all(tabs.map((tab) => visit(tab, '/settings')));
    for (const tab of tabs) await expect(field(tab, 'Full name')).toHaveValue('Test member');
  }
  await button(first, 'Account').click();
  await button(first, 'Sign Out').click();
  for (const tab of tabs) await expect(tab).toHaveURL(/\/auth\?next=/);
});

test('a device whose clock is an hour fast renews its token once, not before every request', async () => {
  const page = await openPage({ as: await site.as('member') });
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  const renewals = [];
  page.on('request', (request) => request.postData()?.includes('SessionRefresh') && renewals.push(request));
  await visit(page, '/settings');
  await expect(field(page, 'Full name')).toHaveValue('Test member');
  expect(renewals).toHaveLength(1);
});

test('settings change the name, photo, phone and language', async () => {
  const member = await site.as('member');
  const page = await openPage({ as: member, viewport: PHONE });
  await visit(page, '/settings');
  const profile = page.getByRole('region', { name: 'Profile', exact: true });
  await field(profile, 'Full name').fill('Íñigo Muñoz');
  await button(profile, 'Save').click();
  await expect(button(page, 'Account')).toHaveText('ÍM');
  const buffer = Buffer.from(await (await picture('me.png')).arrayBuffer());
  await page.getByLabel('Choose a photo').setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer });
  await expect(button(page, 'Account').locator('img')).toBeVisible();

  await button(page, 'Add phone').click();
  const dialog = page.getByRole('dialog');
  await field(dialog, 'Phone').fill('559 555 0171');
  await field(dialog, 'Current password').fill(PASSWORD);
  await button(dialog, 'Send code').click();
  await field(dialog, '6-digit code').fill((await site.textTo('+15595550171')).code);
  await button(dialog, 'Confirm').click();
  await expect(page.getByRole('region', { name: 'Email and phone' })).toContainText('(559) 555-0171');

  await profile.getByLabel('Language').selectOption('Español');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Configuración del perfil');
  expect(await member.query('{ viewer { language } }')).toEqual({ language: 'es' });
});

test('on a public address with no provider, the page says that nothing was sent, and asks for no code', async () => {
  const bare = await startSite({ teardown, settings: { SMTP_URL: '', PUBLIC_URL: 'http://church.example.org' } });
  const page = await openPage({ baseURL: bare.url });
  await visit(page, '/auth');
  await button(page, 'Use my email instead').click();
  await field(page, 'Email').fill('quiet@example.org');
  await button(page, 'Send Magic Link').click();
  await expect(page.getByText('so no link or code was sent')).toBeVisible();
  await expect(page.getByText('terminal').or(field(page, '6-digit code'))).toHaveCount(0);
});

test('with no provider, the page says that the message went to the terminal', async () => {
  const bare = await startSite({ teardown, settings: { SMTP_URL: '' } });
  const page = await openPage({ baseURL: bare.url });
  await visit(page, '/auth');
  await button(page, 'Use my email instead').click();
  await field(page, 'Email').fill('quiet@example.org');
  await button(page, 'Send Magic Link').click();
  await expect(page.getByText('This site cannot send email yet')).toBeVisible();
  await expect(page.getByText('Magic Link Sent')).toHaveCount(0);
});
