import { test } from 'vitest';
import { welcomeCode } from '../support/approvals.ts';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { pollQuickly } from '../support/page-clock.ts';
import { SIGN_UP } from '../support/sign-in.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const office = await site.as('office');

test('a newcomer waits at the directory, and the office lets her in with one tap on the dashboard', async () => {
  const eva = await openPage({ as: await site.as('stranger', { fullName: 'Eva Soto' }), viewport: PHONE });
  await pollQuickly(eva);
  await visit(eva, '/community/directory');
  await expect(eva.getByRole('heading', { name: 'We are glad you are here' })).toBeVisible();
  await expectAccessible(eva);

  const portal = await openPage({ as: office });
  await visit(portal, '/admin');
  await expect(button(portal, 'Approve Eva Soto')).toBeVisible();
  await expectAccessible(portal);
  await button(portal, 'Approve Eva Soto').click();
  await expect(button(portal, 'Approve Eva Soto')).toBeHidden();
  await eva.bringToFront();
  await expect(button(eva, 'Add me to the directory')).toBeVisible();

  await visit(portal, '/admin/members/approvals?status=known');
  await button(portal, 'Undo approval of Eva Soto').click();
  await button(portal, 'Undo approval').click();
  await expect(portal.getByText('Eva Soto is now under Declined')).toBeVisible();
  await visit(eva, '/community/discussions');
  await expect(eva.getByRole('heading', { name: 'Let us get to know you' })).toBeVisible();
});

test('the code on the poster can be typed, after a slip', async () => {
  const portal = await openPage({ as: office });
  await visit(portal, '/admin/members/approvals/code');
  const code = await portal.getByText(/^\w{4}-\w{4}$/).innerText();
  const page = await openPage({ as: await site.as('stranger'), viewport: PHONE });
  await visit(page, '/prayer');
  await page.getByRole('link', { name: 'Get in sooner' }).click();
  await field(page, 'Welcome code').fill('nope');
  await button(page, 'Confirm my account').click();
  await expect(page.getByText('That is not the current code.').first()).toBeVisible();
  await field(page, 'Welcome code').fill(code.toLowerCase());
  await button(page, 'Confirm my account').click();
  await expect(page.getByText('You are in')).toBeVisible();
});

test('a scanned code survives signing up through an emailed link in a new tab', async () => {
  const { code } = await welcomeCode(office);
  const page = await openPage({ viewport: PHONE });
  await visit(page, `/welcome#token=${code}`);
  await page.getByRole('link', { name: 'Sign in or sign up' }).click();
  await page.getByRole('tab', { name: 'Sign Up' }).click();
  await field(page, 'Full name').fill('Sol Scan');
  await field(page, 'Email').fill('scan@example.org');
  for (const password of await page.locator('input[type=password]').all()) await password.fill('sixsix');
  await button(page, 'Create Account').click();
  const tab = await page.context().newPage();
  await visit(tab, (await site.emailTo('scan@example.org')).link);
  await button(tab, 'Continue').click();
  await expect(tab.getByText('You are in')).toBeVisible();
});

test('an emailed link that opens in another browser leads a newcomer to type the code', async () => {
  const email = 'elsewhere@example.org';
  await site.guest().mutate(SIGN_UP, { input: { fullName: 'Luz Lejos', email, password: 'sixsix' } });
  const page = await openPage({ viewport: PHONE });
  await visit(page, (await site.emailTo(email)).link);
  await button(page, 'Continue').click();
  await button(page, 'Not now').click();
  await expect(page.getByText('If you already scanned it in another browser')).toBeVisible();
  await expect(field(page, 'Welcome code')).toBeInViewport();
  await field(page, 'Welcome code').fill((await welcomeCode(office)).code);
  await button(page, 'Confirm my account').click();
  await expect(page.getByText('You are in')).toBeVisible();
});
