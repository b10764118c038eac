import { test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { virtualAuthenticator } from '../support/passkeys.ts';
import { enrolApp, totp } from '../support/sign-in.ts';
import { PASSWORD, startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
// Only localhost is both reachable here and secure enough for passkeys, so the site is told that it is public.
site.services.config.hasPublicAddress = true;
const localhost = site.url.replace('127.0.0.1', 'localhost');
const openPage = await startBrowser(localhost);

const inPortal = (page) => expect(page.getByRole('link', { name: 'My sign-in' }).first()).toBeVisible();

async function logIn(page, { email }, path = '/admin/login') {
  await visit(page, path);
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Sign In').click();
}

async function saveRecoveryCodes(page) {
  const codes = page.getByRole('dialog').getByRole('listitem');
  await expect(codes).toHaveCount(10);
  const saved = await codes.allTextContents();
  await button(page, 'I have saved them').click();
  return saved;
}

async function forgetSignIn(page) {
  await page.context().clearCookies();
  await page.evaluate(() => ['ff.accessToken', 'ff.adminToken'].forEach((key) => localStorage.removeItem(key)));
}

const ageProofs = () =>
  site.sql(`UPDATE session SET created_at = created_at - interval '1 hour',
    code_proved_at = code_proved_at - interval '1 hour', passkey_proved_at = passkey_proved_at - interval '1 hour'`);

test('the first admin enrols a passkey, and then enters with it alone or after the password', async () => {
  const page = await openPage();
  await virtualAuthenticator(page);
  await visit(page, /\/admin\/setup#\S+/.exec(site.printed.join())[0]);
  const email = 'ana@example.org';
  const typed = { 'Full name': 'Ana Soto', Email: email, Password: PASSWORD, 'Confirm password': PASSWORD };
  for (const [label, value] of Object.entries(typed)) await field(page, label).fill(value);
  await button(page, 'Create admin').click();
  await expect(button(page, 'Add a passkey')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Add a passkey').click();
  await saveRecoveryCodes(page);
  await inPortal(page);

  await forgetSignIn(page);
  await visit(page, '/admin/login');
  await button(page, 'Sign in with a passkey').click();
  await inPortal(page);

  await forgetSignIn(page);
  await logIn(page, { email });
  await button(page, 'Use my passkey').click();
  await inPortal(page);

  await ageProofs();
  await visit(page, '/admin/session-update');
  await button(page, 'New recovery codes').click();
  await button(page.getByRole('dialog'), 'New recovery codes').click();
  await button(page, 'Use my passkey').click();
  await saveRecoveryCodes(page);
});

test('a treasurer enrols an app at her first sign-in, and goes on to the page that she wanted', async () => {
  const page = await openPage();
  await logIn(page, await site.addAccount('treasurer'), '/admin/session-update');
  await button(page, 'Use an authenticator app').click();
  await field(page, '6-digit code').fill(totp(await page.getByRole('dialog').locator('code').textContent()));
  await button(page, 'Verify').click();
  await saveRecoveryCodes(page);
  await expect(page.getByText('Two-factor is on')).toBeVisible();
  await expect(button(page, 'Turn off two-factor')).toHaveCount(0);
});

test('a change of password stops for the second factor, keeps what was typed, and goes through', async () => {
  const editor = await site.as('editor');
  const { recoveryCodes } = await enrolApp(editor);
  await ageProofs();
  const page = await openPage({ as: editor });
  await visit(page, '/settings');
  await field(page, 'Current password').fill(PASSWORD);
  for (const label of ['New password', 'Confirm password']) await field(page, label).fill('plum orchard ladder');
  await button(page, 'Save password').click();
  const dialog = page.getByRole('dialog', { name: 'Confirm that it is you' });
  await button(dialog, 'Close').click();
  await expect(page.getByText('First confirm that it is you')).toBeVisible();

  await button(page, 'Save password').click();
  await button(dialog, 'Use a recovery code').click();
  await expectAccessible(page);
  await field(dialog, 'Recovery code').fill(recoveryCodes[0]);
  await button(dialog, 'Verify').click();
  await expect(page.getByText('Your password was saved')).toBeVisible();

  await ageProofs();
  await button(page, 'Download my data').click();
  await button(dialog, 'Use a recovery code').click();
  await field(dialog, 'Recovery code').fill(recoveryCodes[1]);
  const [download] = await Promise.all([page.waitForEvent('download'), button(dialog, 'Verify').click()]);
  expect(download.suggestedFilename()).toBe('my-data.json');
});

test('a member adds a passkey on her phone, signs in with it, renames it and removes it', async () => {
  const member = await site.as('member');
  await ageProofs();
  const page = await openPage({ as: member, viewport: PHONE });
  const device = await virtualAuthenticator(page);
  await visit(page, '/settings');
  const card = page.getByRole('region', { name: 'Passkeys' });
  await button(card, 'Add a passkey').click();
  await field(card, 'Current password').fill(PASSWORD);
  await button(card, 'Add a passkey').click();
  await expect(card.getByRole('listitem')).toHaveCount(1);

  await forgetSignIn(page);
  await visit(page, '/auth?next=/settings');
  await button(page, 'Sign in with a passkey').click();
  await button(card, 'Add a passkey').click();
  await expect(card.getByText('This device already has a passkey')).toBeVisible();
  await card.getByRole('button', { name: /^Rename/ }).click();
  await field(page.getByRole('dialog'), 'Name').fill('My phone');
  await button(page.getByRole('dialog'), 'Save').click();
  await button(card, 'Remove My phone').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(card.getByText('You have no passkeys yet.')).toBeVisible();

  await forgetSignIn(page);
  await visit(page, '/auth');
  await button(page, 'Sign in with a passkey').click();
  await expect(page.getByText('That passkey does not open an account here')).toBeVisible();
  await device.setVerified(false);
  await button(page, 'Sign in with a passkey').click();
  await expect(page.getByText('The passkey was not used')).toBeVisible();
});

test('at 127.0.0.1 the sign-in page leads to localhost, where passkeys work', async () => {
  const page = await openPage({ baseURL: site.url });
  await visit(page, '/auth');
  await page.getByRole('link', { name: 'Passkeys work at localhost' }).click();
  await expect(page).toHaveURL(`${localhost}/auth`);
  await expect(button(page, 'Sign in with a passkey')).toBeVisible();
});

test('staff with only a phone can start the second step again, and finish it after a reload', async () => {
  const phone = '+15595550166';
  const { recoveryCodes } = await enrolApp(await site.as('editor', { phone }));
  await site.sql('UPDATE account SET email = NULL WHERE phone = $1', [phone]);
  const page = await openPage({ viewport: PHONE });
  async function giveTextedCode() {
    await page.getByRole('main').locator('input[type=tel]').fill(phone);
    await button(page, 'Text Me a Code').click();
    await field(page, '6-digit code').fill((await site.textTo(phone)).code);
    await button(page, 'Continue').click();
    await expect(button(page, 'Verify')).toBeVisible();
  }
  await visit(page, '/admin/login');
  await page.getByRole('link', { name: 'I sign in with my phone' }).click();
  await page.getByRole('heading', { name: 'Member Login' }).waitFor();
  await giveTextedCode();
  await button(page, 'Start again').click();
  await giveTextedCode();

  await page.reload();
  await field(page, '6-digit code').fill('000000');
  await button(page, 'Verify').click();
  await expect(page.getByText('That code is not right')).toBeVisible();
  await button(page, 'Use a recovery code').click();
  await expect(field(page, 'Recovery code')).toHaveValue('');
  await expect(page.getByText('That code is not right')).toBeHidden();
  await field(page, 'Recovery code').fill(recoveryCodes[0]);
  await button(page, 'Verify').click();
  await expect(page.getByRole('heading', { name: 'Dashboard' })).toBeVisible();
});
