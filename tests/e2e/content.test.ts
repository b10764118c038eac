import { test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { UPDATE_CHURCH } from '../support/content.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);

test('the second editor is warned, sees what the first saved, and loses nothing', async () => {
  const page = await openPage({ as: await site.as('admin') });
  const other = await site.as('admin');
  await visit(page, '/admin/settings');
  await field(page, 'Church name').fill('Mine');
  await field(page, 'ZIP code').fill('93701');
  await other.mutate(UPDATE_CHURCH, { input: { name: 'Theirs', city: 'Fresno' } });
  await button(page, 'Save').click();
  await expect(page.getByText('You both changed this.')).toHaveCount(1);
  await button(page, 'See what they saved').click();
  await expect(field(page, 'Church name')).toHaveValue('Theirs');
  await expect(page.getByText('They changed this.')).toHaveCount(2);
  await button(page, 'Back to what I typed').click();
  await expect(field(page, 'Church name')).toHaveValue('Mine');
  await expectAccessible(page);
  await button(page, 'Save my changes').click();
  const saved = () => other.query('{ church { name city postalCode } }');
  await expect.poll(saved).toEqual({ name: 'Mine', city: 'Fresno', postalCode: '93701' });

  await expect(page.getByRole('link', { name: 'Mine' })).toBeVisible();
  await field(page, 'City').fill('Clovis');
  await other.mutate(UPDATE_CHURCH, { input: { city: 'Madera' } });
  await button(page, 'Save').click();
  await button(page, 'Discard mine and use theirs').click();
  await expect(field(page, 'City')).toHaveValue('Madera');
  await field(page, 'ZIP code').fill('93637');
  await button(page, 'Save').click();
  await expect.poll(saved).toEqual({ name: 'Mine', city: 'Madera', postalCode: '93637' });
});

test('a text is formatted, previewed, drafted, published and then translated from the list', async () => {
  const page = await openPage({ as: await site.as('editor'), viewport: PHONE });
  const dialog = page.getByRole('dialog');
  const about = async (language) => (await fetch(`${site.url}/about?lng=${language}`)).text();
  await visit(page, '/admin/content/texts?page=about');
  await button(page, 'Edit Vision').click();
  await field(dialog, 'Wording (English)').fill('A lamp on a hill');
  await field(dialog, 'Wording (English)').selectText();
  await button(dialog.getByRole('group', { name: 'Formatting for Wording (English)' }), 'Bold').click();
  await expectAccessible(page);
  await button(dialog, 'Preview').click();
  await expect(dialog.locator('strong')).toHaveText('A lamp on a hill');
  await field(dialog, 'Schedule').check();
  await field(dialog, 'Publish on').fill('2090-01-01');
  await field(dialog, 'Publish at').fill('06:30');
  await button(dialog, 'Save').click();
  await expect(page.getByText('Scheduled: January 1, 2090, 6:30 AM')).toBeVisible();
  expect(await about('en')).toContain('A city where every family');

  await button(page, 'Edit Vision').click();
  await field(dialog, 'Publish now').check();
  await button(dialog, 'Save').click();
  await expect(dialog).toHaveCount(0);
  expect(await about('en')).toContain('<strong>A lamp on a hill</strong>');

  await page.getByRole('button', { name: /more sections/ }).click();
  await page.getByRole('link', { name: 'Needs translation' }).click();
  await expect(page.getByText('Spanish may be out of date')).toBeVisible();
  await page.getByRole('link', { name: 'Translate', exact: true }).click();
  await field(dialog, 'Wording (Spanish)').fill('Una luz en el monte');
  await button(dialog, 'Save').click();
  await page.getByRole('button', { name: /more sections/ }).click();
  await page.getByRole('link', { name: 'Needs translation' }).click();
  await expect(page.getByText('Everything is in both languages')).toBeVisible();
  expect(await about('es')).toContain('Una luz en el monte');
});

test('an uploaded film gets its own still, moves to the front and plays under a banner', async () => {
  const page = await openPage({ as: await site.as('editor'), reducedMotion: 'no-preference' });
  const dialog = page.getByRole('dialog');
  await visit(page, '/admin/content/announcements');
  await button(page, 'Edit BYOP: bring your own plate').click();
  await field(dialog, 'Title (English)').fill('Picnic');
  await dialog.getByLabel('Upload your own film').setInputFiles('tests/fixtures/sideways.heic');
  await expect(dialog.getByRole('alert')).toContainText('“sideways.heic” is not a whole MP4 or WebM film');
  await dialog.getByLabel('Upload your own film').setInputFiles('tests/fixtures/green.webm');
  await expect(dialog.getByRole('img', { name: 'The still picture' })).toBeVisible();
  await expectAccessible(page);
  await button(dialog, 'Save').click();
  await button(page, 'Move Picnic up').click();
  await expect(button(page, 'Move Picnic up')).toBeDisabled();
  const [{ poster }] = await (await site.as('editor')).query('{ adminHeroSlides { poster { width color } } }');
  expect(poster).toEqual({ width: 320, color: expect.stringMatching(/^#[23].[56].[45].$/) });

  await page.getByRole('link', { name: 'Banner' }).click();
  await button(page, 'Add a banner').click();
  await field(dialog, 'Message (English)').fill('Read how we keep your details');
  await dialog.getByLabel('Link').fill('/privacy');
  await field(dialog, 'Last day').fill('2090-01-01');
  await button(dialog, 'Save').click();
  await expect(page.getByText('Showing now')).toBeVisible();

  const film = page.waitForResponse(/\/media\/films\//);
  await visit(page, '/');
  expect((await film).ok()).toBe(true);
  await page.getByRole('link', { name: 'Read how we keep your details' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Privacy');
});

test('settings shows the true outcome of a test email and a test text', async () => {
  const page = await openPage({ as: await site.as('admin') });
  await visit(page, '/admin/settings/messaging');
  await field(page, 'Send to this address').fill('me@example.org');
  await button(page, 'Send a test email').click();
  await expect(page.getByText('The email server took it.')).toBeVisible();
  await site.emailTo('me@example.org');
  site.twilio.refusalFor = () => ({ status: 400, code: 21614 });
  await field(page, 'Send to this mobile number').fill('559 555 0142');
  await button(page, 'Send a test text').click();
  await expect(page.getByText('It may be a landline.')).toBeVisible();
});
