import { test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { mutation } from '../support/caller.ts';
import { enrolTwoFactor, totp } from '../support/sign-in.ts';
import { PASSWORD, startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const title = (page) => page.getByRole('heading', { level: 1 });
const storedToken = (page) => page.evaluate(() => localStorage.getItem('ff.adminToken'));

test('the guard turns away guests and members', async () => {
  const guest = await openPage();
  await visit(guest, '/admin/users');
  await expect(guest).toHaveURL('/admin/login?next=%2Fadmin%2Fusers');
  await field(guest, 'Email').fill('nobody@example.org');
  await field(guest, 'Password').fill(PASSWORD);
  await button(guest, 'Sign In').click();
  await expect(guest.getByRole('alert')).toContainText('Login failed');

  const member = await openPage({ as: await site.as('member') });
  await visit(member, '/admin');
  await expect(member.getByRole('alert')).toContainText('Authentication failed');
});

test.each([undefined, 'expired.or.forged', '{rubbish'])(
  'with the stored token %s, staff get an automatic session, and logout clears it',
  async (token) => {
    const editor = await site.as('editor');
    const page = await openPage({ as: editor.with({ token: token ?? editor.memberToken }) });
    await visit(page, '/admin/users');
    await expect(title(page)).toHaveText('No access');
    await expect(page.getByRole('link', { name: 'User Management' })).toHaveCount(0);
    expect(await editor.with({ token: await storedToken(page) }).refusal('{ adminSession { name } }')).toBeUndefined();
    await button(page, 'Sign Out').click();
    await expect(title(page)).toHaveText('Admin Login');
    expect(await storedToken(page)).toBeNull();
  },
);

test('the test page leads into the portal, whose sections have their trails, and whose catch-all says Not found', async () => {
  const page = await openPage({ as: await site.as('admin') });
  const crumbs = page.getByRole('navigation', { name: 'Breadcrumbs' }).getByRole('listitem');
  await visit(page, '/admin-test');
  await expect(page.getByRole('main')).toContainText('the single-page fallback works');
  await expect(page.getByRole('link', { name: 'Admin Login' })).toHaveAttribute('href', '/admin/login');
  await page.getByRole('link', { name: 'Admin Portal' }).click();
  await expect(crumbs).toHaveText(['Home', 'Admin Dashboard']);
  for (const [section, label] of [
    ['members', 'Member Management'],
    ['health', 'System Health'],
    ['settings', 'Settings'],
    ['inbox/prayer', 'Prayer Requests'],
    ['inbox/meetings', 'Meeting Requests'],
    ['inbox/signups', 'Event Signups'],
  ]) {
    await page.locator(`aside a[href="/admin/${section}"]`).click();
    await expect(crumbs).toHaveText(['Home', 'Admin', label]);
  }
  await expect(crumbs.getByRole('link', { name: 'Admin' })).toHaveAttribute('href', '/admin');
  await visit(page, '/admin/nowhere');
  await expect(title(page)).toHaveText('Not found');
});

test('a magic link still asks for the second factor, and takes a recovery code', async () => {
  const admin = await site.as('admin');
  const { recoveryCodes } = await enrolTwoFactor(admin);
  expect((await site.emailTo(admin.account.email)).subject).toMatch(/authenticator app/i);
  const page = await openPage({ viewport: PHONE });
  await visit(page, '/admin/audit');
  await page.getByRole('tab', { name: 'Magic Link' }).click();
  await field(page, 'Email').fill(admin.account.email);
  await button(page, 'Send Magic Link').click();
  await expect(page.getByText('Check your email for the sign-in link.')).toBeVisible();
  await visit(page, (await site.emailTo(admin.account.email)).link);
  await button(page, 'Continue').click();
  await field(page, '6-digit code').fill('12345');
  await button(page, 'Verify').click();
  await expect(page.getByText('2FA verification failed')).toBeVisible();
  await button(page, 'Use a recovery code').click();
  await field(page, 'Recovery code').fill(recoveryCodes[0]);
  await button(page, 'Verify').click();
  await expect(title(page)).toHaveText('Audit Log');
});

test('a session that ends under a half-filled form loses nothing', async () => {
  const admin = await site.as('admin');
  const { secret } = await enrolTwoFactor(admin);
  const page = await openPage({ as: admin });
  await visit(page, '/admin/settings');
  await field(page, 'City').fill('Merced');
  await admin.mutate(mutation('adminSessionEnd'));
  await button(page, 'Save').click();
  await field(page, '6-digit code').fill(totp(secret));
  await button(page, 'Verify').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(field(page, 'City')).toHaveValue('Merced');
  await expect.poll(async () => (await site.guest().query('{ church { city } }')).city).toBe('Merced');
});

test('an admin invites a volunteer, removes their access at once, and sees what they changed', async () => {
  const [page, volunteer] = [await openPage({ as: await site.as('admin') }), await openPage()];
  await visit(page, '/admin/users');
  await expect(page.getByRole('navigation', { name: 'Breadcrumbs' }).getByRole('listitem')).toHaveText([
    'Home',
    'Admin',
    'User Management',
  ]);
  await button(page, 'Invite someone').click();
  await field(page, 'Email').fill('noe@example.org');
  await page.getByLabel('Full name').fill('Noé Ibáñez');
  await page.getByRole('checkbox', { name: /^Editor/ }).check();
  await page.getByRole('checkbox', { name: /^Moderator/ }).check();
  await expectAccessible(page);
  await button(page, 'Send invitation').click();
  await expect(page.getByRole('dialog', { name: 'Noé Ibáñez' })).toContainText('Invitation sent');
  await button(page, 'Cancel').click();

  await visit(volunteer, (await site.emailTo('noe@example.org')).link);
  await button(volunteer, 'Continue').click();
  await field(volunteer, 'New password').fill(PASSWORD);
  await field(volunteer, 'Confirm password').fill(PASSWORD);
  await button(volunteer, 'Save password').click();
  const menu = volunteer.getByRole('navigation', { name: 'Admin Portal' });
  await menu.getByRole('link', { name: 'My sign-in' }).click();
  await expect(menu.getByRole('link', { name: 'Content' })).toBeVisible();
  await volunteer.getByLabel('Work as').selectOption('Moderator');
  await expect(menu.getByRole('link', { name: 'Content' })).toHaveCount(0);

  await page.getByRole('searchbox').fill('ibanez');
  await expect(page).toHaveURL(/search=ibanez/);
  await button(page, 'Manage Noé Ibáñez').click();
  await button(page, 'Disable account').click();
  await button(page.getByRole('dialog', { name: 'Disable account' }), 'Disable account').click();
  await expect(page.getByRole('row', { name: /Noé/ })).toContainText('Disabled');
  await menu.getByRole('link', { name: 'Dashboard' }).click();
  await expect(title(volunteer)).toHaveText('Admin Login');

  await button(page, 'Manage Noé Ibáñez').click();
  await page.getByRole('link', { name: 'See what they changed' }).click();
  await expect(page.locator('tbody tr')).toContainText([
    'Switched role',
    'Opened the portal',
    'Changed their password',
  ]);
  await expect(page.getByText(/^Only what Noé Ibáñez.* did\.$/)).toBeVisible();
});

test('an API token is shown once, works, and is revoked', async () => {
  const page = await openPage({ as: await site.as('admin') });
  await visit(page, '/admin/users/tokens');
  await button(page, 'New token').click();
  await field(page, 'What it is for').fill('Lobby screen');
  await page.getByRole('checkbox', { name: /^admin:content/ }).check();
  await button(page, 'Save').click();
  const script = site.guest().with({ token: await page.getByRole('dialog').locator('code').textContent() });
  expect(await script.refusal('{ adminPhotos { totalCount } }')).toBeUndefined();
  await page.keyboard.press('Escape');
  await button(page, 'Revoke').click();
  await button(page.getByRole('dialog'), 'Revoke').click();
  await expect(page.getByText('No tokens yet')).toBeVisible();
  expect(await script.refusal('{ adminPhotos { totalCount } }')).toBe('UNAUTHENTICATED');
});
