import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { addPerson, HOUSEHOLD_CREATE, NOTE_ADD, readPerson, signInByCode } from '../support/people.ts';
import { PASSWORD, startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const office = await site.as('office');

const card = (page, name) => page.getByRole('region', { name, exact: true });

test.each(['America/Los_Angeles', 'Asia/Tokyo'])('a birthday of 1948-03-01 is March 1 in %s', async (timezoneId) => {
  const city = timezoneId.split('/')[1];
  const page = await openPage({ as: office, timezoneId });
  await visit(page, '/admin/members');
  await button(page, 'Add a person').click();
  await field(page, 'First name').fill(city);
  await page.getByLabel('Month').selectOption('March');
  await field(page, 'Day').fill('1');
  await page.getByLabel('Year').fill('48');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('has four digits');
  await page.getByLabel('Year').fill('1948');
  await button(page, 'Save').click();
  await expect(card(page, 'Details')).toContainText('March 1, 1948');
  await button(page, 'Edit').click();
  await field(page, 'Last name').fill('Edited');
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${city} Edited`);
  await visit(page, '/admin/members');
  await expect(page.getByRole('row', { name: city })).toContainText('March 1, 1948');
});

test('the office is warned of a duplicate, merges it, and builds the household', async () => {
  const rosa = await addPerson(office, 'Rosa Muñoz', { email: 'rosa@example.org', tags: ['Coro'] });
  const pastor = await site.as('pastor');
  await pastor.mutate(NOTE_ADD, { personId: rosa.id, input: { body: 'zebra', isPastoral: true } });
  const page = await openPage({ as: office, viewport: PHONE });
  const dialog = page.getByRole('dialog');
  await visit(page, '/admin/members');
  await button(page, 'Add a person').click();
  await field(page, 'First name').fill('rosa');
  await field(page, 'Last name').fill('Munoz');
  await field(page, 'Phone').fill('559 555 0180');
  await expect(dialog.getByRole('link', { name: 'Rosa Muñoz' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Add anyway').click();

  await button(page, 'Review a merge').click();
  await button(page, 'Swap').click();
  await expect(dialog).toContainText('Last name: Munoz');
  await expectAccessible(page);
  await button(page, 'Merge').click();
  await expect(page).toHaveURL(`/admin/members/${rosa.id}`);
  await expect(card(page, 'Details')).toContainText('(559) 555-0180');
  await expect(card(page, 'Timeline')).toContainText('Merged with the record of rosa Munoz');

  await button(page, 'Start a household').click();
  await page.getByLabel('Street address').fill('418 Almond Way');
  await button(page, 'Save').click();
  await button(page, 'Add someone').click();
  await button(page, 'Add someone new').click();
  await field(page, 'First name').fill('Luis');
  await button(page, 'Save').click();
  await expect(card(page, 'Household').getByRole('link')).toHaveText(['418 Almond Way', 'Luis Muñoz']);

  await page.getByLabel('News by text').click();
  await expect(page.getByLabel('News by text')).toBeChecked();
  await button(page, 'Add a note').click();
  await field(page, 'Note').fill('<b>Needs a ride</b>');
  await button(page, 'Save').click();
  await expect(card(page, 'Notes').getByRole('listitem')).toHaveText([/^<b>Needs a ride<\/b>/]);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Luis Muñoz' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Luis Muñoz');
  await button(page, 'Delete this person').click();
  await button(page, 'Delete').click();
  await page.getByRole('searchbox').fill('munoz');
  await expect(page.getByRole('table').getByRole('link')).toHaveText(['Rosa Muñoz', '(559) 555-0180']);
});

test('two changes to a list, made before it is drawn again, both hold', async () => {
  const page = await openPage({ as: office });
  await visit(page, '/admin/members');
  await expect(page.getByRole('main').getByRole('combobox')).toHaveCount(4);
  await page.evaluate(() => {
    const selects = [...document.querySelectorAll('main select')];
    for (const select of [selects[0], selects.at(-1)]) {
      select.selectedIndex = 1;
      select.dispatchEvent(new Event('change', { bubbles: true }));
    }
  });
  await expect(page).toHaveURL(/status=.*sort=/);
});

test('the office says whose a shared sign-in is', async () => {
  const email = 'casa@example.org';
  for (const name of ['Inés Peña', 'Abel Peña']) await addPerson(office, name, { email });
  await signInByCode(site, email);
  const page = await openPage({ as: office });
  await visit(page, '/admin/members');
  await page.getByRole('listitem').getByRole('link', { name: 'Inés Peña' }).click();
  await button(page, 'Link').click();
  await button(page.getByRole('dialog'), 'Link').click();
  await expect(card(page, 'Sign-in').getByRole('listitem')).toHaveText([/casa@example.org.*Linked.*Unlink/]);
});

test('a member downloads their data and deletes their account, in Spanish on a phone', async () => {
  const person = await addPerson(office, 'Eva Luna', { email: 'eva@example.org', birthDate: '1948-03-01' });
  const member = await site.as('member', { email: 'eva@example.org', language: 'es' });
  const page = await openPage({ as: member, viewport: PHONE, timezoneId: 'Asia/Tokyo' });
  await visit(page, '/settings?lng=es');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Descargar mis datos').click()]);
  expect(download.suggestedFilename()).toBe('mis-datos.json');
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).person.birthDate).toBe('1948-03-01');

  await button(page, 'Eliminar mi cuenta').click();
  await expect(page.getByRole('dialog')).toContainText('La ficha de Eva Luna');
  await field(page.getByRole('dialog'), 'Contraseña actual').fill(PASSWORD);
  await button(page, 'Eliminar para siempre').click();
  await expect(page.getByText('Su cuenta fue eliminada')).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem('ff.accessToken'))).toBeNull();
  expect(await readPerson(office, person)).toBeNull();
});

test('a pastor adds a field, fills in a whole record, and moves a mother and child out', async () => {
  const pastor = await site.as('pastor');
  const lena = await addPerson(pastor, 'Lena Voss', { phone: '559 555 0190' });
  const input = { name: 'Voss', street: '1 Old Rd' };
  const { household } = await pastor.mutate(HOUSEHOLD_CREATE, { personId: lena.id, input });
  for (const name of ['Karl Voss', 'Mia Voss']) await addPerson(pastor, name, { householdId: household.id });
  const page = await openPage({ as: pastor, viewport: PHONE });
  const dialog = page.getByRole('dialog');
  async function save() {
    await button(page, 'Save').click();
    await expect(dialog).toHaveCount(0);
  }

  await visit(page, '/admin/members/fields');
  await button(page, 'Add a field').click();
  await page.locator('[name="name.en"]').fill('Shirt size');
  await page.getByLabel('Kind of answer').selectOption('One of a list');
  await page.locator('[name="choices.0.label.en"]').fill('Large');
  await save();

  await visit(page, `/admin/members/${lena.id}`);
  await button(page, 'Edit').click();
  await button(page, 'Add another phone').click();
  await field(page, 'Another number').fill('559 555 0191');
  await button(page, 'Make main').click();
  await page.getByLabel('Gender').selectOption('Female');
  await expectAccessible(page);
  await save();
  await button(page, 'Fill in or change').click();
  await page.getByLabel('Shirt size').selectOption('Large');
  await save();
  await button(page, 'Add a milestone').click();
  // A date without its year must not be saved as no date.
  await dialog.getByLabel('Date').pressSequentially('0415');
  await button(page, 'Save').click();
  await expect(dialog.getByLabel('Date')).toBeFocused();
  await dialog.getByLabel('Date').fill('1990-04-15');
  await save();
  await button(card(page, 'Allergies and health'), 'Add or change').click();
  await dialog.getByRole('textbox', { name: 'Allergies' }).fill('Peanuts');
  await save();
  await card(page, 'Details').locator('[type=file]').setInputFiles('docs/home.webp');
  await expect(page.getByAltText('Photo of Lena Voss')).toBeVisible();
  await expect(card(page, 'Milestones')).toContainText('April 15, 1990');
  expect(
    await readPerson(pastor, lena, 'phone otherContacts { address } gender allergies customValues { text }'),
  ).toEqual({
    phone: '+15595550191',
    otherContacts: [{ address: '+15595550190' }],
    gender: 'female',
    allergies: 'Peanuts',
    customValues: [{ text: 'Large' }],
  });

  await button(page, 'Edit household').click();
  await expect(dialog).toContainText('a change of address for Karl Voss, Lena Voss, and Mia Voss');
  await button(page, 'Lena is moving out').click();
  await page.getByRole('checkbox', { name: 'Mia Voss' }).check();
  await expect(dialog).toContainText('Staying at the old address: Karl Voss.');
  await page.getByLabel('Street address').fill('2 New St');
  await button(page, 'Move out').click();
  await expect(card(page, 'Household')).toContainText('2 New St');
  await expect(card(page, 'Household')).not.toContainText('Karl');
});
